#include "teaching/moves_panel.h"

#include "look/text_look.h"
#include "panels/line_label.h"
#include "session/playback.h"
#include "session/session.h"

#include <QScopedValueRollback>
#include <QTreeView>

namespace pw {
namespace {

constexpr uint32_t mostMoves = 5000;

} // namespace

MovesPanel::MovesPanel(Session& session, Playback& playback)
    : ViewPanel(tr("Moves"), session), m_playback(playback), m_list(m_model.makeView("moves", tr("Moves"))),
      m_status(new LineLabel(u"movesStatus"_qs)) {
    m_list->setFont(codeFont());
    addHeading(m_status);
    addStaleNotice(session);
    addBody(m_list);
    setFocusProxy(m_list);
    connect(&session, &Session::resultsChanged, this, &MovesPanel::invalidate);
    connect(&playback, &Playback::changed, this, &MovesPanel::followPlayback);
    connect(&job(), &JobRunner::failed, m_status, &LineLabel::setLine);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && !m_isFollowing) {
                    m_playback.seek(m_steps[index.row()]);
                }
            });
}

void MovesPanel::refresh() {
    job().start([this, results = session().results()](const Cancellation&) {
        std::vector<uint32_t> steps;
        TextTable table;
        if (results && results->run.timeline.firstNumber() == 0) {
            table = traceTextTable(*results->parser, results->run, *results->input, mostMoves, &steps);
        }
        return [this, table = std::move(table), steps = std::move(steps)] {
            m_steps = steps;
            m_model.setTable(table);
            m_status->setLine(
                steps.empty()
                    ? QString()
                    : (steps.size() < mostMoves ? tr("%L1 in all") : tr("The first %L1")).arg(steps.size()));
            followPlayback();
        };
    });
}

void MovesPanel::followPlayback() {
    if (!m_steps.empty()) {
        // The newest move that has been made, or else the first.
        const auto made = std::ranges::upper_bound(m_steps, m_playback.number()) - m_steps.begin();
        const QScopedValueRollback following(m_isFollowing, true);
        m_list->setCurrentIndex(m_model.index(std::max(static_cast<int>(made) - 1, 0), 0));
    }
}

} // namespace pw
