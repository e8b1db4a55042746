#include "shell/file_commands.h"

#include "base/limits.h"
#include "exercise/exercise_file.h"
#include "readers/grammar_file.h"
#include "rewriting/rewrites_panel.h"
#include "rewriting/rules_panel.h"
#include "shell/background_files.h"
#include "shell/examples.h"
#include "shell/prompts.h"
#include "shell/store.h"
#include "shell/work_keeper.h"
#include "shell/workspace.h"
#include "shell/workspace_tabs.h"
#include "testing/tests_panel.h"
#include "text/qt_strings.h"

#include <QFileDialog>

namespace pw {
namespace {

TextFile exampleFile(const QString& name) {
    return readTextFile(u":/examples/"_qs + name, limits::grammarBytes);
}

bool isGrammar(const QString& path) {
    return formatOfFile(path.toStdString()).has_value();
}

bool isTestFile(const QString& path) {
    return path.endsWith(toQString(testFileEnding));
}

bool isExercise(const QString& path) {
    return path.endsWith(toQString(exerciseEnding), Qt::CaseInsensitive);
}

bool isLexer(const QString& path) {
    return QDir::match(u"*.l *.ll"_qs, QFileInfo(path).fileName());
}

QString grammarFilter() {
    return FileCommands::tr("Grammars (%1);;All files (*)")
        .arg(toQString(grammarEndings()).replace(u'.', u"*."_qs));
}

} // namespace

void FileCommands::newGrammar(const Example& outline) {
    start(exampleFile(outline.grammar), tr("untitled") + u'.' + QFileInfo(outline.grammar).suffix());
}

void FileCommands::openExample(const Example& example) {
    Session& opened = start(exampleFile(example.grammar), example.grammar);
    if (!example.rules.isEmpty()) {
        m_tabs.current()->panel<RulesPanel>().rewriting().document().reset(exampleFile(example.rules),
                                                                           example.rules);
        presentRules();
    }
    if (!example.lexer.isEmpty()) {
        opened.lexer().reset(exampleFile(example.lexer), example.lexer);
    }
    opened.input().reset(exampleFile(example.input), example.input);
    // Rules that only borrow a grammar have tests of their own.
    const bool borrows = !example.rules.isEmpty() &&
                         QFileInfo(example.rules).baseName() != QFileInfo(example.grammar).baseName();
    m_tabs.current()->panel<TestsPanel>().tests().loadBeside(u":/examples/"_qs +
                                                             (borrows ? example.rules : example.grammar));
}

bool FileCommands::openGrammar(const QString& path) {
    if (isTestFile(path)) {
        return openTests(path);
    }
    if (isExercise(path)) {
        return m_openExercise(path);
    }
    const QFileInfo info(path);
    if (Workspace* open = m_tabs.find(path)) {
        m_tabs.setCurrentWidget(open);
        return true;
    }
    try {
        formatOfGrammarFile(info.fileName());
    } catch (const FileError& error) {
        showError(&m_tabs, error.message);
        return false;
    }
    std::optional<TextFile> file = read(path, limits::grammarBytes);
    if (!file) {
        return false;
    }
    WorkspaceState remembered = m_keeper.recall(info.absoluteFilePath());
    start(std::move(*file), info.fileName(), info.absoluteFilePath());
    m_store.noteRecent(info.absoluteFilePath());
    if (!remembered.documents.empty()) {
        remembered.documents.erase(remembered.documents.begin());
        restore(remembered);
    }
    return true;
}

bool FileCommands::openTests(const QString& path) {
    const std::optional<TextFile> file = read(path, limits::grammarBytes);
    if (!file) {
        return false;
    }
    const TestFile named = readTestFile(file->text);
    const auto beside = [&](const TestSetting& setting) {
        return pathBeside(path.toStdString(), setting.value);
    };
    if (const QString grammar = beside(named.grammar); isGrammar(grammar) && QFileInfo(grammar).isFile()) {
        if (!openGrammar(grammar)) {
            return false;
        }
    } else if (m_tabs.current() == nullptr) {
        showError(&m_tabs, tr("%1 names no grammar that could be found. Open a grammar first.")
                               .arg(QFileInfo(path).fileName()));
        return false;
    }
    if (!session().hasLexer() && QFileInfo(beside(named.lexer)).isFile()) {
        openLexer(beside(named.lexer));
    }
    const QFileInfo rules(beside(named.rules));
    if (rules.isFile() &&
        rules != QFileInfo(m_tabs.current()->panel<RulesPanel>().rewriting().document().path())) {
        openRules(rules.filePath());
    }
    auto& panel = m_tabs.current()->panel<TestsPanel>();
    panel.present();
    return load(panel.tests().document(), path);
}

void FileCommands::openFiles(QStringList paths) {
    std::ranges::stable_partition(paths, isGrammar);
    for (const QString& path : paths) {
        const bool isOpen =
            isGrammar(path) || isTestFile(path) || isExercise(path) || m_tabs.current() == nullptr
                ? openGrammar(path)
            : isLexer(path) && session().takesLexer() ? openLexer(path)
            : path.endsWith(u".fold")                 ? openRules(path)
                                                      : openInput(path);
        if (!isOpen) {
            return;
        }
    }
}

void FileCommands::recover(const WorkspaceState& state) {
    if (!state.documents.empty()) {
        start({}, state.documents.front().name);
        restore(state);
        m_tabs.current()->announceRecovery();
    }
}

void FileCommands::chooseGrammar() {
    for (const QString& path :
         QFileDialog::getOpenFileNames(&m_tabs, tr("Open Grammar"), folder(), grammarFilter())) {
        openGrammar(path);
    }
}

bool FileCommands::close(Workspace& workspace) {
    if (!workspace.unsavedDocuments().isEmpty()) {
        m_tabs.setCurrentWidget(&workspace);
    }
    if (!mayDiscard(workspace.unsavedDocuments())) {
        return false;
    }
    m_keeper.keep();
    m_tabs.removeTab(m_tabs.indexOf(&workspace));
    workspace.session().stop();
    workspace.deleteLater();
    m_keeper.keep();
    return true;
}

bool FileCommands::mayQuit() {
    return std::ranges::all_of(m_tabs.workspaces(), [this](Workspace* workspace) {
        if (!workspace->unsavedDocuments().isEmpty()) {
            m_tabs.setCurrentWidget(workspace);
        }
        return mayDiscard(workspace->unsavedDocuments());
    });
}

bool FileCommands::openLexer(const QString& path) {
    if (!mayDiscard({&session().answers()}) || !load(session().lexer(), path)) {
        return false;
    }
    emit session().revealRequested(&session().lexer(), {});
    return true;
}

bool FileCommands::openRules(const QString& path) {
    presentRules();
    return load(m_tabs.current()->panel<RulesPanel>().rewriting().document(), path);
}

void FileCommands::chooseRules() {
    const QString filter = tr("FOLD rules (*.fold);;All files (*)");
    if (const QString path = QFileDialog::getOpenFileName(&m_tabs, tr("Open FOLD Rules"), folder(), filter);
        !path.isEmpty()) {
        openRules(path);
    }
}

void FileCommands::presentRules() {
    m_tabs.current()->panel<RewritesPanel>().present();
    m_tabs.current()->panel<RulesPanel>().present();
}

bool FileCommands::openInput(const QString& path) {
    return load(session().input(), path);
}

void FileCommands::closeLexer() {
    if (mayDiscard({&session().lexer(), &session().answers()})) {
        session().lexer().reset({}, {});
    }
}

void FileCommands::clearInput() {
    if (mayDiscard({&session().input()})) {
        session().input().reset({}, tr("input") + u".txt"_qs);
    }
}

void FileCommands::chooseLexer() {
    const QString path =
        QFileDialog::getOpenFileName(&m_tabs, tr("Open Lexer"), folder(), filterOf(session().lexer()));
    if (!path.isEmpty()) {
        openLexer(path);
    }
}

void FileCommands::chooseInput() {
    if (const QString path = QFileDialog::getOpenFileName(&m_tabs, tr("Open Input"), folder());
        !path.isEmpty()) {
        openInput(path);
    }
}

void FileCommands::chooseTests() {
    const QString filter = tr("Tests (*%1);;All files (*)").arg(toQString(testFileEnding));
    if (const QString path = QFileDialog::getOpenFileName(&m_tabs, tr("Open Tests"), folder(), filter);
        !path.isEmpty()) {
        openTests(path);
    }
}

bool FileCommands::saveAll() {
    return std::ranges::all_of(m_tabs.current()->documents(), [this](Document* document) {
        return session().isTypedInput(*document) || document->name().isEmpty() || save(*document);
    });
}

bool FileCommands::saveAs(Document& document) {
    QFileDialog dialog(&m_tabs, tr("Save %1 As").arg(document.name()), folder(), filterOf(document));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (&document != &session().input()) {
        dialog.setDefaultSuffix(QFileInfo(document.name()).suffix());
    }
    dialog.selectFile(document.pathOrName());
    if (dialog.exec() != QDialog::Accepted || !write(document, dialog.selectedFiles().constFirst())) {
        return false;
    }
    if (&document == &session().grammar()) {
        // The name decides the format, and names exported files.
        session().setFormat(formatOfFile(document.name().toStdString()).value_or(session().format()));
        m_store.noteRecent(document.path());
    }
    return true;
}

bool FileCommands::mayDiscard(const QList<Document*>& documents) {
    return std::ranges::all_of(documents, [this](Document* document) {
        if (!document->isModified()) {
            return true;
        }
        const QString question = session().isTypedInput(*document)
                                     ? tr("Save the input that you typed?")
                                     : tr("Save the changes to %1?").arg(document->name());
        const QMessageBox::StandardButton answer =
            ask(&m_tabs, question, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                QMessageBox::Save);
        return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(*document));
    });
}

