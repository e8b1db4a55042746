#pragma once

#include "run/tree.h"
#include "views/view_panel.h"

class QCheckBox;
class QComboBox;

namespace pw {

class LineLabel;
struct RunResults;

/// The input's tree as an outline, or the readings of an ambiguous stretch side by side.
class OutlinePanel : public ViewPanel {
    Q_OBJECT

public:
    explicit OutlinePanel(Session& session);

protected:
    void refresh() override;

private:
    void clear(const QString& message);
    void addOutline(const std::shared_ptr<const RunResults>& results, const std::shared_ptr<const Tree>& tree,
                    std::span<const Tree::Node> roots, const QString& heading);

    QComboBox* m_kind;
    QCheckBox* m_showsReadings;
    LineLabel* m_message;
    QWidget* m_outlines;
};

} // namespace pw
