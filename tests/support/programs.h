#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace pw::test {

struct Finished {
    /// -1 if the program did not start, or crashed.
    int status;
    QString out;
    QString error;

    bool operator==(const Finished&) const = default;
};

/// A temporary folder to write files and run programs in.
class Workspace {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Makes the file's folder too, and returns its path.
    QString write(const QString& name, std::string_view bytes) const;
    Finished run(const QString& program, const QStringList& arguments, const QByteArray& input = {}) const;

private:
    QTemporaryDir m_folder;
};

bool isInstalled(const QString& program);

} // namespace pw::test
