#include "graphs/diagram_view.h"
#include "panels/automaton_panel.h"
#include "panels/notice.h"
#include "panels/stack_panel.h"
#include "panels/tree_panel.h"
#include "shell/examples.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QComboBox>
#include <QListView>
#include <QPushButton>
#include <QSlider>
#include <QTest>
#include <QTextBlock>
#include <QToolButton>

namespace pw::test {
namespace {

constexpr const char* sums = "%token N /[0-9]+/\n%skip / +/\n%left '+'\n"
                             "e : l=e '+' r=e -> Add(l, r)\n  | n=N -> Num(n)\n  ;\n";

/// Everything that the window says about the current step.
QStringList sight(Driver& driver) {
    driver.settle();
    return QStringList{driver.text("sentence"), driver.text("lookahead"),
                       QString::number(indexOf(driver.workspace().automatonPanel().selectedState()))} +
           driver.column("stack", StackModel::SymbolColumn) + markedTexts(driver.inputEditor()) +
           labelsOf(driver.workspace().treePanel().view());
}

} // namespace

class WorkflowTest : public QObject {
    Q_OBJECT

private slots:
    static void opensOnAWorkingExample() {
        Driver driver;
        QCOMPARE(driver.text("term"), uR"(Mul(Call("f", [Num("1"), Num("2")]), Num("3")))");
        QVERIFY(labelsOf(driver.workspace().automatonPanel().view()).contains(u"State 0"));
        QVERIFY(labelsOf(driver.workspace().treePanel().view()).contains(u"*"));
    }

    static void everyExampleParsesItsInput() {
        Driver driver;
        for (const Example& example : examples()) {
            driver.window().files().openExample(example);
            driver.settle();
            QVERIFY2(!driver.text("term").isEmpty(), qPrintable(example.grammar));
            QCOMPARE(driver.column("problems", 0).isEmpty(), example.grammar != u"dangling-else.pwg");
        }
        driver.trigger("new");
        driver.typeInput(u"a b"_qs);
        QCOMPARE(driver.text("term"), uR"(Names(["a", "b"]))");
    }

    static void opensEditsAndSteps() {
        Driver driver;
        driver.open("sums.pwg", sums, "1 + 2");
        QCOMPARE(driver.text("term"), uR"(Add(Num("1"), Num("2")))");

        QVERIFY(driver.grammarEditor().find(u"Add"_qs));
        QTest::keyClicks(&driver.grammarEditor(), u"Plus"_qs);
        QTest::keyClick(&driver.inputEditor(), Qt::Key_End);
        QTest::keyClicks(&driver.inputEditor(), u"5"_qs);
        driver.settle();
        QCOMPARE(driver.text("term"), uR"(Plus(Num("1"), Num("25")))");

        QTest::keyClick(&driver.window(), Qt::Key_F7, Qt::ShiftModifier);
        QCOMPARE(driver.column("stack", StackModel::StateColumn), QStringList{u"0"_qs});
        QTest::keyClick(&driver.window(), Qt::Key_F8);
        QCOMPARE(driver.text("lookahead"), u"lookahead N");
        QCOMPARE(markedTexts(driver.inputEditor()), (QStringList{u"1"_qs, u" + 25"_qs}));
        QTest::keyClick(&driver.window(), Qt::Key_F8);
        driver.settle();
        QCOMPARE(driver.column("stack", StackModel::SymbolColumn), (QStringList{u"N"_qs, {}}));
        QCOMPARE(labelsOf(driver.workspace().treePanel().view()), QStringList{u"1"_qs});
        QCOMPARE(QString::number(indexOf(driver.workspace().automatonPanel().selectedState())),
                 driver.column("stack", StackModel::StateColumn).front());
    }

    static void aStepLooksTheSameFromEitherDirection() {
        Driver driver;
        driver.open("sums.pwg", sums, "1 + 2");
        driver.trigger("to-start");
        QList<QStringList> sights{sight(driver)};
        while (driver.find<QAction>("step-forward").isEnabled()) {
            driver.trigger("step-forward");
            sights << sight(driver);
        }
        QVERIFY(sights.size() > 10);
        for (; !sights.isEmpty(); driver.trigger("step-back")) {
            QCOMPARE(sight(driver), sights.takeLast());
        }
    }

