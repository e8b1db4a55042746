#include "conflicts/conflicts_panel.h"
#include "driver.h"
#include "shell/examples.h"
#include "shell/store.h"
#include "support/test_main.h"
#include "testing/tests_panel.h"

#include <QFile>
#include <QPushButton>
#include <QTest>
#include <QTreeView>

namespace pw::test {

class TestsPanelTest : public QObject {
    Q_OBJECT

    static constexpr auto grammar = "s : 'a' r=s -> A(r) | 'b' -> B() | 'c' -> C() ;\n";
    static constexpr auto tests = "grammar: g.pwg\n=== one\n| a a b\n--- tree\n  A(A(B()))\n";

    static Document& documentOf(Driver& driver) {
        return driver.workspace().panel<TestsPanel>().tests().document();
    }
    static QByteArray textOf(Driver& driver) {
        return QByteArray::fromStdString(*documentOf(driver).snapshot());
    }
    static QString verdictsOf(Driver& driver) { return driver.column("testResults", 1).join(' '); }

    static void open(Driver& driver, const QByteArray& input = "c") {
        driver.open("g.pwg", grammar, input);
        driver.workspace().panel<TestsPanel>().present();
        driver.settle();
    }

    static void trigger(Driver& driver, const char* action) {
        driver.trigger(action);
        driver.settle();
    }

    static void click(Driver& driver, const char* name) {
        driver.find<QPushButton>(name).click();
        driver.settle();
    }

private slots:
    void anEditOfTheGrammarFailsATestWhoseOutputIsThenAccepted() {
        Driver driver;
        driver.write("g.pwtest", tests);
        open(driver);
        QCOMPARE(verdictsOf(driver), "passes untested");
        QVERIFY(markedTexts(driver.grammarEditor()).contains("'c' -> C()"));

        driver.session().grammar().replaceAll(QByteArray(grammar).replace("B()", "Bee()").toStdString());
        driver.settle();
        QCOMPARE(verdictsOf(driver), "fails untested");
        const QString diff = driver.find<QPlainTextEdit>("testDiff").toPlainText().simplified();
        QVERIFY2(diff.contains("- A(B()) + A(Bee())"), qPrintable(diff));

        click(driver, "openTest");
        QCOMPARE(driver.session().input().bytes(), "a a b");
        QVERIFY(driver.session().input().path().isEmpty());
        QCOMPARE(
            driver.workspace().playback().results()->run.timeline[driver.workspace().playback().step()].span,
            (Span{4, 5}));

        click(driver, "acceptOutput");
        QCOMPARE(verdictsOf(driver), "passes untested");
        trigger(driver, "save");
        QCOMPARE(driver.read("g.pwtest"), QByteArray(tests).replace("B()", "Bee()"));
    }

    void keptAndGeneratedTestsAreSavedBesideTheGrammar() {
        Driver driver;
        open(driver, "a c \r\n");
        QVERIFY(!markedTexts(driver.grammarEditor()).contains("'b' -> B()"));
        driver.trigger("keepInput");
        trigger(driver, "generateTests");
        QCOMPARE(verdictsOf(driver).count("passes"), driver.column("testResults", 1).size());
        QVERIFY(driver.text("testSummary").contains("3 of 3 productions"));
        trigger(driver, "save");
        QVERIFY(driver.read("g.pwtest").startsWith("grammar: g.pwg\n\n=== "));
        QVERIFY(driver.read("g.pwtest").contains("=== a c\n\"a c \\r\"\n|\n--- tree\n  A(C())\n"));
        QCOMPARE(driver.messages(), QStringList());
    }

    void theTestsOfAnotherGrammarAreLeftAlone() {
        Driver driver;
        driver.write("g.pwtest", "grammar: g.y\n===\n| x");
        open(driver);
        QCOMPARE(textOf(driver), "");
        trigger(driver, "keepInput");
        trigger(driver, "save");
        QCOMPARE(driver.read("g.pwtest"), "grammar: g.y\n===\n| x");
        QVERIFY(driver.read("g.pwg.pwtest").contains("C()"));
    }

    void aConflictsExampleBecomesATest() {
        Driver driver;
        driver.open("g.y", "%%\ne: e '+' e | 'n';\n", "n");
        driver.workspace().panel<ConflictsPanel>().present();
        driver.settle();
        click(driver, "firstReadingKeep");
        QVERIFY2(textOf(driver).contains("\n| n+n+n\n--- tree\n"), textOf(driver));
        QCOMPARE(verdictsOf(driver), "passes");
        driver.session().grammar().replace({0, 0}, "%left '+'\n");
        driver.settle();
        QCOMPARE(verdictsOf(driver), "fails");
    }

    void testsAreWatchedAndRecovered() {
        Driver driver;
        driver.write("g.pwtest", tests);
        open(driver);
        const QByteArray more = tests + QByteArray("=== two\n| c\n");
        driver.write("g.pwtest", more);
        QTRY_COMPARE(verdictsOf(driver), "passes passes");
        trigger(driver, "keepInput");
        const QByteArray unsaved = textOf(driver);
        QTRY_VERIFY(!driver.window().store().folder().entryList({"unsaved-*.json"}).isEmpty());
        driver.restart(false);
        driver.settle();
        QCOMPARE(textOf(driver), unsaved);
        QCOMPARE(verdictsOf(driver), "passes passes passes");
        QCOMPARE(driver.read("g.pwtest"), more);
    }

    void aTestFileOpensWithItsGrammar() {
        Driver driver;
        driver.write("g.pwg", grammar);
        driver.window().files().openFiles({driver.write("other.pwtest", tests)});
        driver.settle();
        QCOMPARE(driver.grammarText(), grammar);
        QCOMPARE(verdictsOf(driver), "passes untested");
    }

    void examplesComeWithTestsThatPass() {
        Driver driver;
        for (const Example& example : examples()) {
            driver.window().files().openExample(example);
            driver.settle();
            const QStringList verdicts = driver.column("testResults", 1);
            QVERIFY2(!verdicts.isEmpty() && verdicts.count("passes") == verdicts.size(),
                     qPrintable(example.grammar));
            QVERIFY(!driver.workspace().isModified());
        }
    }
};

PW_TEST(TestsPanelTest)

} // namespace pw::test

#include "tests_panel_test.moc"