Session& FileCommands::session() const {
    return m_tabs.current()->session();
}

Session& FileCommands::start(TextFile grammar, const QString& name, const QString& path) {
    Session& vacant = m_tabs.vacant().session();
    vacant.setGrammar(std::move(grammar), formatOfFile(name.toStdString()).value_or(Format::Pwg), name, path);
    vacant.input().reset({}, tr("input") + u".txt"_qs);
    return vacant;
}

void FileCommands::restore(const WorkspaceState& state) {
    Workspace& workspace = *m_tabs.current();
    session().setAlgorithm(state.algorithm);
    session().setLookahead(state.lookahead);
    session().setBacktracks(state.backtracks);
    session().setStartRule(state.startRule);
    workspace.setInputPaths(state.inputPaths);
    workspace.setExportChoices(state.exportChoices);
    for (Document* document : workspace.documents()) {
        const auto kept = std::ranges::find(state.documents, document->objectName(), &DocumentState::role);
        if (kept == state.documents.end()) {
            continue;
        }
        if (kept->saved) {
            document->reset({*kept->saved, kept->encoding}, kept->name, kept->path);
        } else if (QFileInfo(kept->path).isFile()) {
            load(*document, kept->path);
        }
        if (kept->changed) {
            document->replaceAll(*kept->changed);
        }
    }
    for (const Breakpoint& breakpoint : state.breakpoints) {
        if (breakpoint.kind != Breakpoint::Kind::Position ||
            breakpoint.number <= session().input().bytes().size()) {
            workspace.playback().toggleBreakpoint(breakpoint);
        }
    }
}

