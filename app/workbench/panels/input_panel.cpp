#include "panels/input_panel.h"

#include "diagnostics/input_problems.h"
#include "diagnostics/wording.h"
#include "editor/code_editor.h"
#include "editor/large_text_view.h"
#include "editor/text_pane.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "panels/line_label.h"
#include "panels/notice.h"
#include "run/token_list.h"
#include "session/playback.h"
#include "session/selector.h"
#include "session/session.h"
#include "text/utf8.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace pw {
namespace {

constexpr TextPane::Capacity inputCapacity{256 << 10, 10'000};

Marks stepMarks(const RunResults& results, uint32_t index) {
    const Timeline& timeline = results.run.timeline;
    const Step& step = timeline[index];
    Marks marks;
    if (const std::optional<uint32_t> lookahead = timeline.lookaheadAfter(index)) {
        marks.push_back({Mark::Kind::Lookahead, timeline[*lookahead].span});
    }
    if (step.kind != Step::Kind::Token) {
        marks.push_back(
            {step.kind == Step::Kind::Backtrack ? Mark::Kind::GivenUp : Mark::Kind::Step, step.span});
    }
    marks.push_back(
        {Mark::Kind::Unread, {timeline.positionAfter(index), static_cast<uint32_t>(results.input->size())}});
    return marks;
}

Marks characterMarks(const RunResults& results, uint32_t index, const CharacterStep& character) {
    const uint32_t begin = results.scanSiteOf(results.run.timeline, index).value_or(ScanSite{}).begin;
    return {{Mark::Kind::Lookahead, {begin, character.span.begin}},
            {Mark::Kind::Step, character.span},
            {Mark::Kind::Unread, {character.span.end, static_cast<uint32_t>(results.input->size())}}};
}

Marks problemMarks(const Diagnostics& found) {
    Marks marks;
    for (const Diagnostic& problem : found) {
        marks.push_back({problem.severity == Severity::Error ? Mark::Kind::Error : Mark::Kind::Warning,
                         problem.span, messageWithNotes(problem)});
        for (const Remark& note : problem.notes) {
            if (note.problem == &problems::repairedByDeleting) {
                marks.push_back({Mark::Kind::GivenUp, note.span,
                                 note.span.begin == problem.span.begin ? QString() : messageOf(note)});
            } else if (note.problem == &problems::repairedByInserting &&
                       note.span.begin != problem.span.begin) {
                marks.push_back({Mark::Kind::Warning, note.span, messageOf(note)});
            }
        }
    }
    return marks;
}

} // namespace

InputPanel::InputPanel(Session& session, Playback& playback)
    : Panel(tr("Input")), m_session(session), m_playback(playback),
      m_pane(new TextPane(session.input(), inputCapacity, tr("Input"))), m_parsed(new LargeTextView),
      m_name(new LineLabel(u"inputName"_qs)), m_term(new LineLabel(u"term"_qs)),
      m_error(new Notice(u"inputError"_qs)), m_copyTerm(addButton("copy", tr("Copy Term"))) {
    m_pane->editor().setPlaceholderText(tr("Type something to parse"));
    m_term->setFont(codeFont());
    m_term->setContentsMargins(8, 6, 8, 6);
    m_term->setAccessibleDescription(tr("The shaped term"));
    addHeading(m_name);
    addBody(m_pane);
    m_parsed->setObjectName("parsedText");
    m_parsed->setAccessibleName(tr("The input as it is parsed"));
    m_parsed->setToolTip(m_parsed->accessibleName());
    m_parsed->setFrameShape(QFrame::StyledPanel);
    addBody(m_parsed);
    addBody(m_term, 0);
    addBody(m_error, 0);
    addStaleNotice(session);
    addOptions();
    followCursor();

    connect(m_copyTerm, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_term->text()); });
    m_answer = m_error->addButton(tr("Answer…"));
    connect(m_answer, &QPushButton::clicked, this, [this] { emit m_session.answerRequested({}); });
    m_goTo = m_error->addButton(tr("Go To"));
    connect(m_goTo, &QPushButton::clicked, this, &InputPanel::goToProblem);
    connect(&session.input(), &Document::statusChanged, this, &InputPanel::showName);
    connect(m_pane, &TextPane::readOnlyChanged, this, &InputPanel::showName);
    connect(&session, &Session::resultsChanged, this, &InputPanel::showResult);
    connect(&playback, &Playback::breakpointsChanged, this, &InputPanel::markBreakpoints);
    connect(&playback, &Playback::changed, this, [this] { markStep(false); });
    connect(&playback, &Playback::moved, this, [this] {
        markStep(true);
        const Step& step = m_playback.results()->run.timeline[m_playback.step()];
        if (step.kind == Step::Kind::Error && step.subject > 0 && step.subject <= m_problems.size()) {
            showProblem(step.subject - 1);
        }
    });
    connect(&session.selector(), &Selector::changed, this, &InputPanel::markSelection);
    showResult();
}

