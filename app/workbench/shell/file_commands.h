#pragma once

#include "text/text_file.h"

#include <QCoreApplication>

class QWidget;

namespace pw {

class Document;
class Session;
struct Example;

/// Opens and saves a session's files, asking the user what must be asked.
/// A command that returns false was cancelled, or has told the user why it failed.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    FileCommands(Session& session, QWidget* window) : m_session(session), m_window(window) {}

    void newGrammar(const Example& outline);
    void openExample(const Example& example);
    bool openGrammar(const QString& path);
    bool openLexer(const QString& path);
    bool openInput(const QString& path);
    void closeLexer();
    void clearInput();

    void chooseGrammar();
    void chooseLexer();
    void chooseInput();

    /// The grammar and lexer, and the input if it has a file.
    bool saveAll();
    bool saveAs(Document& document);
    /// Offers to save each of them that has changes.
    bool mayDiscard(std::initializer_list<Document*> documents);

private:
    bool save(Document& document);
    bool write(Document& document, const QString& path);
    std::optional<TextFile> read(const QString& path, uint32_t maximumBytes);
    bool load(Document& document, const QString& path, uint32_t maximumBytes);
    /// An example's input makes no sense under another grammar, but the user's own may.
    void dropExampleInput();
    QString folder() const;
    QString filterOf(const Document& document) const;
    QString choose(const QString& title, const Document& document) const;

    Session& m_session;
    QWidget* m_window;
};

} // namespace pw
