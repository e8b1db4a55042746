#include "timeline/forks_panel.h"

#include "output/step_text.h"
#include "panels/line_label.h"
#include "session/playback.h"
#include "session/session.h"

#include <QTreeView>

namespace pw {
namespace {

constexpr size_t mostRows = 500;

struct Forks {
    std::vector<std::pair<uint32_t, QString>> rows;
    uint32_t forks = 0;
    uint32_t merges = 0;
    uint32_t drops = 0;
};

Forks forksOf(const std::shared_ptr<const RunResults>& results, const Cancellation& cancellation) {
    Forks found;
    RunReader run(results->run.timeline, recorderOf(results), cancellation);
    for (std::optional<uint32_t> number = 0;
         (number = findStride(run, false, *number, Stride::Fork, Direction::Forward));) {
        const Step& step = run.at(*number).step();
        ++(step.kind == Step::Kind::Fork    ? found.forks
           : step.kind == Step::Kind::Merge ? found.merges
                                            : found.drops);
        if (found.rows.size() < mostRows) {
            found.rows.emplace_back(*number,
                                    describeStep(*results->parser, results->run, *results->input, step));
        }
    }
    return found;
}

} // namespace

ForksPanel::ForksPanel(Session& session, Playback& playback)
    : RunPanel(tr("Forks"), session, "forks", {tr("Step"), tr("What happens")}),
      m_summary(new LineLabel(u"forkSummary"_qs)) {
    m_summary->setContentsMargins(8, 4, 8, 4);
    addBody(m_summary, 0);
    addBody(list());
    connect(&session, &Session::resultsChanged, this, &ForksPanel::invalidate);
    connect(&job(), &JobRunner::failed, m_summary, &LineLabel::setLine);
    connect(this, &RunPanel::rowChosen, &playback, &Playback::seek);
}

void ForksPanel::refresh() {
    const std::shared_ptr<const RunResults>& results = session().results();
    clearRows();
    if (!results || results->parser->compilation().method.algorithm != Algorithm::Glr) {
        m_summary->setLine(tr("Only GLR forks."));
        return;
    }
    job().start([this, results](const Cancellation& cancellation) {
        return [this, found = forksOf(results, cancellation)] {
            for (const auto& [number, text] : found.rows) {
                addRow({number, text}, number);
            }
            const QString counts = tr("Forks: %L1. Merges: %L2. Stacks that end: %L3.")
                                       .arg(found.forks)
                                       .arg(found.merges)
                                       .arg(found.drops);
            const bool isWhole = found.rows.size() == found.forks + found.merges + found.drops;
            m_summary->setLine(isWhole ? counts
                                       : tr("%1 The first %2 are listed.").arg(counts).arg(mostRows));
        };
    });
}

} // namespace pw
