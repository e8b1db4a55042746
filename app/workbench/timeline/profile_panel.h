#pragma once

#include "timeline/run_panel.h"

namespace pw {

class LineLabel;
struct RuleCost;
struct RunResults;

/// The steps of the whole run by rule, and those that backtracking wasted.
class ProfilePanel : public RunPanel {
    Q_OBJECT

public:
    explicit ProfilePanel(Session& session);

private:
    void refresh() override;
    void showCosts(const RunResults& results, const std::vector<RuleCost>& costs);

    LineLabel* m_summary;
};

} // namespace pw