void InputPanel::addOptions() {
    QAction* repairs = addCommand(Menu::Run, "repairErrors", tr("Repair Errors and &Go On"));
    QAction* tokens = addCommand(Menu::Run, "readTokenList", tr("Input Is a Token &List"));
    auto* button = new QToolButton;
    button->setText(tr("Options"));
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    addTool(button);
    for (QAction* option : {repairs, tokens}) {
        option->setCheckable(true);
        button->menu()->addAction(option);
        connect(option, &QAction::triggered, this, [this, option, repairs, tokens] {
            m_session.setInputOptions(
                {.isTokenList = tokens->isChecked(),
                 .repairs = option == repairs ? repairs->isChecked() : m_session.inputOptions().repairs});
        });
    }
    connect(&m_session, &Session::parserChanged, this, [this, repairs, tokens] {
        repairs->setEnabled(m_session.parser() && m_session.parser()->compilation().lr);
        repairs->setChecked(m_session.parser() && m_session.inputOptions().repairsWith(*m_session.parser()));
        tokens->setChecked(m_session.inputOptions().isTokenList);
    });
    addTokenListOffers(tokens);
    button->menu()->addAction(findChild<QAction*>(u"pasteTokenList"_qs));
}

void InputPanel::addTokenListOffers(QAction* isTokenList) {
    const auto readAsTokens = [isTokenList] {
        if (!isTokenList->isChecked()) {
            isTokenList->trigger();
        }
    };
    connect(addCommand(Menu::Run, "pasteTokenList", tr("Paste Token List or &yydebug Log")),
            &QAction::triggered, this, [this, readAsTokens] {
                const QString text = QGuiApplication::clipboard()->text();
                present();
                if (!text.isEmpty() && m_session.showExample(text.toStdString())) {
                    readAsTokens();
                }
            });
    auto* offer = new Notice(u"logOffer"_qs);
    addBody(offer, 0);
    offer->hide();
    connect(offer->addButton(tr("Step Through It")), &QPushButton::clicked, this, readAsTokens);
    connect(&m_session, &Session::resultsChanged, this, [this, offer] {
        const bool isOn = m_session.inputOptions().isTokenList;
        m_pane->editor().setPlaceholderText(isOn ? tr("Type the names of tokens, or paste a yydebug log")
                                                 : tr("Type something to parse"));
        if (!isOn && isDebugLog(m_session.input().bytes())) {
            offer->setMessage(severityIcon(Severity::Note), tr("This looks like a yydebug log."));
        } else {
            offer->hide();
        }
    });
}

const TokenList* InputPanel::currentList() const {
    return m_session.areResultsCurrent() ? m_session.results()->list.get() : nullptr;
}

void InputPanel::followCursor() {
    const auto followEditor = [this] {
        if (!isDerived()) {
            m_playback.setCursor(m_pane->editor().selectedSpan().begin);
        }
    };
    connect(&m_pane->editor(), &CodeEditor::cursorPositionChanged, this, followEditor);
    // While a key is typed, the cursor moves before the bytes do.
    connect(&m_session.input(), &Document::changed, this, followEditor);
    connect(&m_pane->largeView(), &LargeTextView::caretMoved, this, [this](uint32_t offset) {
        if (!isDerived()) {
            m_playback.setCursor(offset);
        }
    });
    connect(m_parsed, &LargeTextView::caretMoved, &m_playback, &Playback::setCursor);
    const auto select = [this](uint32_t offset) {
        m_session.selector().select(this, m_session.parser().get(), InputPlace{{offset, offset}});
    };
    connect(m_parsed, &LargeTextView::caretMoved, this, select);
    connect(m_pane, &TextPane::pointed, this, [this, select](uint32_t offset) {
        if (!isDerived()) {
            select(offset);
        }
    });
    connect(addCommand(Menu::Run, "toggleBreakpoint", tr("Toggle Breakpoint in the &Input"), Qt::Key_F9),
            &QAction::triggered, this,
            [this] { m_playback.toggleBreakpoint({Breakpoint::Kind::Position, {}, m_playback.cursor()}); });
}

bool InputPanel::isDerived() const {
    return m_session.results() && m_session.results()->tokens;
}

void InputPanel::setMarks(MarkLayer layer, const Marks& marks) {
    Marks inSource = isDerived() ? Marks() : marks;
    if (const TokenList* list = currentList()) {
        for (const Mark& mark : marks) {
            if (mark.kind == Mark::Kind::Lookahead || mark.isProblem()) {
                inSource.push_back({mark.kind, list->originOf(mark.span), mark.message});
            }
        }
    }
    m_pane->setMarks(layer, inSource);
    m_parsed->setMarks(layer, isDerived() ? marks : Marks());
}

void InputPanel::scrollTo(Span span) {
    isDerived() ? m_parsed->scrollTo(span) : m_pane->scrollTo(span);
}

