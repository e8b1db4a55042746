#pragma once

#include "teaching/text_table_model.h"
#include "views/view_panel.h"

namespace pw {

class LineLabel;
class Playback;

/// The run as a book prints it: a row for each move, with the stack and the input before it.
class MovesPanel : public ViewPanel {
    Q_OBJECT

public:
    MovesPanel(Session& session, Playback& playback);

private:
    void refresh() override;
    void followPlayback();

    Playback& m_playback;
    TextTableModel m_model;
    QTreeView* m_list;
    LineLabel* m_status;
    /// The number of each row's step.
    std::vector<uint32_t> m_steps;
    bool m_isFollowing = false;
};

} // namespace pw
