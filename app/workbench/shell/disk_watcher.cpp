#include "shell/disk_watcher.h"

#include "look/icons.h"
#include "session/document.h"

#include <QFileInfo>
#include <QPushButton>

namespace pw {

DiskWatcher::DiskWatcher(Document& document, QFileSystemWatcher& files, uint32_t maximumBytes)
    : Notice(document.objectName() + u"ChangedOnDisk"_qs), m_document(document), m_files(files),
      m_maximumBytes(maximumBytes) {
    // A program that writes in several steps gets time to finish.
    constexpr int quietMs = 100;
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(quietMs);
    hide();
    connect(&m_quiet, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&files, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        if (path == m_document.path()) {
            m_quiet.start();
        }
    });
    // A file that is removed or replaced is no longer watched, so its folder tells of its return.
    connect(&files, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_files.files().contains(m_document.path())) {
            m_quiet.start();
        }
    });
    connect(&document, &Document::savedChanged, this, [this] {
        m_reading.cancel();
        m_theirs = {};
        hide();
        watch();
    });
    connect(addButton(tr("Reload")), &QPushButton::clicked, this, [this] { m_document.reload(m_theirs); });
    connect(addButton(tr("Keep Mine")), &QPushButton::clicked, this,
            [this] { m_document.overrule(m_theirs.text); });
}

void DiskWatcher::check() {
    if (m_document.path().isEmpty()) {
        return;
    }
    watch();
    m_reading.start([this, path = m_document.path()](const Cancellation&) -> JobRunner::Delivery {
        try {
            if (QFileInfo(path).isFile()) {
                return
                    [this, file = readTextFile(path, m_maximumBytes)]() mutable { compare(std::move(file)); };
            }
        } catch (const FileError&) { // NOLINT(bugprone-empty-catch): as good as gone.
        }
        // The document is now the only copy.
        return [this] { m_document.history().resetClean(); };
    });
}

void DiskWatcher::watch() {
    if (const QFileInfo file(m_document.path()); file.isFile()) {
        m_files.addPaths({file.filePath(), file.path()});
    }
}

void DiskWatcher::compare(TextFile file) {
    const bool hasChanges = m_document.bytes() != *m_document.saved();
    if (!hasChanges || file.text == m_document.bytes()) {
        m_document.reload(file);
    } else if (file.text == *m_document.saved()) {
        hide();
    } else {
        m_theirs = std::move(file);
        setMessage(severityIcon(Severity::Warning),
                   tr("Another program changed %1, and so have you. Undo brings yours back after a reload.")
                       .arg(m_document.name()));
    }
}

} // namespace pw