void InputPanel::markBreakpoints() {
    const std::string_view text = isDerived() ? *m_session.results()->input : m_session.input().bytes();
    Marks marks;
    for (const Breakpoint& breakpoint : m_playback.breakpoints()) {
        if (breakpoint.kind == Breakpoint::Kind::Position && breakpoint.number < text.size()) {
            marks.push_back(
                {Mark::Kind::Breakpoint, wholeCharacters(text, {breakpoint.number, breakpoint.number + 1})});
        }
    }
    setMarks(MarkLayer::Breakpoints, marks);
}

void InputPanel::showName() {
    const Document& input = m_session.input();
    QString name =
        input.path().isEmpty() ? QString() : input.name() + (input.isModified() ? u" •"_qs : QString());
    if (m_pane->isReadOnly()) {
        name = tr("%1 (large, so read-only)").arg(name).trimmed();
    }
    m_name->setLine(name);
}

void InputPanel::showProblem(size_t number) {
    constexpr int mostCharacters = 110;
    const Diagnostic& problem = m_problems[m_shownProblem = number];
    const QString place = m_session.results()->problemPlaces.value(static_cast<qsizetype>(number));
    QString text = u"%1: %2"_qs.arg(
        m_problems.size() == 1
            ? place
            : tr("%1 (%2 of %3)").arg(place, QString::number(number + 1), QString::number(m_problems.size())),
        shortened(messageOf(problem), mostCharacters));
    if (!problem.notes.empty()) {
        text += u'\n' + shortened(messageWithNotes(problem).section(u'\n', 1).replace(u'\n', u"; "_qs),
                                  mostCharacters);
    }
    m_error->setMessage(severityIcon(problem.severity), text);
    m_answer->setVisible(problem.problem == &problems::hostCodeDecides && m_session.hasLexer());
    m_error->setToolTip(plainToolTip(messageWithNotes(problem)));
}

void InputPanel::goToProblem() {
    if (m_problems.empty() || !m_session.areResultsCurrent()) {
        return;
    }
    if (std::exchange(m_hasGoneToProblem, true)) {
        showProblem((m_shownProblem + 1) % m_problems.size());
    }
    const Span span = m_problems[m_shownProblem].span;
    isDerived() ? scrollTo(span) : m_pane->goTo(span);
    if (const TokenList* list = currentList()) {
        m_pane->goTo(list->originOf(span));
    }
    m_goTo->setText(m_problems.size() > 1 ? tr("Next") : tr("Go To"));
}

void InputPanel::showResult() {
    const RunResults* results = m_session.results().get();
    m_parsed->setVisible(isDerived());
    m_parsed->setText(isDerived() ? results->input : std::make_shared<const std::string>());
    const Diagnostics& found = m_problems = results != nullptr ? results->run.problems() : Diagnostics();
    m_hasGoneToProblem = false;
    m_goTo->setText(tr("Go To"));
    if (!found.empty()) {
        showProblem(0);
    }
    m_error->setVisible(!found.empty());
    m_term->setVisible(results == nullptr || results->run.hasTree());
    m_term->setLine(results != nullptr ? results->term : QString());
    m_copyTerm->setEnabled(results != nullptr && results->isTermWhole);
    setMarks(MarkLayer::Problems, problemMarks(found));
    markBreakpoints();
    markStep(false);
    // Not under the hands of someone who is typing.
    if ((m_pane->isReadOnly() || isDerived() || m_session.input().history().count() == 0) && !found.empty()) {
        scrollTo(found.front().span);
    }
}

void InputPanel::markSelection() {
    const Selector& selector = m_session.selector();
    Marks marks;
    if (m_session.areResultsCurrent() && !selector.isStep()) {
        for (const Span span : selector.selectionFor(m_session.results()->parser.get()).input) {
            marks.push_back({Mark::Kind::Selected, span});
        }
    }
    setMarks(MarkLayer::Selection, marks);
    if (!marks.empty() && !selector.isFrom(this)) {
        scrollTo(marks.front().span);
    }
}

void InputPanel::markStep(bool scroll) {
    const bool isCurrent = m_session.areResultsCurrent();
    const CharacterStep* character = m_playback.character();
    Marks marks;
    if (isCurrent && !m_playback.isAtEnd()) {
        marks = character != nullptr ? characterMarks(*m_playback.results(), m_playback.step(), *character)
                                     : stepMarks(*m_playback.results(), m_playback.step());
    }
    setMarks(MarkLayer::Playback, marks);
    if (scroll && isCurrent) {
        const Timeline& timeline = m_playback.results()->run.timeline;
        const Step& step = timeline[m_playback.step()];
        const uint32_t position = character != nullptr ? character->span.begin
                                  : step.kind == Step::Kind::Error
                                      ? step.span.begin
                                      : timeline.positionAfter(m_playback.step());
        scrollTo({position, position});
        if (const TokenList* list = currentList()) {
            m_pane->scrollTo(list->originOf({position, position + 1}));
        }
    }
}

} // namespace pw
