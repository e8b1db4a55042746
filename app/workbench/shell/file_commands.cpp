#include "shell/file_commands.h"

#include "base/limits.h"
#include "session/session.h"
#include "shell/examples.h"
#include "shell/prompts.h"
#include "text/qt_strings.h"

#include <QFileDialog>

namespace pw {
namespace {

TextFile exampleFile(const QString& name) {
    return readTextFile(u":/examples/"_qs + name, limits::grammarBytes);
}

Format formatOf(const Example& example) {
    return formatOfFile(example.grammar.toStdString()).value_or(Format::Pwg);
}

} // namespace

void FileCommands::newGrammar(const Example& outline) {
    if (mayDiscard({&m_session.grammar(), &m_session.lexer()})) {
        m_session.setGrammar(exampleFile(outline.grammar), formatOf(outline),
                             tr("untitled") + u'.' + QFileInfo(outline.grammar).suffix());
        dropExampleInput();
    }
}

void FileCommands::openExample(const Example& example) {
    if (!mayDiscard({&m_session.grammar(), &m_session.lexer(), &m_session.input()})) {
        return;
    }
    m_session.setGrammar(exampleFile(example.grammar), formatOf(example), example.grammar);
    if (!example.lexer.isEmpty()) {
        m_session.lexer().reset(exampleFile(example.lexer), example.lexer);
    }
    m_session.input().reset(exampleFile(example.input), example.input);
}

bool FileCommands::openGrammar(const QString& path) {
    const QFileInfo info(path);
    const std::optional<Format> format = formatOfFile(path.toStdString());
    if (!format) {
        showError(m_window, tr("Cannot tell the format of %1. A grammar's name ends in one of: %2")
                                .arg(info.fileName(), toQString(grammarEndings())));
        return false;
    }
    // Read only after the user has had the chance to save: it may be the same file.
    if (!mayDiscard({&m_session.grammar(), &m_session.lexer()})) {
        return false;
    }
    std::optional<TextFile> file = read(path, limits::grammarBytes);
    if (file) {
        m_session.setGrammar(std::move(*file), *format, info.fileName(), info.absoluteFilePath());
        dropExampleInput();
    }
    return file.has_value();
}

bool FileCommands::openLexer(const QString& path) {
    if (!load(m_session.lexer(), path, limits::grammarBytes)) {
        return false;
    }
    emit m_session.revealRequested(&m_session.lexer(), {});
    return true;
}

bool FileCommands::openInput(const QString& path) {
    return load(m_session.input(), path, limits::inputBytes);
}

void FileCommands::closeLexer() {
    if (mayDiscard({&m_session.lexer()})) {
        m_session.lexer().reset({}, {});
    }
}

void FileCommands::clearInput() {
    if (mayDiscard({&m_session.input()})) {
        m_session.input().reset({}, tr("input") + u".txt"_qs);
    }
}

void FileCommands::chooseGrammar() {
    if (const QString path = choose(tr("Open Grammar"), m_session.grammar()); !path.isEmpty()) {
        openGrammar(path);
    }
}

void FileCommands::chooseLexer() {
    if (const QString path = choose(tr("Open Lexer"), m_session.lexer()); !path.isEmpty()) {
        openLexer(path);
    }
}

void FileCommands::chooseInput() {
    if (const QString path = choose(tr("Open Input"), m_session.input()); !path.isEmpty()) {
        openInput(path);
    }
}

bool FileCommands::saveAll() {
    Document& input = m_session.input();
    return save(m_session.grammar()) && (!m_session.hasLexer() || save(m_session.lexer())) &&
           (input.path().isEmpty() || save(input));
}

bool FileCommands::saveAs(Document& document) {
    QFileDialog dialog(m_window, tr("Save %1 As").arg(document.name()), folder(), filterOf(document));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (&document != &m_session.input()) {
        dialog.setDefaultSuffix(QFileInfo(document.name()).suffix());
    }
    dialog.selectFile(document.path().isEmpty() ? document.name() : document.path());
    if (dialog.exec() != QDialog::Accepted || !write(document, dialog.selectedFiles().constFirst())) {
        return false;
    }
    // The name decides the format, and names exported files.
    m_session.setFormat(formatOfFile(m_session.grammar().name().toStdString()).value_or(m_session.format()));
    return true;
}

bool FileCommands::mayDiscard(std::initializer_list<Document*> documents) {
    return std::ranges::all_of(documents, [this](Document* document) {
        if (!document->isModified()) {
            return true;
        }
        const QString question = document == &m_session.input() && document->path().isEmpty()
                                     ? tr("Save the input that you typed?")
                                     : tr("Save the changes to %1?").arg(document->name());
        const QMessageBox::StandardButton answer =
            ask(m_window, question, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                QMessageBox::Save);
        return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(*document));
    });
}

bool FileCommands::save(Document& document) {
    if (document.path().isEmpty()) {
        return saveAs(document);
    }
    // An untouched file may have been changed by another program since.
    return (!document.isModified() && QFileInfo::exists(document.path())) || write(document, document.path());
}

bool FileCommands::write(Document& document, const QString& path) {
    try {
        document.saveAs(path);
        return true;
    } catch (const FileError& error) {
        showError(m_window, error.message);
        return false;
    }
}

std::optional<TextFile> FileCommands::read(const QString& path, uint32_t maximumBytes) {
    try {
        return readTextFile(QFileInfo(path).absoluteFilePath(), maximumBytes);
    } catch (const FileError& error) {
        showError(m_window, error.message);
        return {};
    }
}

bool FileCommands::load(Document& document, const QString& path, uint32_t maximumBytes) {
    std::optional<TextFile> file = mayDiscard({&document}) ? read(path, maximumBytes) : std::nullopt;
    if (file) {
        const QFileInfo info(path);
        document.reset(std::move(*file), info.fileName(), info.absoluteFilePath());
    }
    return file.has_value();
}

void FileCommands::dropExampleInput() {
    if (m_session.input().path().isEmpty() && !m_session.input().isModified()) {
        clearInput();
    }
}

QString FileCommands::folder() const {
    const QString& path = m_session.grammar().path();
    return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).absolutePath();
}

QString FileCommands::filterOf(const Document& document) const {
    QString all = tr("All files (*)");
    if (&document == &m_session.input()) {
        return all;
    }
    return (&document == &m_session.lexer()
                ? tr("Flex lexers (*.l *.ll)")
                : tr("Grammars (%1)").arg(toQString(grammarEndings()).replace(u'.', u"*."_qs))) +
           u";;"_qs + all;
}

QString FileCommands::choose(const QString& title, const Document& document) const {
    return QFileDialog::getOpenFileName(m_window, title, folder(), filterOf(document));
}

} // namespace pw
