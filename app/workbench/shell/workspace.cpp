#include "shell/workspace.h"

#include "editor/text_pane.h"
#include "panels/automaton_panel.h"
#include "panels/grammar_panel.h"
#include "panels/input_panel.h"
#include "panels/playback_bar.h"
#include "panels/tree_panel.h"
#include "shell/panel_dock.h"
#include "shell/panel_table.h"

#include <QVBoxLayout>

namespace pw {

Workspace::Workspace() : m_dockArea(new QMainWindow), m_playbackBar(new PlaybackBar(m_playback)) {
    m_dockArea->setWindowFlags(Qt::Widget);
    m_dockArea->setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    m_dockArea->setDocumentMode(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_dockArea, 1);
    column->addWidget(m_playbackBar);
    for (const PanelRow& row : panelTable()) {
        m_panels << row.make(*this);
        m_docks << new PanelDock(row.id, m_panels.back(), m_dockArea);
    }
}

Workspace::~Workspace() {
    // The panels refer to the session, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

GrammarPanel& Workspace::grammarPanel() const {
    return panel<GrammarPanel>();
}

InputPanel& Workspace::inputPanel() const {
    return panel<InputPanel>();
}

AutomatonPanel& Workspace::automatonPanel() const {
    return panel<AutomatonPanel>();
}

TreePanel& Workspace::treePanel() const {
    return panel<TreePanel>();
}

QList<QAction*> Workspace::commands(Menu menu) const {
    QList<QAction*> commands = menu == Menu::Run ? m_playbackBar->actions() : QList<QAction*>();
    for (const Panel* panel : m_panels) {
        commands << panel->commands(menu);
    }
    return commands;
}

void Workspace::setLayout(Layout layout) {
    arrangeDocks(*m_dockArea, m_docks, layout);
}

void Workspace::showEvent(QShowEvent* /*event*/) {
    // Only now is there a size to share out.
    if (!std::exchange(m_isArranged, true)) {
        setLayout(Layout::Edit);
    }
}

TextPane& Workspace::activePane() const {
    return inputPanel().isAncestorOf(focusWidget()) ? inputPanel().pane() : grammarPanel().currentPane();
}

bool Workspace::isBusy() const {
    return m_session.isAnalysing() || m_session.isParsing() || std::ranges::any_of(m_panels, &Panel::isBusy);
}

} // namespace pw
