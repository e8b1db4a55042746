#include "answers/answer_prompt.h"

#include "answers/answer_dialog.h"
#include "diagnostics/input_problems.h"
#include "look/icons.h"
#include "run/token_contest.h"
#include "session/session.h"

#include <QPushButton>

#include <utility>

namespace pw {

AnswerPrompt::AnswerPrompt(Session& session) : Notice(u"answerPrompt"_qs), m_session(session) {
    hide();
    connect(addButton(tr("Answer…")), &QPushButton::clicked, this, [this] { ask({}); });
    connect(addButton(tr("Dismiss")), &QPushButton::clicked, this, [this] {
        m_isDismissed = true;
        hide();
    });
    connect(&session.lexer(), &Document::wasReset, this, [this] { m_isDismissed = false; });
    connect(&session, &Session::compilationChanged, this, &AnswerPrompt::refresh);
    connect(&session, &Session::answerRequested, this, &AnswerPrompt::ask);
}

std::vector<Span> AnswerPrompt::openActions() const {
    std::vector<Span> actions;
    if (m_session.compilation()) {
        for (const Diagnostic& diagnostic : m_session.compilation()->diagnostics) {
            if (flex::asksForAnswer(diagnostic)) {
                actions.push_back(diagnostic.span);
            }
        }
    }
    return actions;
}

void AnswerPrompt::refresh() {
    const size_t count = openActions().size();
    const QString lexer = m_session.lexer().name();
    if (count == 0 || m_isDismissed) {
        hide();
    } else {
        setMessage(
            severityIcon(Severity::Warning),
            count == 1
                ? tr("An action of %1 needs you to say what it does.").arg(lexer)
                : tr("%1 actions of %2 need you to say what they do.").arg(QString::number(count), lexer));
    }
    if (const std::function<void()> command = std::exchange(m_waiting, {})) {
        command();
    }
}

std::optional<Span> AnswerPrompt::stoppingRule() const {
    const RunResults* results = m_session.results().get();
    if (results == nullptr || &results->parser->compilation() != m_session.compilation().get()) {
        return std::nullopt;
    }
    const Diagnostics found = results->run.problems();
    const auto stop = std::ranges::find(found, &problems::hostCodeDecides, &Diagnostic::problem);
    const Timeline& timeline = results->run.timeline;
    for (uint32_t step = timeline.size(); stop != found.end() && step-- > 0;) {
        const std::optional<ScanSite> site = results->scanSiteOf(timeline, step);
        if (site && site->begin == stop->span.begin) {
            const ContestJudge judge(results->parser, {});
            const Contest contest = judge.judge(*results->input, *site, {});
            return contest.winner() != nullptr
                       ? std::optional(judge.lexer().rules[contest.winner()->rule].span)
                       : std::nullopt;
        }
    }
    return std::nullopt;
}

void AnswerPrompt::ask(std::optional<uint32_t> offset) {
    if (!m_session.hasLexer()) {
        return;
    }
    if (!m_session.isCompilationCurrent()) {
        m_waiting = [this, offset] { ask(offset); };
    } else if (offset) {
        openDialog(m_session.compilation()->sources.fileSpan(1).begin + *offset);
    } else if (const std::vector<Span> open = openActions(); !open.empty()) {
        openDialog(stoppingRule().value_or(open.front()).begin);
    }
}

void AnswerPrompt::openDialog(uint32_t offset) {
    const Compilation& compilation = *m_session.compilation();
    const std::vector<flex::Question> questions = flex::questionsOf(compilation.sources);
    // The rule that the offset is in, or else the next.
    auto question =
        std::ranges::find_if(questions, [&](const flex::Question& each) { return each.span.end >= offset; });
    if (questions.empty()) {
        return;
    }
    question -= question == questions.end() ? 1 : 0;
    std::vector<Span> others = openActions();
    std::erase(others, question->action);
    const auto after = std::ranges::find_if(others, [&](Span each) { return each.begin > offset; });
    const uint32_t next =
        others.empty() ? 0 : m_session.locate(after != others.end() ? *after : others[0]).second.begin;

    m_session.reveal(compilation, {question->span.begin, question->span.begin});
    auto* dialog = new AnswerDialog(m_session, compilation, *question, !others.empty(), this);
    connect(dialog, &QDialog::finished, this, [this, dialog, next](int result) {
        const bool wantsNext = dialog->wantsNext();
        dialog->deleteLater();
        if (result == QDialog::Accepted && m_session.answers().isModified()) {
            emit saveRequested();
        }
        if (result == QDialog::Accepted && wantsNext) {
            ask(next);
        }
    });
    dialog->open();
}

} // namespace pw
