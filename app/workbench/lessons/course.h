#pragma once

#include "lessons/lesson.h"

#include <QObject>

class QMenu;
class QSettings;

namespace pw {

class FileCommands;
class WorkspaceTabs;

/// Starts lessons, and remembers which are finished.
class Course : public QObject {
    Q_OBJECT

public:
    Course(WorkspaceTabs& tabs, FileCommands& files, QSettings& settings)
        : m_tabs(tabs), m_files(files), m_settings(settings) {}

    /// With its number.
    QString titleOf(size_t lesson) const;
    size_t count() const { return m_lessons.size(); }
    bool isFinished(size_t lesson) const;
    /// Opens its grammar in a tab.
    void start(size_t number);
    void listIn(QMenu& menu);

signals:
    /// A lesson's tab is in front, and its panels are about to be opened.
    void starting();
    void progressChanged();

private:
    QString keyOf(size_t lesson) const;

    WorkspaceTabs& m_tabs;
    FileCommands& m_files;
    QSettings& m_settings;
    std::vector<Lesson> m_lessons = lessons();
};

} // namespace pw
