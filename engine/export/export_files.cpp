#include "export/export.h"
#include "export/templates.h"
#include "text/pending_file.h"
#include "text/qt_strings.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

#include <deque>

namespace pw {

std::vector<QString> foreignFiles(const std::vector<SourceFile>& files, const QString& directory) {
    std::vector<QString> foreign;
    for (const SourceFile& one : files) {
        QFile file(QDir(directory).filePath(toQString(one.name)));
        if (file.exists() && !(file.open(QIODevice::ReadOnly) && file.read(200).contains(generatedMark))) {
            foreign.push_back(file.fileName());
        }
    }
    return foreign;
}

void writeExport(const std::vector<SourceFile>& files, const QString& directory) {
    // A full disk must not leave a new source beside an old header.
    std::deque<PendingFile> written;
    for (const SourceFile& file : files) {
        const QFileInfo target(QDir(directory), toQString(file.name));
        if (!QDir().mkpath(target.path())) {
            throw FileError{QCoreApplication::translate("Files", "cannot make the folder %1")
                                .arg(QDir::toNativeSeparators(target.path()))};
        }
        written.emplace_back(target.filePath(), file.text);
    }
    for (PendingFile& file : written) {
        file.commit();
    }
}

} // namespace pw
