#include "shell/panel_dock.h"

#include "panels/panel.h"

#include <QVBoxLayout>

namespace pw {

PanelDock::PanelDock(const char* id, Panel* panel, QWidget* parent)
    : QDockWidget(panel->windowTitle(), parent), m_panel(panel) {
    setObjectName(QLatin1String(id) + u"-dock"_qs);
    setTitleBarWidget(panel->header());
    // Qt only moves a dock out of sight when another's tab is chosen, so the panel is hidden inside a frame.
    auto* frame = new QWidget;
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins({});
    column->addWidget(panel);
    setWidget(frame);
    connect(this, &QDockWidget::visibilityChanged, panel, &QWidget::setVisible);
    connect(panel, &Panel::presentRequested, this, &PanelDock::present);
}

void PanelDock::present() {
    show();
    raise();
    m_panel->show();
}

} // namespace pw
