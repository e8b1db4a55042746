#pragma once

#include "views/view_panel.h"

class QCheckBox;
class QComboBox;

namespace pw {

class LineLabel;
class FoldedTree;
class OutlineView;
class Playback;
struct RunResults;

/// The tree as far as the playback has built it, or the readings of an ambiguous stretch side by side.
class OutlinePanel : public ViewPanel {
    Q_OBJECT

public:
    OutlinePanel(Session& session, const Playback& playback);

protected:
    void refresh() override;
    void forget() override;
    void followSelection() override;

private:
    void setMessage(const QString& message);
    void setViewCount(qsizetype count);
    void showOutline(const std::shared_ptr<const RunResults>& results,
                     const std::shared_ptr<const FoldedTree>& outline, bool areReadings);

    const Playback& m_playback;
    QComboBox* m_kind;
    QCheckBox* m_showsReadings;
    LineLabel* m_message;
    QWidget* m_row;
    /// At least one.
    QList<OutlineView*> m_views;
};

} // namespace pw
