#include "panels/grammar_panel.h"

#include "answers/answer_prompt.h"
#include "diagnostics/wording.h"
#include "editor/code_editor.h"
#include "editor/text_pane.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "panels/notice.h"
#include "panels/symbol_commands.h"
#include "run/step_places.h"
#include "session/playback.h"
#include "session/selector.h"
#include "session/session.h"

#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace pw {
namespace {

constexpr TextPane::Capacity grammarCapacity{4 << 20, 200'000};
/// Every mark slows each key a little. The list has them all.
constexpr size_t mostMarks = 500;

QString languageOf(Format format) {
    switch (format) {
    case Format::Pwg:
        return u"Parsewright"_qs;
    case Format::Textbook:
        return u"Textbook Grammar"_qs;
    case Format::Rex:
        return u"REx"_qs;
    case Format::Tmeta:
        return u"TMeta"_qs;
    case Format::Lig:
        return u"Lean Parser Generator"_qs;
    case Format::Hermes:
        return u"Hermes"_qs;
    case Format::Yacc:
        break;
    }
    return u"Yacc/Bison"_qs;
}

/// The name of a Flex file beside a Yacc file: one named like it, or else the only one.
QString siblingLexer(const QFileInfo& grammar) {
    const QStringList lexers = grammar.dir().entryList({u"*.l"_qs, u"*.ll"_qs}, QDir::Files);
    for (const QString& name : lexers) {
        if (QFileInfo(name).completeBaseName() == grammar.completeBaseName()) {
            return name;
        }
    }
    return lexers.size() == 1 ? lexers.front() : QString();
}

} // namespace

GrammarPanel::GrammarPanel(Session& session, const Playback& playback)
    : Panel(tr("Grammar")), m_session(session), m_playback(playback), m_tabs(new QTabBar),
      m_pages(new QStackedWidget), m_grammar(new TextPane(session.grammar(), grammarCapacity, tr("Grammar"))),
      m_lexer(new TextPane(session.lexer(), grammarCapacity, tr("Lexer"))),
      m_answers(new TextPane(session.answers(), grammarCapacity, tr("Answers"))),
      m_offer(new Notice(u"lexerOffer"_qs)), m_symbols(new SymbolCommands(session, *this)) {
    m_tabs->setAccessibleName(tr("Grammar files"));
    m_tabs->setDocumentMode(true);
    m_tabs->setDrawBase(false);
    m_tabs->setElideMode(Qt::ElideMiddle);
    for (TextPane* pane : {m_grammar, m_lexer, m_answers}) {
        m_tabs->addTab({});
        m_pages->addWidget(pane);
        connect(&pane->document(), &Document::statusChanged, this, &GrammarPanel::showTabs);
    }
    for (TextPane* pane : {m_grammar, m_lexer}) {
        connect(pane, &TextPane::pointed, this, [this, pane](uint32_t offset) {
            m_session.selector().selectAt(this, pane->document(), offset);
        });
    }
    m_lexer->editor().setLanguage(u"Lex/Flex"_qs);
    m_answers->editor().setLanguage(u"Flex Answers"_qs);
    addHeading(m_tabs);
    addBody(m_offer, 0);
    auto* prompt = new AnswerPrompt(session);
    connect(prompt, &AnswerPrompt::saveRequested, this, &GrammarPanel::answersGiven);
    addBody(prompt, 0);
    addBody(m_pages);
    m_offer->hide();
    addSymbolCommands();
    addAnswerCommand();

    connect(m_offer->addButton(tr("Use It")), &QPushButton::clicked, this,
            [this] { emit lexerAccepted(m_offeredPath); });
    connect(m_offer->addButton(tr("Dismiss")), &QPushButton::clicked, m_offer, &QWidget::hide);
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(&session.lexer(), &Document::wasReset, m_offer, &QWidget::hide);
    connect(&session, &Session::grammarReplaced, this, &GrammarPanel::offerLexer);
    connect(&session, &Session::formatChanged, this,
            [this] { m_grammar->editor().setLanguage(languageOf(m_session.format())); });
    connect(&session, &Session::compilationChanged, this, &GrammarPanel::markProblems);
    connect(&session.selector(), &Selector::changed, this, &GrammarPanel::markSelection);
    connect(&playback, &Playback::changed, this, [this] { markStep(false); });
    connect(&playback, &Playback::moved, this, [this] { markStep(true); });
    connect(&session, &Session::revealRequested, this, [this](const Document* document, Span span) {
        if (document != &m_session.input()) {
            present();
            m_tabs->setCurrentIndex(m_pages->indexOf(&paneOf(*document)));
            currentPane().goTo(span);
        }
    });
}

void GrammarPanel::addSymbolCommands() {
    const auto add = [this](Menu menu, const char* name, const QString& text, const QKeySequence& shortcut,
                            void (SymbolCommands::*command)()) {
        QAction* action = addCommand(menu, name, text, shortcut);
        connect(action, &QAction::triggered, m_symbols, command);
        return action;
    };
    add(Menu::Edit, "complete", tr("C&omplete Name"), Qt::CTRL | Qt::Key_Space, &SymbolCommands::complete);
    add(Menu::Go, "goToSymbol", tr("Go to S&ymbol…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
        &SymbolCommands::goToSymbol);
    const QList<QAction*> atCursor{
        add(Menu::Go, "goToDefinition", tr("Go to &Definition"), Qt::Key_F12,
            &SymbolCommands::goToDefinition),
        add(Menu::Go, "findUses", tr("Find &Uses…"), Qt::SHIFT | Qt::Key_F12, &SymbolCommands::findUses),
        add(Menu::View, "describeSymbol", tr("Show &FIRST and FOLLOW"), Qt::SHIFT | Qt::Key_F1,
            &SymbolCommands::describe),
        add(Menu::Edit, "rename", tr("Rena&me Symbol…"), Qt::Key_F2, &SymbolCommands::rename)};
    add(Menu::Go, "goBack", tr("Go &Back"), QKeySequence::Back, &SymbolCommands::goBack);
    for (const TextPane* pane : {m_grammar, m_lexer}) {
        connect(&pane->editor(), &CodeEditor::contextMenuOpening, this, [atCursor](QMenu* menu) {
            menu->insertActions(menu->insertSeparator(menu->actions().value(0)), atCursor);
        });
    }
}

void GrammarPanel::addAnswerCommand() {
    QAction* answer = addCommand(Menu::Edit, "answerForRule", tr("Ans&wer for Lexer Rule…"));
    answer->setEnabled(false);
    connect(&m_session.lexer(), &Document::wasReset, this,
            [this, answer] { answer->setEnabled(m_session.hasLexer()); });
    connect(answer, &QAction::triggered, this,
            [this] { emit m_session.answerRequested(m_lexer->selection().begin); });
    connect(&m_lexer->editor(), &CodeEditor::contextMenuOpening, this,
            [answer](QMenu* menu) { menu->insertAction(menu->actions().value(0), answer); });
}

bool GrammarPanel::isBusy() const {
    return m_symbols->isBusy();
}

TextPane& GrammarPanel::currentPane() const {
    return *qobject_cast<TextPane*>(m_pages->currentWidget());
}

TextPane& GrammarPanel::paneOf(const Document& document) const {
    return &document == &m_answers->document() ? *m_answers
           : &document == &m_lexer->document() ? *m_lexer
                                               : *m_grammar;
}

void GrammarPanel::showTabs() {
    for (TextPane* pane : {m_grammar, m_lexer, m_answers}) {
        const Document& document = pane->document();
        const int tab = m_pages->indexOf(pane);
        m_tabs->setTabText(
            tab, withoutMnemonic(document.isModified() ? document.name() + u" •"_qs : document.name()));
        m_tabs->setTabToolTip(tab, plainToolTip(QDir::toNativeSeparators(document.path())));
    }
    if (!m_session.hasLexer() || (&currentPane() == m_answers && !m_session.hasAnswers())) {
        m_tabs->setCurrentIndex(0);
    }
    m_tabs->setTabVisible(m_pages->indexOf(m_lexer), m_session.hasLexer());
    m_tabs->setTabVisible(m_pages->indexOf(m_answers), m_session.hasAnswers());
    // Alone, the grammar is named by the window's own tab.
    m_tabs->setVisible(m_session.hasLexer());
}

void GrammarPanel::offerLexer() {
    if (!m_session.takesLexer() || m_session.grammar().path().isEmpty()) {
        return;
    }
    const QFileInfo grammar(m_session.grammar().path());
    if (const QString name = siblingLexer(grammar); !name.isEmpty()) {
        m_offeredPath = grammar.dir().filePath(name);
        m_offer->setMessage(severityIcon(Severity::Note),
                            tr("The lexer %1 lies beside this grammar.").arg(name));
    }
}

void GrammarPanel::markProblems() {
    for (TextPane* pane : {m_grammar, m_lexer, m_answers}) {
        Marks marks;
        if (m_session.compilation()) {
            for (const Diagnostic& diagnostic : m_session.compilation()->diagnostics) {
                const auto [document, span] = m_session.locate(diagnostic.span);
                const bool isError = diagnostic.severity == Severity::Error;
                if (document == &pane->document() && marks.size() < mostMarks) {
                    marks.push_back(
                        {isError ? Mark::Kind::Error : Mark::Kind::Warning, span, messageOf(diagnostic)});
                }
            }
        }
        pane->setMarks(MarkLayer::Problems, marks);
        pane->setMarks(MarkLayer::Playback, {});
    }
}

void GrammarPanel::markSelection() {
    const Selector& selector = m_session.selector();
    const Parser* parser = m_session.parser().get();
    const bool isShown = parser != nullptr && &parser->compilation() == m_session.compilation().get() &&
                         !selector.isStep() && !selector.isFrom(this);
    for (TextPane* pane : {m_grammar, m_lexer}) {
        Marks marks;
        for (const Span place : selector.selectionFor(isShown ? parser : nullptr).grammar) {
            if (const auto [document, span] = m_session.locate(place); document == &pane->document()) {
                marks.push_back({Mark::Kind::Selected, span});
            }
        }
        pane->setMarks(MarkLayer::Selection, marks);
        if (!marks.empty()) {
            m_tabs->setCurrentIndex(m_pages->indexOf(pane));
            pane->scrollTo(marks.front().span);
        }
    }
}

void GrammarPanel::markStep(bool scroll) {
    Marks marks;
    const RunResults* results = m_playback.results().get();
    if (results != nullptr && &results->parser->compilation() == m_session.compilation().get()) {
        const Step& step = results->run.timeline[m_playback.step()];
        for (const Span place : grammarSpansOf(*m_session.compilation(), step)) {
            const auto [document, span] = m_session.locate(place);
            if (document == &m_session.grammar()) {
                marks.push_back({Mark::Kind::Step, span});
            }
        }
    }
    m_grammar->setMarks(MarkLayer::Playback, marks);
    if (scroll && !marks.empty()) {
        m_grammar->scrollTo(marks.front().span);
    }
}

} // namespace pw
