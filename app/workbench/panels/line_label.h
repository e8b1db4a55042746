#pragma once

#include <QLabel>

namespace pw {

/// One line of plain text that never widens its parent: what does not fit is elided, and is in the tooltip.
class LineLabel : public QLabel {
    Q_OBJECT

public:
    explicit LineLabel(const QString& name);

    void setLine(const QString& line);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace pw
