#pragma once

#include <QScrollArea>

class QListWidget;

namespace pw {

class Course;
class ExerciseCommands;
class FileCommands;
class Store;

/// Ways to start: a lesson, a new grammar, an example or a recent file.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    WelcomePage(FileCommands& files, Store& store, Course& course, ExerciseCommands& exercises);

private:
    void showRecent();

    Store& m_store;
    QListWidget* m_recent;
};

} // namespace pw
