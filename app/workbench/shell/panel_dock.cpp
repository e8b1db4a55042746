#include "shell/panel_dock.h"

#include "look/icons.h"
#include "panels/panel.h"

#include <QAbstractScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace pw {

PanelDock::PanelDock(const char* id, Panel* panel, QWidget* parent)
    : QDockWidget(panel->windowTitle(), parent), m_panel(panel) {
    setObjectName(QLatin1String(id) + u"-dock"_qs);
    auto* closeButton = new QToolButton;
    closeButton->setIcon(icon("close"));
    closeButton->setIconSize({12, 12});
    closeButton->setText(tr("Close %1").arg(windowTitle()));
    closeButton->setToolTip(closeButton->text());
    closeButton->setAutoRaise(true);
    closeButton->setFocusPolicy(Qt::NoFocus);
    connect(closeButton, &QToolButton::clicked, this, &QWidget::close);
    panel->header()->layout()->addWidget(closeButton);
    setTitleBarWidget(panel->header());
    // A dropped file is for the window, but a graphics view would swallow it.
    for (QAbstractScrollArea* view : panel->findChildren<QAbstractScrollArea*>()) {
        view->setAcceptDrops(false);
    }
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

void PanelDock::takeFocus() {
    present();
    activateWindow();
    const QList<QAbstractScrollArea*> views = m_panel->findChildren<QAbstractScrollArea*>();
    const auto view = std::ranges::find_if(views, &QWidget::isVisible);
    (m_panel->focusProxy() != nullptr || view == views.end() ? static_cast<QWidget*>(m_panel) : *view)
        ->setFocus();
}

} // namespace pw
