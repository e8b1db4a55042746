#pragma once

#include "timeline/run_panel.h"

namespace pw {

class LineLabel;
class Playback;

/// The steps at which GLR forks, merges or drops a stack.
class ForksPanel : public RunPanel {
    Q_OBJECT

public:
    ForksPanel(Session& session, Playback& playback);

private:
    void refresh() override;

    LineLabel* m_summary;
};

} // namespace pw
