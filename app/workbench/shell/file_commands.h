#pragma once

#include "text/text_file.h"

#include <QCoreApplication>

#include <functional>

namespace pw {

class Document;
class Session;
class Store;
class WorkKeeper;
class Workspace;
class WorkspaceTabs;
struct Example;
struct WorkspaceState;

/// Opens, saves and closes files, asking the user what must be asked.
/// A command that returns false was cancelled, or has told the user why it failed.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    FileCommands(WorkspaceTabs& tabs, Store& store, WorkKeeper& keeper)
        : m_tabs(tabs), m_store(store), m_keeper(keeper) {}

    void setExerciseOpener(std::function<bool(const QString&)> open) { m_openExercise = std::move(open); }

    /// Shows a grammar in a tab, with an empty input. Its name tells its format.
    Session& start(TextFile grammar, const QString& name, const QString& path = {});
    void newGrammar(const Example& outline);
    void openExample(const Example& example);
    /// With all that it remembers. Goes to its tab if it has one. A file of tests stands for its grammar.
    /// An exercise opens as one.
    bool openGrammar(const QString& path);
    /// With the grammar that they name, or else with the current one.
    bool openTests(const QString& path);
    /// Each as a grammar, tests, a lexer or an input, by its ending.
    void openFiles(QStringList paths);
    void recover(const WorkspaceState& state);
    void chooseGrammar();
    bool close(Workspace& workspace);
    bool mayQuit();

    // The rest need a current grammar.
    bool openLexer(const QString& path);
    bool openInput(const QString& path);
    void closeLexer();
    void clearInput();
    void chooseLexer();
    void chooseInput();
    void chooseTests();
    bool openRules(const QString& path);
    void chooseRules();
    /// The grammar and all that belongs to it, except an input that has no file.
    bool saveAll();
    bool save(Document& document);
    bool saveAs(Document& document);
    /// Offers to save each of them that has changes.
    bool mayDiscard(const QList<Document*>& documents);

private:
    void presentRules();
    Session& session() const;
    void restore(const WorkspaceState& state);
    bool mayOverwrite(Document& document);
    bool write(Document& document, const QString& path);
    std::optional<TextFile> read(const QString& path, uint32_t maximumBytes);
    bool load(Document& document, const QString& path);
    QString folder() const;
    QString filterOf(const Document& document) const;

    WorkspaceTabs& m_tabs;
    Store& m_store;
    WorkKeeper& m_keeper;
    std::function<bool(const QString&)> m_openExercise;
};

} // namespace pw
