#pragma once

#include "panels/commands.h"

#include <QAction>
#include <QMap>

#include <functional>

class QMenu;

namespace pw {

class LayoutKeeper;
class MainWindow;
class Workspace;

/// The window's commands, and those of the current grammar's panels, in the menu bar and the palette.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(MainWindow& window, LayoutKeeper& layouts, QAction* stopWork);

    /// Gives a new workspace its toolbar.
    void equip(Workspace& workspace);
    /// May be null.
    void showCommandsOf(Workspace* workspace);

private:
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& command);
    /// Disabled on the welcome page.
    QAction* addForGrammar(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                           const std::function<void(Workspace&)>& command);
    void reservePlace(Menu kind, QMenu* menu);
    void addFileMenu();
    void addInputCommands(QMenu* menu);
    void addEditMenu();
    void addViewMenu(LayoutKeeper& layouts);
    void addGoMenu();
    void addHelpMenu();
    void listRecent();
    void listInputs();
    void showPalette();

    MainWindow& m_window;
    QMenu* m_examples = nullptr;
    QMenu* m_recent = nullptr;
    QMenu* m_inputs = nullptr;
    QMenu* m_panels = nullptr;
    QList<QAction*> m_grammarCommands;
    /// The separator before which each menu lists the panels' commands.
    QMap<Menu, QAction*> m_places;
    /// Takes the last workspace's commands out of the menus.
    std::vector<std::function<void()>> m_removals;
};

} // namespace pw
