#include "timeline/profile_panel.h"

#include "panels/line_label.h"
#include "run/profile.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QHeaderView>
#include <QTreeView>

namespace pw {
namespace {

enum Column : uint8_t { RuleColumn, Uses, Steps, Share, Backtracks, WastedBy, WastedIn, ColumnCount };

QStringList columnTitles() {
    return {ProfilePanel::tr("Rule"),        ProfilePanel::tr("Uses"),       ProfilePanel::tr("Steps"),
            ProfilePanel::tr("%"),           ProfilePanel::tr("Backtracks"), ProfilePanel::tr("Wasted by it"),
            ProfilePanel::tr("Wasted in it")};
}

} // namespace

ProfilePanel::ProfilePanel(Session& session)
    : RunPanel(tr("Profile"), session, "profile", columnTitles()),
      m_summary(new LineLabel(u"profileSummary"_qs)) {
    model().horizontalHeaderItem(Steps)->setToolTip(tr("Its own, without those of the rules inside it"));
    model().horizontalHeaderItem(WastedBy)->setToolTip(tr("Steps, of any rule, that its backtracks gave up"));
    model().horizontalHeaderItem(WastedIn)->setToolTip(tr("Its own steps that some backtrack gave up"));
    list()->header()->setStretchLastSection(false);
    list()->header()->setSortIndicator(Steps, Qt::DescendingOrder);
    list()->setSortingEnabled(true);
    m_summary->setContentsMargins(8, 4, 8, 4);
    addStaleNotice(session);
    addBody(m_summary, 0);
    addBody(list());
    connect(&session, &Session::resultsChanged, this, &ProfilePanel::invalidate);
    connect(&job(), &JobRunner::failed, m_summary, &LineLabel::setLine);
    connect(this, &RunPanel::rowChosen, this, [this](uint32_t rule) {
        if (!isBusy()) {
            const Compilation& compilation = this->session().results()->parser->compilation();
            this->session().reveal(compilation, compilation.analysis()->grammar.symbols[SymbolId{rule}].span);
        }
    });
}

void ProfilePanel::refresh() {
    if (!session().results()) {
        clearRows();
        m_summary->setLine({});
        return;
    }
    job().start([this, results = session().results()](const Cancellation& cancellation) {
        RunReader run(results->run.timeline, recorderOf(results), cancellation);
        return [this, results, costs = profileOf(results->parser->compilation(), run)] {
            showCosts(*results, costs);
        };
    });
}

void ProfilePanel::showCosts(const RunResults& results, const std::vector<RuleCost>& costs) {
    const Analysis& analysis = *results.parser->compilation().analysis();
    const uint32_t total = results.run.timeline.totalSteps() - 1;
    const auto percent = [total](uint32_t steps) { return std::round(1000.0 * steps / total) / 10; };
    uint32_t wasted = 0;
    clearRows();
    for (const RuleCost& cost : costs) {
        addRow({toQString(analysis.grammar.symbols[cost.rule].name), cost.uses, cost.steps,
                percent(cost.steps), cost.backtracks, cost.wastedBy, cost.wastedIn},
               indexOf(cost.rule));
        wasted += cost.wastedIn;
    }
    model().sort(list()->header()->sortIndicatorSection(), list()->header()->sortIndicatorOrder());
    for (int column = Backtracks; column < ColumnCount; ++column) {
        list()->setColumnHidden(column, wasted == 0);
    }
    m_summary->setLine(
        wasted == 0
            ? tr("Steps: %L1").arg(total)
            : tr("Steps: %L1. Backtracking gave up %L2 (%L3%).").arg(total).arg(wasted).arg(percent(wasted)));
}

} // namespace pw
