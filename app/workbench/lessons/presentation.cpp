#include "lessons/presentation.h"

#include "look/text_look.h"
#include "shell/workspace_tabs.h"

#include <QToolButton>

namespace pw {
namespace {

constexpr double projectorMagnification = 1.6;

void magnifyButtons(const QWidget& widget) {
    constexpr const char* ownSize = "unmagnifiedIconSize";
    for (QToolButton* button : widget.findChildren<QToolButton*>()) {
        if (!button->property(ownSize).isValid()) {
            button->setProperty(ownSize, button->iconSize());
        }
        button->setIconSize(button->property(ownSize).toSize() * magnification());
    }
}

} // namespace

Presentation::Presentation(QWidget& window, WorkspaceTabs& tabs)
    : QAction(tr("Presen&tation Mode"), &window), m_window(window) {
    setObjectName("presentation");
    setShortcut(Qt::Key_F11);
    setCheckable(true);
    connect(this, &QAction::toggled, this, &Presentation::apply);
    connect(&tabs, &WorkspaceTabs::currentChanged, this, [this] {
        if (isChecked()) {
            magnifyButtons(m_window);
        }
    });
}

void Presentation::apply(bool isOn) {
    setMagnification(isOn ? projectorMagnification : 1);
    magnifyButtons(m_window);
    if (isOn) {
        m_stateBefore = m_window.windowState();
    }
    m_window.setWindowState(isOn ? m_stateBefore | Qt::WindowFullScreen : m_stateBefore);
}

} // namespace pw
