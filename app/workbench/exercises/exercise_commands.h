#pragma once

#include "session/job_runner.h"
#include "text/sources.h"

namespace pw {

class ExercisePage;
class FileCommands;
class Store;
class WorkspaceTabs;
struct Assignment;

/// Opens exercises in tabs, and makes new ones.
class ExerciseCommands : public QObject {
    Q_OBJECT

public:
    ExerciseCommands(WorkspaceTabs& tabs, FileCommands& files, Store& store);

    /// The tab comes once the exercise is ready. False if the file cannot be read.
    bool open(const QString& path);
    void choose();
    void openSample();
    /// From the current grammar.
    void create();
    /// Of the exercises that are open and have files.
    QStringList openPaths() const;

private:
    void load(SourceFile file, const QString& path);
    void present(const std::shared_ptr<const Assignment>& assignment, const QString& path);
    void addPage(const std::shared_ptr<const Assignment>& assignment, const QString& path);

    WorkspaceTabs& m_tabs;
    FileCommands& m_files;
    Store& m_store;
};

} // namespace pw