    static void playsToTheEndAndPauses() {
        Driver driver;
        const Playback& playback = driver.workspace().playback();
        driver.trigger("play");
        QVERIFY(playback.isPlaying());
        QCOMPARE(playback.step(), 0U);
        driver.find<QSlider>("timeline").setValue(5);
        QVERIFY(!playback.isPlaying());
        QCOMPARE(playback.step(), 5U);

        auto& speed = driver.find<QComboBox>("speed");
        speed.setCurrentIndex(speed.count() - 1);
        driver.trigger("play");
        QTRY_VERIFY_WITH_TIMEOUT(!playback.isPlaying(), 60'000);
        QVERIFY(playback.isAtEnd());
    }

    static void showsAnInputErrorInPlace() {
        Driver driver;
        driver.open("sums.pwg", sums, "1 + + 2");
        const QString message = driver.find<Notice>("inputError").message();
        QVERIFY2(message.startsWith(u"1:5: ") && message.contains(u'N'), qPrintable(message));
        QCOMPARE(markedTexts(driver.inputEditor()).first(), u"+"_qs);
        driver.typeInput(u"1"_qs);
        QVERIFY(!driver.find<Notice>("inputError").isVisible());
        QVERIFY(markedTexts(driver.inputEditor()).isEmpty());
    }

    static void keepsTheLastGoodResultWhileBroken() {
        Driver driver;
        driver.open("sums.pwg", sums, "1");
        QTest::keyClicks(&driver.grammarEditor(), u"?? "_qs);
        driver.settle();
        QVERIFY(driver.find<Notice>("staleNotice").isVisible());
        QVERIFY(!markedTexts(driver.grammarEditor()).isEmpty());
        driver.typeInput(u"7"_qs);
        QCOMPARE(driver.text("term"), uR"(Num("7"))");

        QTest::keyClick(&driver.grammarEditor(), Qt::Key_Z, Qt::ControlModifier);
        driver.settle();
        QVERIFY(!driver.find<Notice>("staleNotice").isVisible());

        driver.open("other.pwg", "??");
        QVERIFY(labelsOf(driver.workspace().automatonPanel().view()).isEmpty());
        QVERIFY(driver.text("term").isEmpty());
    }

    static void aProblemLeadsToItsPlaceAndItsFix() {
        Driver driver;
        driver.open("typo.pwg", "// 😀\nstart : nunber ;\nnumber : '1' ;\n", "1");
        auto& list = driver.find<QListView>("problems");
        QTRY_VERIFY(list.visualRect(list.model()->index(0, 0)).isValid());
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(0, 0)).center());
        QCOMPARE(driver.grammarEditor().textCursor().blockNumber(), 1);
        QCOMPARE(driver.grammarEditor().textCursor().positionInBlock(), 8);
        driver.find<QToolButton>("fix").click();
        driver.settle();
        QVERIFY(driver.session().grammar().bytes().find("start : number ;") != std::string::npos);
        QCOMPARE(list.model()->rowCount(), 0);
    }

    static void choosesAlgorithmAndStartRule() {
        Driver driver;
        driver.open("two.bnf", "S -> a T\nT -> b\n", "b");
        QVERIFY(driver.find<Notice>("inputError").isVisible());
        QTest::keyClick(&driver.find<QComboBox>("startRule"), Qt::Key_End);
        for (const AlgorithmName& name : algorithmNames) {
            QTest::keyClick(&driver.find<QComboBox>("algorithm"), Qt::Key_Down);
            driver.settle();
            QCOMPARE(driver.session().compilation()->method.algorithm, name.algorithm);
            QVERIFY2(!driver.session().isStale(), name.option.data());
            QCOMPARE(driver.text("term"), uR"(T("b"))");
            driver.trigger("step-back");
        }
    }

    static void coloursEveryFormat() {
        Driver driver;
        for (const Example& example : examples()) {
            driver.window().files().openExample(example);
            QTRY_VERIFY(!driver.grammarEditor().document()->firstBlock().layout()->formats().isEmpty());
        }
    }
};

PW_TEST(WorkflowTest)

} // namespace pw::test

#include "workflow_test.moc"
