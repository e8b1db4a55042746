#pragma once

#include "shell/workspace_state.h"

#include <QHash>
#include <QLockFile>
#include <QTimer>

namespace pw {

class Store;
class WorkspaceTabs;

/// Soon after any change, stores what each grammar remembers, and a copy of all unsaved work in case of a
/// crash.
class WorkKeeper : public QObject {
    Q_OBJECT

public:
    WorkKeeper(Store& store, WorkspaceTabs& tabs);

    /// What was remembered with a grammar's file. It has no documents if nothing was.
    WorkspaceState recall(const QString& grammarPath);
    void keep();
    /// For when the user has saved or given up all changes, and the window closes.
    void finish();
    /// Hands over the unsaved work of each window that ended without closing.
    void recover(const std::function<void(const WorkspaceState&)>& reopen);

private:
    void watch(Workspace* workspace);
    void schedule();

    Store& m_store;
    WorkspaceTabs& m_tabs;
    QString m_recoveryName;
    /// Tells other instances that this one's work is not theirs to recover.
    QLockFile m_lock;
    QTimer m_delay;
    QHash<QString, WorkspaceState> m_remembered;
    std::vector<WorkspaceState> m_unsaved;
};

} // namespace pw