bool FileCommands::save(Document& document) {
    if (document.path().isEmpty()) {
        return saveAs(document);
    }
    if (!QFileInfo::exists(document.path())) {
        return write(document, document.path());
    }
    return !document.isModified() || (mayOverwrite(document) && write(document, document.path()));
}

bool FileCommands::mayOverwrite(Document& document) {
    // By content: a time stamp can miss a change, and so can the watcher.
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the document may change during the read.
    const Snapshot known = document.saved();
    QString question =
        tr("Another program has changed %1. Replace its changes with yours?").arg(document.name());
    try {
        const std::optional<TextFile> file = readInBackground(&m_tabs, document.path(), limits::inputBytes);
        if (!file || file->text == *known || file->text == document.bytes()) {
            return file.has_value();
        }
    } catch (const FileError& error) {
        question = tr("%1\nAnother program may have changed it. Replace it?").arg(error.message);
    }
    return ask(&m_tabs, question, QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) ==
           QMessageBox::Yes;
}

bool FileCommands::write(Document& document, const QString& path) {
    try {
        const Snapshot bytes = document.snapshot(); // NOLINT(performance-unnecessary-copy-initialization)
        saveInBackground(&m_tabs, path, [&path, &bytes, encoding = document.encoding()] {
            writeTextFile(path, *bytes, encoding);
        });
        document.noteSaved(path, bytes);
        return true;
    } catch (const FileError& error) {
        showError(&m_tabs, error.message);
        return false;
    }
}

std::optional<TextFile> FileCommands::read(const QString& path, uint32_t maximumBytes) {
    try {
        return readInBackground(&m_tabs, QFileInfo(path).absoluteFilePath(), maximumBytes);
    } catch (const FileError& error) {
        showError(&m_tabs, error.message);
        return {};
    }
}

bool FileCommands::load(Document& document, const QString& path) {
    // Read only after the user has had the chance to save: it may be the same file.
    std::optional<TextFile> file =
        mayDiscard({&document}) ? read(path, m_tabs.current()->maximumBytes(document)) : std::nullopt;
    if (file) {
        const QFileInfo info(path);
        document.reset(std::move(*file), info.fileName(), info.absoluteFilePath());
    }
    return file.has_value();
}

QString FileCommands::folder() const {
    const QString path = m_tabs.current() != nullptr ? session().grammar().path() : QString();
    return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).absolutePath();
}

QString FileCommands::filterOf(const Document& document) const {
    if (&document == &session().lexer()) {
        return tr("Flex lexers (*.l *.ll);;All files (*)");
    }
    return &document == &session().grammar() ? grammarFilter() : QString();
}

} // namespace pw
