#include "support/grammars.h"
#include "support/programs.h"
#include "support/test_main.h"

#include <QDir>
#include <QTest>

namespace pw::test {

/// A limit on the size of files makes writes fail as a full disk does.
class FullDiskTest : public QObject {
    Q_OBJECT

    static Finished runWithRoom(const Workspace& folder, int blocks, const QString& arguments) {
        return folder.run(
            "sh", {"-c", QString("trap '' XFSZ; ulimit -f %1; exec \"$0\" %2").arg(blocks).arg(arguments),
                   PARSEWRIGHT_CLI});
    }

private slots:
    static void aSmallFileStaysAsItWas() {
        const Workspace folder;
        folder.write("g.pwg", "s : 'a' ;");
        const std::string tests = "grammar: g.pwg\n=== one\n| a\n--- tree\n  wrong\n";
        folder.write("g.pwtest", tests);
        const Finished finished = runWithRoom(folder, 0, "test g.pwtest --accept");
        QCOMPARE(finished.status, 2);
        QVERIFY2(finished.error.contains("cannot write g.pwtest"), qPrintable(finished.error));
        QCOMPARE(fileText(folder.path("g.pwtest")), tests);
    }

    static void anExportIsWrittenWholeOrNotAtAll() {
        const Workspace folder;
        folder.write("g.pwg", "s : 'a' ;");
        for (const int blocks : {0, 4, 40}) {
            QCOMPARE(runWithRoom(folder, blocks, "export g.pwg --target c -o out").status, 2);
            QCOMPARE(QDir(folder.path("out")).entryList(QDir::Files | QDir::Hidden), QStringList());
        }
    }

    static void lostOutputIsAnError() {
        const Workspace folder;
        folder.write("g.pwg", "s : 'a' ;");
        QCOMPARE(runWithRoom(folder, 0, "check g.pwg > out").status, 2);
    }
};

PW_TEST(FullDiskTest)

} // namespace pw::test

#include "full_disk_test.moc"
