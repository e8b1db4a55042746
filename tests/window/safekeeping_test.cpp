#include "panels/notice.h"
#include "shell/workspace_tabs.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QPushButton>
#include <QTest>

namespace pw::test {
namespace {

QStringList recoveryFiles(Driver& driver) {
    return driver.window().store().folder().entryList({u"unsaved-*.json"_qs}, QDir::Files);
}

void typeAndWaitForTheCopy(Driver& driver) {
    QTest::keyClick(&driver.grammarEditor(), 'T');
    QTRY_COMPARE(recoveryFiles(driver).size(), 1);
}

} // namespace

class SafekeepingTest : public QObject {
    Q_OBJECT

private slots:
    static void unsavedWorkSurvivesACrash() {
        Driver driver;
        driver.open("g.bnf", "\xEF\xBB\xBFS -> a\r\n# \xFF\r\n");
        typeAndWaitForTheCopy(driver);
        driver.restart(false);
        driver.restart(false);
        QVERIFY(driver.find<Notice>("recovered").isVisible());
        QVERIFY(driver.window().isWindowModified());
        driver.trigger("save");
        QCOMPARE(driver.read("g.bnf"), "\xEF\xBB\xBFTS -> a\r\n# \xFF\r\n");
        QTRY_COMPARE(recoveryFiles(driver).size(), 0);
    }

    static void everyTabComesBackAfterACrash() {
        Driver driver;
        driver.open("saved.bnf", "S -> a");
        driver.open("g.bnf", "S -> b");
        typeAndWaitForTheCopy(driver);
        QTRY_COMPARE(driver.window().store().settings().value("open").toStringList().size(), 2);
        driver.restart(false);
        QCOMPARE(driver.window().tabs().workspaces().size(), 2);
        QVERIFY(driver.window().tabs().find(driver.path("saved.bnf")) != nullptr);
        QCOMPARE(driver.grammarText(), "TS -> b");
    }

    static void recoveredWorkDoesNotOverwriteANewerFile() {
        Driver driver;
        driver.open("g.bnf", "S -> a");
        typeAndWaitForTheCopy(driver);
        driver.write("g.bnf", "S -> theirs");
        driver.restart(false);
        QTRY_VERIFY(driver.find<Notice>("grammarChangedOnDisk").isVisible());
        QCOMPARE(driver.grammarText(), "TS -> a");
    }

    static void discardedWorkStaysDiscarded() {
        Driver driver;
        driver.open("g.bnf", "S -> a");
        typeAndWaitForTheCopy(driver);
        driver.willAnswer(QMessageBox::Discard);
        driver.restart();
        QCOMPARE(driver.grammarText(), "S -> a");
    }

    static void leavesTheWorkOfALiveWindowAlone() {
        Driver driver;
        typeAndWaitForTheCopy(driver);
        MainWindow second(driver.window().store().folder().path());
        second.recover();
        QVERIFY(!second.isWindowModified());
        QCOMPARE(recoveryFiles(driver).size(), 1);
    }

    static void leavesAnotherFormatsRecordAlone() {
        Driver driver;
        writeTextFile(driver.window().store().folder().filePath(u"unsaved-1.json"_qs),
                      "{\"format\": 2, \"grammars\": [{\"documents\": [{\"name\": \"new.pwg\"}]}]}");
        driver.restart();
        QCOMPARE(driver.session().grammar().name(), u"calc.pwg");
        QCOMPARE(recoveryFiles(driver).size(), 1);
    }

    static void reloadsAnUntouchedFileHoweverItIsWritten() {
        Driver driver;
        driver.open("g.bnf", "S -> a", "b");
        driver.write("g.bnf", "S -> b");
        QTRY_COMPARE(driver.grammarText(), "S -> b");
        writeTextFile(driver.path("g.bnf"), "T -> b");
        QTRY_COMPARE(driver.grammarText(), "T -> b");
        QVERIFY(!driver.window().isWindowModified());
        QVERIFY(QFile::remove(driver.path("g.bnf")));
        QTRY_VERIFY(driver.window().isWindowModified());
        driver.write("g.bnf", "U -> b");
        QTRY_COMPARE(driver.grammarEditor().toPlainText(), u"U -> b");
    }

    static void asksWhenBothHaveChangedTheFile() {
        Driver driver;
        driver.open("g.bnf", "S -> a");
        QTest::keyClick(&driver.grammarEditor(), 'T');
        auto& question = driver.find<Notice>("grammarChangedOnDisk");
        driver.write("g.bnf", "S -> b");
        QTRY_VERIFY(question.isVisible());
        question.findChildren<QPushButton*>().front()->click();
        QCOMPARE(driver.grammarText(), "S -> b");
        driver.session().grammar().history().undo();
        QCOMPARE(driver.grammarText(), "TS -> a");

        driver.write("g.bnf", "S -> c");
        QTRY_VERIFY(question.isVisible());
        question.findChildren<QPushButton*>().back()->click();
        driver.trigger("save");
        QCOMPARE(driver.read("g.bnf"), "TS -> a");
        QCOMPARE(driver.messages(), QStringList());
    }

    static void saveAsksBeforeReplacingAnotherProgramsChange() {
        Driver driver;
        driver.open("g.bnf", "S -> a");
        QTest::keyClick(&driver.grammarEditor(), 'T');
        driver.write("g.bnf", "S -> b");
        driver.willAnswer(QMessageBox::Cancel);
        driver.trigger("save");
        QCOMPARE(driver.read("g.bnf"), "S -> b");
        driver.willAnswer(QMessageBox::Yes);
        driver.trigger("save");
        QCOMPARE(driver.read("g.bnf"), "TS -> a");
    }
};

PW_TEST(SafekeepingTest)

} // namespace pw::test

#include "safekeeping_test.moc"
