#include "timeline/lexer_panel.h"

#include "diagram/graph.h"
#include "look/text_look.h"
#include "output/contest_text.h"
#include "panels/line_label.h"
#include "session/playback.h"
#include "session/selector.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QLabel>
#include <QTreeView>

namespace pw {
namespace {

constexpr size_t mostRows = 100;

/// That of the step, or of the token that it holds or took last.
std::optional<ScanSite> siteAtStep(const RunResults& results, uint32_t index) {
    const Timeline& timeline = results.run.timeline;
    const std::optional<ScanSite> own = results.scanSiteOf(timeline, index);
    return own ? own : results.scanSiteOf(timeline, timeline[index].scan);
}

std::optional<ScanSite> siteAtOffset(const std::shared_ptr<const RunResults>& results, uint32_t offset,
                                     const Cancellation& cancellation) {
    if (!results->scanSites->empty()) {
        return siteAround(*results->scanSites, offset);
    }
    RunReader run(results->run.timeline, recorderOf(results), cancellation);
    const RunReader::Place step = run.at(findOffset(run, offset).value_or(run.lastNumber()));
    return results->scanSiteOf(step.timeline, step.index);
}

/// `1 ─i→ 5 ─f→ (9)`, with only the end of a long one. A state with a complete match is in brackets.
QString pathText(std::span<const CharacterStep> steps, std::string_view input) {
    constexpr size_t mostShown = 8;
    QString text = steps.size() > mostShown ? u"… "_qs : QString();
    steps = steps.last(std::min(steps.size(), mostShown));
    text += steps.empty() ? QString() : QString::number(steps.front().from);
    for (const CharacterStep& step : steps) {
        const std::string_view character = input.substr(step.span.begin, step.span.size());
        const QString shown = character.empty()  ? u"$"_qs
                              : character == " " ? u"␣"_qs
                                                 : toQString(labelText(character, 2));
        const QString target = step.to == 0 ? u"✗"_qs : QString::number(step.to);
        text += (step.rule ? u" ─%1→ (%2)"_qs : u" ─%1→ %2"_qs).arg(shown, target);
    }
    return text;
}

} // namespace

LexerPanel::LexerPanel(Session& session, const Playback& playback)
    : RunPanel(tr("Lexer"), session, "candidates", {tr("Candidate"), tr("Outcome")}), m_playback(playback),
      m_verdict(new QLabel), m_path(new LineLabel(u"lexerPath"_qs)) {
    m_verdict->setObjectName("lexerVerdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumWidth(1);
    m_verdict->setContentsMargins(8, 4, 8, 2);
    m_path->setFont(codeFont());
    m_path->setContentsMargins(8, 2, 8, 4);
    m_path->setAccessibleDescription(tr("The states of the lexer's automaton"));
    addStaleNotice(session);
    addBody(m_verdict, 0);
    addBody(m_path, 0);
    addBody(list());

    const auto follow = [this](bool cursor) {
        m_offset = cursor ? std::optional(m_playback.cursor()) : std::nullopt;
        invalidate();
    };
    connect(&playback, &Playback::changed, this, [this, follow] {
        // The end of the input is seldom the token of interest.
        follow(m_playback.isAtEnd() && m_playback.results() && m_playback.results()->run.hasTree());
    });
    connect(&playback, &Playback::cursorMoved, this, [follow] { follow(true); });
    connect(&session.selector(), &Selector::changed, this, [this] {
        const Selection& selection = this->session().selector().selectionFor(this->session().parser().get());
        if (!this->session().selector().isStep() && selection.token && !selection.input.empty()) {
            m_offset = selection.input.front().begin;
            invalidate();
        }
    });
    connect(addCommand(Menu::Run, "explainToken", tr("&Why This Token?"), Qt::CTRL | Qt::SHIFT | Qt::Key_T),
            &QAction::triggered, this, [this, follow] {
                present();
                follow(true);
            });
    connect(&job(), &JobRunner::failed, this, &LexerPanel::showNothing);
    connect(this, &RunPanel::rowChosen, this, [this](uint32_t rule) {
        this->session().reveal(m_judge->parser().compilation(), m_judge->lexer().rules[rule].span);
    });
}

void LexerPanel::refresh() {
    const std::shared_ptr<const RunResults>& results = m_playback.results();
    if (!results || results->options.isTokenList) {
        showNothing(results ? tr("The input is a list of tokens, so no lexer runs.") : QString());
        return;
    }
    job().start([this, results, offset = m_offset, step = m_playback.step(),
                 judge = m_judge](const Cancellation& cancellation) mutable -> JobRunner::Delivery {
        const std::optional<ScanSite> site =
            offset ? siteAtOffset(results, *offset, cancellation) : siteAtStep(*results, step);
        if (!site) {
            return [this] {
                showNothing(tr("No token was read here. Click one in the input, or step to one."));
            };
        }
        if (!judge || &judge->parser() != results->parser.get()) {
            judge = freedInBackground(std::make_shared<const ContestJudge>(results->parser, cancellation));
        }
        return [this, results, judge, contest = judge->judge(*results->input, *site, cancellation)] {
            m_judge = judge;
            showContest(contest, *results->input);
        };
    });
}

void LexerPanel::showNothing(const QString& reason) {
    m_verdict->setText(reason);
    m_path->setLine({});
    clearRows();
}

void LexerPanel::showContest(const Contest& contest, std::string_view input) {
    const CharacterStep* reading = m_offset ? nullptr : m_playback.character();
    std::span<const CharacterStep> path = contest.characters;
    if (reading != nullptr) {
        path = {path.begin(),
                std::ranges::upper_bound(path, reading->span.begin, {},
                                         [](const CharacterStep& step) { return step.span.begin; })};
    }
    m_path->setLine(pathText(path, input));
    clearRows();
    uint32_t aliveCount = 0;
    for (const Candidate& candidate : contest.candidates) {
        const bool isAlive =
            reading != nullptr
                ? candidate.competes && reading->to != 0 && candidate.aliveUntil >= reading->span.end
                : contest.isCutShort && candidate.aliveUntil >= path.back().span.end;
        const bool isSettled = reading == nullptr ? !contest.isCutShort : reading->to == 0;
        aliveCount += isAlive ? 1 : 0;
        if ((isAlive || isSettled) && static_cast<size_t>(model().rowCount()) < mostRows) {
            const bool matches = reading != nullptr &&
                                 (reading->rule == candidate.rule || candidate.matchEnd == reading->span.end);
            addRow({nameOfRule(*m_judge, candidate.rule),
                    isSettled ? describeFate(*m_judge, contest, candidate, input)
                    : matches ? tr("alive, and matches the text so far")
                              : tr("alive")},
                   candidate.rule);
        }
    }
    m_verdict->setText(reading != nullptr && reading->to != 0
                           ? tr("In state %1. Candidates still alive: %2.").arg(reading->to).arg(aliveCount)
                           : describeContest(*m_judge, contest, input));
}

} // namespace pw
