#include "fuzz/subjects.h"
#include "support/test_main.h"

#include <QDir>
#include <QTest>

namespace pw::test {

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    static void isSound_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file :
             QDir(PARSEWRIGHT_SOURCE_DIR "/tests/fuzz/inputs").entryInfoList(QDir::Files)) {
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }

    /// A file's ending is its subject.
    static void isSound() {
        QFETCH(const QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(feed(QFileInfo(path).suffix().toStdString(), file.readAll().toStdString()));
    }
};

PW_TEST(FindingsTest)

} // namespace pw::test

#include "findings_test.moc"
