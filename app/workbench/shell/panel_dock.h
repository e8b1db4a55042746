#pragma once

#include <QDockWidget>

namespace pw {

class Panel;

/// Holds a panel, with the panel's header as the bar to drag it by.
class PanelDock : public QDockWidget {
    Q_OBJECT

public:
    PanelDock(const char* id, Panel* panel, QWidget* parent);

    Panel& panel() const { return *m_panel; }
    /// Opens it and brings it to the front.
    void present();
    /// Also gives the focus to its main view.
    void takeFocus();

private:
    Panel* m_panel;
};

} // namespace pw
