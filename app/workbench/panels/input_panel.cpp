#include "panels/input_panel.h"

#include "diagnostics/wording.h"
#include "editor/code_editor.h"
#include "editor/text_pane.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "panels/line_label.h"
#include "panels/notice.h"
#include "session/playback.h"
#include "session/session.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QToolButton>

namespace pw {
namespace {

constexpr TextPane::Capacity inputCapacity{256 << 10, 10'000};

QString errorText(const Diagnostic& error) {
    QString text = messageOf(error);
    for (const Remark& note : error.notes) {
        text += u'\n' + messageOf(note);
    }
    return text;
}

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

} // namespace

InputPanel::InputPanel(Session& session, const Playback& playback)
    : Panel(tr("Input")), m_session(session), m_playback(playback),
      m_pane(new TextPane(session.input(), inputCapacity, tr("Input"))),
      m_name(new LineLabel(u"inputName"_qs)), m_term(new LineLabel(u"term"_qs)),
      m_error(new Notice(u"inputError"_qs)), m_copyTerm(addButton("copy", tr("Copy Term"))) {
    m_pane->editor().setPlaceholderText(tr("Type something to parse"));
    m_term->setFont(codeFont());
    m_term->setContentsMargins(8, 6, 8, 6);
    m_term->setAccessibleDescription(tr("The shaped term"));
    addHeading(m_name);
    addBody(m_pane);
    addBody(m_term, 0);
    addBody(m_error, 0);
    addStaleNotice(session);

    connect(m_copyTerm, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_term->text()); });
    connect(m_error->addButton(tr("Go To")), &QPushButton::clicked, this, [this] {
        if (m_session.areResultsCurrent()) {
            const Run& run = m_session.results()->run;
            if (const std::optional<Diagnostic>& error = run.error ? run.error : run.unread) {
                m_pane->goTo(error->span);
            }
        }
    });
    connect(&session.input(), &Document::statusChanged, this, &InputPanel::showName);
    connect(m_pane, &TextPane::readOnlyChanged, this, &InputPanel::showName);
    connect(&session, &Session::resultsChanged, this, &InputPanel::showResult);
    connect(&playback, &Playback::changed, this, [this] { markStep(false); });
    connect(&playback, &Playback::moved, this, [this] { markStep(true); });
    connect(&session, &Session::inputSelected, this, [this](Span span) {
        if (m_session.areResultsCurrent()) {
            m_pane->setMarks(MarkLayer::Selection, {{Mark::Kind::Selected, span}});
            m_pane->scrollTo(span);
        }
    });
    showResult();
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

void InputPanel::showResult() {
    const RunResults* results = m_session.results().get();
    Marks marks;
    if (results != nullptr && results->run.error) {
        const Diagnostic& error = *results->run.error;
        const QString text = errorText(error);
        constexpr int mostCharacters = 140;
        const QString brief = shortened(text, mostCharacters);
        const Location place = results->errorLocation;
        m_error->setMessage(severityIcon(Severity::Error),
                            u"%1:%2: %3"_qs.arg(place.line).arg(place.column).arg(brief));
        m_error->setToolTip(plainToolTip(text));
        marks.push_back({Mark::Kind::Error, error.span, text});
    }
    m_term->setVisible(marks.empty());
    if (results != nullptr && results->run.unread) {
        const Diagnostic& unread = *results->run.unread;
        m_error->setMessage(severityIcon(Severity::Warning), messageOf(unread));
        m_error->setToolTip({});
        marks.push_back({Mark::Kind::Warning, unread.span, messageOf(unread)});
    }
    m_error->setVisible(!marks.empty());
    m_term->setLine(results != nullptr ? results->term : QString());
    m_copyTerm->setEnabled(results != nullptr && results->isTermWhole);
    m_pane->setMarks(MarkLayer::Problems, marks);
    if (m_pane->isReadOnly() && !marks.empty()) {
        m_pane->scrollTo(marks.front().span);
    }
}

void InputPanel::markStep(bool scroll) {
    const bool isCurrent = m_session.areResultsCurrent();
    const bool isUnderWay = isCurrent && !m_playback.isAtEnd();
    m_pane->setMarks(MarkLayer::Selection, {});
    m_pane->setMarks(MarkLayer::Playback,
                     isUnderWay ? stepMarks(*m_playback.results(), m_playback.step()) : Marks());
    if (scroll && isCurrent) {
        const uint32_t position = m_playback.results()->run.timeline.positionAfter(m_playback.step());
        m_pane->scrollTo({position, position});
    }
}

} // namespace pw
