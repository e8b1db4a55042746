#pragma once

#include "shell/file_commands.h"
#include "shell/layout_keeper.h"
#include "shell/store.h"
#include "shell/work_keeper.h"

#include <QMainWindow>

namespace pw {

class ActivityBar;
class Course;
class ExerciseCommands;
class Menus;

/// The open grammars, each in a tab, between the menus and the status bar. It opens on the first example.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Keeps its settings and its copies of unsaved work in the folder.
    explicit MainWindow(const QString& storeFolder);
    ~MainWindow() override;

    /// Brings back the work that a crash left unsaved.
    void recover();
    /// Opens the grammars that were open when the last window closed or crashed.
    void reopen();
    void showWelcome();

    WorkspaceTabs& tabs() const { return *m_tabs; }
    /// The current one. There is none on the welcome page.
    Workspace& workspace() const;
    FileCommands& files() { return m_files; }
    Store& store() { return m_store; }
    Course& course() const { return *m_course; }
    ExerciseCommands& exercises() const { return *m_exercises; }
    QAction& presentation() const { return *m_presentation; }

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void adopt(Workspace* workspace);
    void showCurrent();
    void showTitle();
    void noteOpenFiles(Workspace* front);

    Store m_store;
    WorkspaceTabs* m_tabs;
    WorkKeeper m_keeper;
    FileCommands m_files;
    LayoutKeeper m_layouts;
    Course* m_course;
    ExerciseCommands* m_exercises;
    QAction* m_presentation;
    ActivityBar* m_activity;
    Menus* m_menus;
    QWidget* m_welcome;
    /// The last window's files. They are read at once, before this one notes its own in their place.
    QStringList m_lastOpen;
    QString m_lastCurrent;
    QTimer m_noting;
};

} // namespace pw
