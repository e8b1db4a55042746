#pragma once

#include <QAction>

namespace pw {

class WorkspaceTabs;

/// The command that enlarges text, pictures and buttons for a projector, and fills the screen.
class Presentation : public QAction {
    Q_OBJECT

public:
    Presentation(QWidget& window, WorkspaceTabs& tabs);

private:
    void apply(bool isOn);

    QWidget& m_window;
    Qt::WindowStates m_stateBefore;
};

} // namespace pw
