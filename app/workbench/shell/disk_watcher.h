#pragma once

#include "panels/notice.h"
#include "session/job_runner.h"
#include "text/text_file.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace pw {

class Document;

/// Reloads a document when another program changes its file. If the user has changed it too, this strip
/// shows and asks which to keep.
class DiskWatcher : public Notice {
    Q_OBJECT

public:
    /// Watchers share `files`, because the system allows only a few.
    DiskWatcher(Document& document, QFileSystemWatcher& files, uint32_t maximumBytes);

    void check();

private:
    void watch();
    void compare(TextFile file);

    Document& m_document;
    QFileSystemWatcher& m_files;
    uint32_t m_maximumBytes;
    /// What the file held when the user was asked.
    TextFile m_theirs;
    QTimer m_quiet;
    JobRunner m_reading;
};

} // namespace pw
