#pragma once

#include "shell/file_commands.h"

#include <QMainWindow>

class QLabel;

namespace pw {

class ExportDialog;
class Workspace;

/// The menus, the toolbar and the status bar around a workspace. It opens on the first example.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() const { return *m_workspace; }
    FileCommands& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu(QToolBar& toolBar);
    void addEditMenu();
    void addViewMenu();
    void addGoMenu();
    void addThemeMenu(QMenu& viewMenu);
    void addHelpMenu();
    void showTitle();
    void showSummary();

    Workspace* m_workspace;
    FileCommands m_files;
    ExportDialog* m_exportDialog;
    QLabel* m_summary;
};

} // namespace pw
