#include "export/export.h"
#include "export/templates.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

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
    for (const SourceFile& file : files) {
        const QFileInfo target(QDir(directory), toQString(file.name));
        if (!QDir().mkpath(target.path())) {
            throw FileError{QCoreApplication::translate("Files", "cannot make the folder %1")
                                .arg(QDir::toNativeSeparators(target.path()))};
        }
        writeTextFile(target.filePath(), file.text);
    }
}

} // namespace pw
