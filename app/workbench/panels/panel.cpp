#include "panels/panel.h"

#include "graphs/diagram_view.h"
#include "look/icons.h"
#include "panels/notice.h"
#include "session/session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace pw {

Panel::Panel(const QString& title)
    : m_header(new QWidget(this)), m_heading(new QHBoxLayout), m_tools(new QHBoxLayout),
      m_column(new QVBoxLayout(this)) {
    constexpr int headerHeight = 30;
    setAccessibleName(title);
    setWindowTitle(title);
    auto* label = new QLabel(title);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    label->setMinimumHeight(headerHeight);
    m_heading->setSpacing(8);
    m_heading->addWidget(label);
    m_tools->setSpacing(2);

    auto* header = new QHBoxLayout(m_header);
    header->setContentsMargins(8, 0, 4, 0);
    header->addLayout(m_heading);
    header->addStretch();
    header->addLayout(m_tools);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
}

QAction* Panel::addCommand(Menu menu, const char* name, const QString& text, const QKeySequence& shortcut) {
    auto* command = new QAction(text, this);
    command->setObjectName(name);
    command->setShortcut(shortcut);
    m_commands[menu] << command;
    return command;
}

void Panel::addHeading(QWidget* widget) {
    m_heading->addWidget(widget);
}

void Panel::addTool(QWidget* widget) {
    m_tools->addWidget(widget);
}

QToolButton* Panel::addButton(const char* iconName, const QString& text) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(text);
    button->setToolTip(text);
    button->setAutoRaise(true);
    addTool(button);
    return button;
}

QToolButton* Panel::addSearchButton(const QString& tip) {
    QToolButton* button = addButton("search", tip);
    button->setAccessibleName(tip);
    button->setText(tr("Find"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

void Panel::addZoomButtons(QWidget* views) {
    const auto add = [&](const char* iconName, const QString& text, void (DiagramView::*command)()) {
        connect(addButton(iconName, text), &QToolButton::clicked, views, [views, command] {
            for (QWidget* widget : views->findChildren<QWidget*>() << views) {
                if (auto* view = qobject_cast<DiagramView*>(widget); view != nullptr && view->isVisible()) {
                    (view->*command)();
                }
            }
        });
    };
    add("zoom-out", tr("Zoom Out"), &DiagramView::zoomOut);
    add("zoom-in", tr("Zoom In"), &DiagramView::zoomIn);
    add("fit", tr("Fit"), &DiagramView::fit);
}

void Panel::addStaleNotice(const Session& session) {
    auto* notice = new Notice(u"staleNotice"_qs);
    notice->setMessage(severityIcon(Severity::Warning), tr("Stale"));
    notice->setToolTip(tr("This is from the last version of the grammar that worked."));
    notice->hide();
    // In the header, so that nothing jumps as the grammar breaks and mends under the keys.
    addHeading(notice);
    connect(&session, &Session::compilationChanged, notice,
            [notice, &session] { notice->setVisible(session.isStale()); });
}

void Panel::addBody(QWidget* widget, int stretch) {
    m_column->addWidget(widget, stretch);
}

QTreeView* makeListView(QAbstractItemModel* model, const QString& accessibleName) {
    auto* view = new QTreeView;
    view->setModel(model);
    view->setAccessibleName(accessibleName);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    view->setFrameShape(QFrame::NoFrame);
    return view;
}

} // namespace pw
