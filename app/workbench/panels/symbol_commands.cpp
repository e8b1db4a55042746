#include "panels/symbol_commands.h"

#include "editor/code_editor.h"
#include "editor/completer.h"
#include "editor/symbol_tip.h"
#include "editor/text_pane.h"
#include "look/text_look.h"
#include "panels/grammar_panel.h"
#include "panels/picker.h"
#include "session/session.h"
#include "shell/prompts.h"
#include "symbols/rename.h"
#include "text/qt_strings.h"

#include <QInputDialog>
#include <QToolTip>

namespace pw {
namespace {

QString reasonFor(Renaming::Obstacle obstacle, const QString& name) {
    switch (obstacle) {
    case Renaming::Obstacle::ReadingErrors:
        return SymbolCommands::tr(
            "Mend the grammar's errors first: a use may lie in text that cannot be read.");
    case Renaming::Obstacle::Literal:
        return SymbolCommands::tr("A literal has no name to change.");
    case Renaming::Obstacle::NameTaken:
        return SymbolCommands::tr("The grammar already has a symbol named “%1”.").arg(name);
    case Renaming::Obstacle::None:
    case Renaming::Obstacle::NotAName:
        break;
    }
    return SymbolCommands::tr("With the name “%1”, the grammar would not read as it does now.").arg(name);
}

} // namespace

SymbolCommands::SymbolCommands(Session& session, GrammarPanel& panel)
    : QObject(&panel), m_session(session), m_panel(panel), m_finder(session) {
    attach(panel.paneOf(session.grammar()));
    attach(panel.paneOf(session.lexer()));
    connect(&m_finder, &SymbolFinder::indexChanged, this, &SymbolCommands::markUses);
    connect(&session, &Session::grammarReplaced, this, [this] { m_trail.clear(); });
}

void SymbolCommands::attach(TextPane& pane) {
    CodeEditor& editor = pane.editor();
    // While the user types, the last index is good enough for names.
    new Completer(editor, [this](std::string_view typed) {
        constexpr size_t mostNames = 50;
        QStringList names;
        if (m_finder.index()) {
            for (const IndexedSymbol* symbol : m_finder.index()->completions(typed, mostNames)) {
                names << toQString(symbol->name);
            }
        }
        return names;
    });
    editor.setTipSource([this, &pane](uint32_t offset) {
        const IndexedSymbol* symbol = m_finder.at(pane.document(), offset);
        return symbol != nullptr ? tipOf(*symbol) : QString();
    });
    connect(&editor, &CodeEditor::cursorPositionChanged, this, &SymbolCommands::markUses,
            Qt::QueuedConnection);
    connect(&editor, &CodeEditor::controlClicked, this, &SymbolCommands::goToDefinition);
}

void SymbolCommands::complete() {
    // Another panel's editor may have names of its own.
    if (const QWidget* focus = m_panel.window()->focusWidget();
        focus != nullptr && !m_panel.isAncestorOf(focus)) {
        if (auto* completer = focus->findChild<Completer*>()) {
            return completer->offer();
        }
    }
    m_panel.currentPane().setFocus();
    m_finder.whenCurrent([this] {
        if (auto* completer = m_panel.currentPane().findChild<Completer*>()) {
            completer->offer();
        }
    });
}

void SymbolCommands::describe() {
    withSymbol([this](const IndexedSymbol& symbol) { showTip(tipOf(symbol)); });
}

void SymbolCommands::goToDefinition() {
    withSymbol([this](const IndexedSymbol& symbol) { jumpTo(symbol.definition); });
}

void SymbolCommands::goToSymbol() {
    m_finder.whenCurrent([this] {
        std::vector<Choice> choices;
        for (const IndexedSymbol& symbol : m_finder.index()->symbols()) {
            choices.push_back(
                {toQString(symbol.name), kindOf(symbol), [this, span = symbol.definition] { jumpTo(span); }});
        }
        Picker::offer(&m_panel, tr("Go to a rule or token"), std::move(choices));
    });
}

void SymbolCommands::goBack() {
    if (!m_trail.empty()) {
        const auto [document, cursor] = m_trail.back();
        m_trail.pop_back();
        emit m_session.revealRequested(document, m_panel.paneOf(*document).editor().spanOf(cursor));
    }
}

void SymbolCommands::findUses() {
    withSymbol([this](const IndexedSymbol& symbol) {
        constexpr uint32_t longestLine = 400;
        const Sources& sources = m_finder.index()->sources();
        std::vector<Choice> choices;
        for (const IndexedSymbol::Place& place : symbol.places) {
            const Location at = sources.locate(place.span.begin);
            const QString where =
                u"%1:%2"_qs.arg(toQString(sources.fileName(at.file)), QString::number(at.line));
            choices.push_back({toQString(sources.text(at.lineSpan).substr(0, longestLine)).simplified(),
                               place.span == symbol.definition ? tr("definition, %1").arg(where) : where,
                               [this, span = place.span] { jumpTo(span); }});
        }
        Picker::offer(&m_panel, tr("Uses of %1").arg(toQString(symbol.name)), std::move(choices));
    });
}

void SymbolCommands::rename() {
    withSymbol([this](const IndexedSymbol& symbol) {
        const std::shared_ptr<const SymbolIndex> index = m_finder.index();
        if (const auto obstacle = obstacleToRenaming(*index, symbol); obstacle != Renaming::Obstacle::None) {
            showError(&m_panel, reasonFor(obstacle, {}));
            return;
        }
        auto* dialog = new QInputDialog(&m_panel);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Rename Symbol"));
        dialog->setLabelText(tr("&New name:"));
        dialog->setOkButtonText(tr("Rename"));
        dialog->setTextValue(toQString(symbol.name));
        connect(dialog, &QInputDialog::textValueSelected, this,
                [this, index, &symbol](const QString& name) { renameTo(index, symbol, name.trimmed()); });
        dialog->open();
    });
}

void SymbolCommands::renameTo(const std::shared_ptr<const SymbolIndex>& index, const IndexedSymbol& symbol,
                              const QString& name) {
    if (name == toQString(symbol.name)) {
        return;
    }
    m_renaming.start([this, index, &symbol, name](const Cancellation&) {
        return [this, index, name, renaming = renameSymbol(*index, symbol, name.toStdString())] {
            if (!m_finder.isCurrent() || m_finder.index() != index) {
                showError(&m_panel, tr("The grammar changed meanwhile, so nothing was renamed."));
            } else if (renaming.obstacle != Renaming::Obstacle::None) {
                showError(&m_panel, reasonFor(renaming.obstacle, name));
            } else {
                m_session.grammar().replaceTogether(renaming.replacements[0], m_session.lexer(),
                                                    renaming.replacements[1]);
            }
        };
    });
}

void SymbolCommands::jumpTo(Span span) {
    if (m_finder.isCurrent()) {
        const TextPane& from = m_panel.currentPane();
        m_trail.emplace_back(&from.document(), from.editor().textCursor());
        const auto [document, place] = m_finder.locate(span);
        emit m_session.revealRequested(document, place);
    }
}

const IndexedSymbol* SymbolCommands::symbolAtCursor() const {
    const TextPane& pane = m_panel.currentPane();
    return m_finder.at(pane.document(), pane.selection().begin);
}

void SymbolCommands::withSymbol(const std::function<void(const IndexedSymbol&)>& command) {
    m_panel.present();
    m_finder.whenCurrent([this, command] {
        if (const IndexedSymbol* symbol = symbolAtCursor()) {
            command(*symbol);
        } else {
            showTip(plainToolTip(tr("Put the cursor on a rule or a token first.")));
        }
    });
}

QString SymbolCommands::tipOf(const IndexedSymbol& symbol) const {
    const Parser* parser = m_session.parser().get();
    return symbolTip(symbol, parser != nullptr ? parser->compilation().analysis() : nullptr,
                     m_session.isStale());
}

void SymbolCommands::showTip(const QString& richText) const {
    CodeEditor& editor = m_panel.currentPane().editor();
    QToolTip::showText(editor.viewport()->mapToGlobal(editor.cursorRect().topLeft()), richText, &editor);
}

void SymbolCommands::markUses() {
    // Every mark slows each key a little, so only those near the cursor are drawn.
    constexpr int64_t reachBytes = 6000;
    TextPane& pane = m_panel.currentPane();
    std::vector<Span> uses;
    if (const IndexedSymbol* symbol = symbolAtCursor();
        symbol != nullptr && symbol->places.size() > 1 && !pane.isReadOnly()) {
        const int64_t cursor = pane.selection().begin;
        for (const IndexedSymbol::Place& place : symbol->places) {
            const auto [document, span] = m_finder.locate(place.span);
            if (document == &pane.document() && std::abs(span.begin - cursor) < reachBytes) {
                uses.push_back(span);
            }
        }
    }
    pane.editor().setFramed(uses);
}

} // namespace pw
