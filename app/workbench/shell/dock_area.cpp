#include "shell/dock_area.h"

#include <QChildEvent>
#include <QTabBar>

namespace pw {

DockArea::DockArea() {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setDocumentMode(true);
}

void DockArea::childEvent(QChildEvent* event) {
    QMainWindow::childEvent(event);
    // Qt makes the tab bars as it needs them, and has no setting for them.
    if (auto* tabs = event->polished() ? qobject_cast<QTabBar*>(event->child()) : nullptr) {
        tabs->setElideMode(Qt::ElideNone);
        tabs->setUsesScrollButtons(true);
    }
}

} // namespace pw
