#pragma once

#include <QDir>
#include <QJsonObject>
#include <QSettings>
#include <QThreadPool>

#include <functional>

namespace pw {

/// Everything that the workbench keeps between runs, in one folder. What another format wrote is not read.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(const QString& folder);

    const QDir& folder() const { return m_folder; }
    QSettings& settings() { return m_settings; }

    /// Newest first.
    QStringList recentGrammars() const;
    void noteRecent(const QString& path);
    void clearRecent();

    /// Empty if the file is absent, damaged or of another format.
    QJsonObject read(const QString& name);
    /// Makes the record and writes it in the background, after all that was asked for before.
    void write(const QString& name, std::function<QJsonObject()> makeRecord);
    void remove(const QString& name);
    /// Waits for the writes. False if the last one failed.
    bool flush();

signals:
    void recentChanged();
    void writeFailed(const QString& reason);

private:
    QDir m_folder;
    QSettings m_settings;
    std::atomic<bool> m_isWritten = true;
    QThreadPool m_writer;
};

} // namespace pw
