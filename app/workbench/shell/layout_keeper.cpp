#include "shell/layout_keeper.h"

#include "shell/workspace.h"

#include <QActionGroup>
#include <QSettings>

namespace pw {
namespace {

constexpr const char* layoutKey = "layout";
constexpr std::array<const char*, layoutCount> layoutIds{"edit", "debug", "teach"};

} // namespace

LayoutKeeper::LayoutKeeper(QSettings& settings) : m_settings(settings), m_commands(new QActionGroup(this)) {
    for (size_t index = 0; index < layoutCount; ++index) {
        const auto layout = static_cast<Layout>(index);
        const QLatin1String id(layoutIds[index]);
        QAction* command = m_commands->addAction(tr("%1 Layout").arg(titleOf(layout)));
        command->setObjectName(u"layout-"_qs + id);
        command->setIconText(titleOf(layout));
        command->setShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index));
        command->setToolTip(
            u"%1 (%2)"_qs.arg(command->text(), command->shortcut().toString(QKeySequence::NativeText)));
        command->setCheckable(true);
        connect(command, &QAction::triggered, this, [this, layout] { choose(layout); });
        if (settings.value(layoutKey).toString() == id) {
            m_layout = layout;
        }
    }
    commands().at(static_cast<int>(m_layout))->setChecked(true);
}

QList<QAction*> LayoutKeeper::commands() const {
    return m_commands->actions();
}

void LayoutKeeper::moveTo(Workspace* workspace) {
    if (workspace != m_workspace) {
        save();
        if (m_workspace) {
            m_workspace->hideFloatingPanels();
        }
        m_workspace = workspace;
        m_commands->setEnabled(workspace != nullptr);
        apply();
    }
}

void LayoutKeeper::save() {
    if (m_workspace) {
        m_settings.setValue(arrangementKey(), m_workspace->arrangement());
    }
}

void LayoutKeeper::reset() {
    m_settings.remove(arrangementKey());
    apply();
}

void LayoutKeeper::choose(Layout layout) {
    save();
    m_layout = layout;
    m_settings.setValue(layoutKey, QLatin1String(layoutIds[static_cast<size_t>(layout)]));
    apply();
}

void LayoutKeeper::apply() {
    if (m_workspace) {
        m_workspace->arrange(m_layout, m_settings.value(arrangementKey()).toByteArray());
    }
}

QString LayoutKeeper::arrangementKey() const {
    return u"arrangements/"_qs + QLatin1String(layoutIds[static_cast<size_t>(m_layout)]);
}

} // namespace pw
