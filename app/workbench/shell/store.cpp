#include "shell/store.h"

#include "text/text_file.h"

#include <QJsonDocument>

namespace pw {
namespace {

constexpr int format = 1;
constexpr QStringView formatKey = u"format";
constexpr const char* recentKey = "recent";

} // namespace

Store::Store(const QString& folder)
    : m_folder(folder), m_settings(m_folder.filePath(u"settings.ini"_qs), QSettings::IniFormat) {
    m_folder.mkpath(u"."_qs);
    // It holds copies of the user's texts.
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    m_settings.beginGroup(u"format-%1"_qs.arg(format));
    m_writer.setMaxThreadCount(1);
}

QStringList Store::recentGrammars() const {
    return m_settings.value(recentKey).toStringList();
}

void Store::noteRecent(const QString& path) {
    constexpr int mostRecent = 10;
    QStringList paths = recentGrammars();
    paths.removeAll(path);
    paths.prepend(path);
    m_settings.setValue(recentKey, paths.mid(0, mostRecent));
    emit recentChanged();
}

void Store::clearRecent() {
    m_settings.remove(recentKey);
    emit recentChanged();
}

QJsonObject Store::read(const QString& name) {
    flush();
    QFile file(m_folder.filePath(name));
    const QJsonObject record =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    return record[formatKey] == format ? record : QJsonObject();
}

void Store::write(const QString& name, std::function<QJsonObject()> makeRecord) {
    m_writer.start([this, path = m_folder.filePath(name), makeRecord = std::move(makeRecord)] {
        QJsonObject record = makeRecord();
        record[formatKey] = format;
        QDir().mkpath(QFileInfo(path).path());
        try {
            writeTextFile(path, QJsonDocument(record).toJson().toStdString());
            m_isWritten = true;
        } catch (const FileError& error) {
            m_isWritten = false;
            emit writeFailed(error.message);
        }
    });
}

void Store::remove(const QString& name) {
    m_writer.start([path = m_folder.filePath(name)] { QFile::remove(path); });
}

bool Store::flush() {
    m_writer.waitForDone();
    return m_isWritten;
}

} // namespace pw
