#include "shell/work_keeper.h"

#include "shell/store.h"
#include "shell/workspace.h"
#include "shell/workspace_tabs.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QUuid>

namespace pw {
namespace {

constexpr int delayMs = 500;

QString memoryName(const QString& grammarPath) {
    return u"grammars/%1.json"_qs.arg(
        QLatin1String(QCryptographicHash::hash(grammarPath.toUtf8(), QCryptographicHash::Sha1).toHex()));
}

QString lockPath(const Store& store, const QString& recoveryName) {
    return store.folder().filePath(recoveryName + u".lock"_qs);
}

} // namespace

WorkKeeper::WorkKeeper(Store& store, WorkspaceTabs& tabs)
    : m_store(store), m_tabs(tabs),
      m_recoveryName(u"unsaved-%1.json"_qs.arg(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(lockPath(store, m_recoveryName)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &WorkKeeper::keep);
    connect(&tabs, &WorkspaceTabs::added, this, &WorkKeeper::watch);
}

WorkspaceState WorkKeeper::recall(const QString& grammarPath) {
    return workspaceStateOf(m_store.read(memoryName(grammarPath)));
}

void WorkKeeper::keep() {
    std::vector<WorkspaceState> unsaved;
    for (Workspace* workspace : m_tabs.workspaces()) {
        const QString& path = workspace->session().grammar().path();
        const WorkspaceState state = stateOf(*workspace, Changes::Dropped);
        if (!path.isEmpty() && std::exchange(m_remembered[path], state) != state) {
            m_store.write(memoryName(path), [state] { return toJson(state); });
        }
        if (!workspace->unsavedDocuments().isEmpty()) {
            unsaved.push_back(stateOf(*workspace, Changes::Kept));
        }
    }
    if (std::exchange(m_unsaved, unsaved) == unsaved) {
        return;
    }
    if (unsaved.empty()) {
        m_store.remove(m_recoveryName);
        return;
    }
    if (!m_lock.isLocked()) {
        m_lock.tryLock(0);
    }
    m_store.write(m_recoveryName, [unsaved] {
        QJsonArray grammars;
        for (const WorkspaceState& state : unsaved) {
            grammars << toJson(state);
        }
        return QJsonObject{{u"grammars"_qs, grammars}};
    });
}

void WorkKeeper::finish() {
    keep();
    m_delay.stop();
    m_unsaved.clear();
    m_store.remove(m_recoveryName);
    m_store.flush();
}

void WorkKeeper::recover(const std::function<void(const WorkspaceState&)>& reopen) {
    for (const QString& name : m_store.folder().entryList({u"unsaved-*.json"_qs}, QDir::Files, QDir::Time)) {
        QLockFile owner(lockPath(m_store, name));
        // Only the end of its process frees a lock, however old it is.
        owner.setStaleLockTime(0);
        const QJsonArray grammars =
            owner.tryLock(0) ? m_store.read(name)[u"grammars"].toArray() : QJsonArray();
        for (const auto& grammar : grammars) {
            reopen(workspaceStateOf(grammar.toObject()));
        }
        keep();
        if (!grammars.isEmpty() && m_store.flush()) {
            m_store.remove(name);
            m_store.flush();
        }
    }
}

void WorkKeeper::watch(Workspace* workspace) {
    connect(&workspace->session(), &Session::activityChanged, this, &WorkKeeper::schedule);
    connect(&workspace->playback(), &Playback::breakpointsChanged, this, &WorkKeeper::schedule);
    for (const Document* document : workspace->documents()) {
        connect(document, &Document::changed, this, &WorkKeeper::schedule);
        connect(document, &Document::statusChanged, this, &WorkKeeper::schedule);
    }
}

void WorkKeeper::schedule() {
    // Not restarted, or steady typing would put it off for ever.
    if (!m_delay.isActive()) {
        m_delay.start();
    }
}

} // namespace pw
