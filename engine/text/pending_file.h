#pragma once

#include "text/text_file.h"

#include <memory>

class QSaveFile;

namespace pw {

/// A file's new text, written in full beside it. Unless it is committed, the file stays as it was.
class PendingFile {
public:
    /// Throws `FileError`.
    PendingFile(const QString& path, std::string_view text, MarkedEncoding encoding = {});
    ~PendingFile();
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;

    /// Throws `FileError`.
    void commit();

private:
    std::unique_ptr<QSaveFile> m_file;
};

} // namespace pw
