#include "base/limits.h"
#include "driver.h"
#include "editor/completer.h"
#include "editor/text_pane.h"
#include "graphs/diagram_view.h"
#include "rewriting/rewrites_panel.h"
#include "rewriting/rules_panel.h"
#include "support/grammars.h"
#include "support/test_main.h"
#include "testing/tests_panel.h"

#include <QComboBox>
#include <QFile>
#include <QLineEdit>
#include <QTest>
#include <QToolButton>

namespace pw::test {

class RewritingTest : public QObject {
    Q_OBJECT

    static QByteArray example(const QString& name) {
        return QByteArray::fromStdString(fileText(PARSEWRIGHT_SOURCE_DIR "/resources/examples/" + name));
    }

    static RulesPanel& openCalculator(Driver& driver, const QByteArray& input) {
        driver.write("calc.fold", example("calc.fold"));
        driver.open("calc.pwg", example("calc.pwg"), input);
        driver.present<RewritesPanel>();
        return driver.present<RulesPanel>();
    }

    /// The labels, with a star after those that are marked as changed.
    static QString shown(Driver& driver, const char* side) {
        const DiagramView& view = driver.find<DiagramView>(side);
        QStringList labels = labelsOf(view);
        for (qsizetype shape = 0; shape < labels.size(); ++shape) {
            labels[shape] += view.diagram().shapes[shape].isChanged ? "*" : "";
        }
        return labels.join(' ');
    }

    static QString firstProblem(Driver& driver) {
        const QListWidget& list = driver.find<QListWidget>("ruleProblems");
        return list.count() > 0 ? list.item(0)->text() : QString();
    }

private slots:
    void showsAPassLiveAsAnythingIsEdited() {
        Driver driver;
        RulesPanel& rules = openCalculator(driver, "1 + 2 - 4");
        QCOMPARE(shown(driver, "treeBefore"), "Sub Add* Num Num Num 4 1 2");
        QCOMPARE(shown(driver, "treeAfter"), "Sub Num* Num \"3\"* 4");
        driver.typeInput("5 * 1");
        QCOMPARE(shown(driver, "treeAfter"), "Num* 5");
        rules.rewriting().document().replaceAll("pass p up { Num(n) -> n; }");
        driver.settle();
        QCOMPARE(shown(driver, "treeAfter"), "Mul 5* 1*");
        driver.session().grammar().replaceAll(example("calc.pwg").replace("Num(n)", "Lit(n)").toStdString());
        driver.settle();
        QVERIFY(firstProblem(driver).contains("builds a node Num"));
        QVERIFY(driver.find<QWidget>("staleRules").isVisible());
    }

    void continuesTheTimeline() {
        Driver driver;
        RulesPanel& rules = openCalculator(driver, "(1 + 2 + 3) * 1");
        Playback& playback = driver.workspace().playback();
        QCOMPARE(playback.position(), playback.lastStep() + 4);
        QCOMPARE(driver.text("sentence"), "The passes have ended.");
        playback.seek(playback.lastStep());
        driver.trigger("step-forward");
        driver.trigger("step-forward");
        driver.settle();
        QCOMPARE(driver.text("sentence"),
                 "In the pass simplify, the rule Add(Num(a), Num(b)) rewrites Add to Num.");
        QCOMPARE(driver.text("rewriteDetails"), "a = \"3\"  ·  b = \"3\"");
        QCOMPARE(shown(driver, "treeAfter"), "Mul Num* Num \"6\"* 1");
        QVERIFY(markedTexts(rules.pane().editor()).join("").startsWith("Add(Num(a), Num(b))"));
        driver.trigger("step-back");
        driver.settle();
        QCOMPARE(driver.text("rewriteDetails"), "a = \"1\"  ·  b = \"2\"");
        driver.trigger("step-back");
        driver.trigger("step-back");
        QCOMPARE(playback.position(), playback.lastStep() - 1);
    }

    void stopsAtABreakpointOnARuleInBothDirections() {
        Driver driver;
        RulesPanel& rules = openCalculator(driver, "(1 + 2) * 1 + 4");
        Playback& playback = driver.workspace().playback();
        driver.clickText(rules.pane().editor(), "  ", "Mul");
        driver.trigger("toggleRuleBreakpoint");
        driver.trigger("run-back");
        QCOMPARE(playback.epilogueStep(), 1U);
        driver.trigger("run-back");
        QCOMPARE(playback.position(), 0U);
        driver.trigger("run-forward");
        QCOMPARE(playback.epilogueStep(), 1U);
        driver.trigger("run-forward");
        QVERIFY(playback.isAtVeryEnd());
    }

    void saysWhyARuleDidNotFire() {
        Driver driver;
        RulesPanel& rules = openCalculator(driver, "f() * (1 + 1)");
        clickShape(driver.find<DiagramView>("treeBefore"), 0);
        driver.settle();
        QCOMPARE(driver.text("rewriteDetails"),
                 "The pattern matches Mul(Call(\"f\", []), Num(\"2\")), but the guard int(n) == 1 is false.");
        QVERIFY(markedTexts(rules.pane().editor()).contains("int(n) == 1"));
        driver.choose("whyNotRule", 0);
        QVERIFY(driver.text("rewriteDetails").startsWith("The pattern Add(Num(a), Num(b)) does not match"));
    }

    void reportsAnErrorOfTheRun() {
        Driver driver;
        openCalculator(driver, "1 / 0");
        QCOMPARE(firstProblem(driver), "In the input:  division by zero");
        driver.trigger("to-start");
        driver.trigger("to-error");
        QCOMPARE(driver.text("sentence"), "The rules stop with an error: division by zero");
    }

    void saysWhyTheRulesBesideAGrammarCannotBeRead() {
        Driver driver;
        QVERIFY(QFile::resize(driver.write("calc.fold", "pass"), qint64{limits::rulesBytes} + 1));
        driver.open("calc.pwg", example("calc.pwg"), "1");
        driver.present<RulesPanel>();
        QVERIFY(!driver.find<QWidget>("callResult").isHidden());
        QVERIFY(driver.text("callResult").contains("calc.fold"));
    }

    void completesAndFixesNewRules() {
        Driver driver;
        driver.open("calc.pwg", example("calc.pwg"), "f()");
        RulesPanel& rules = driver.present<RulesPanel>();
        CodeEditor& editor = rules.pane().editor();
        editor.setFocus();
        QTest::keyClicks(&editor, "pass p up { Cal(f, _) -> ");
        driver.settle();
        QTest::keyClicks(&editor, "dele");
        QTRY_VERIFY(editor.findChild<Completer*>()->isVisible());
        QTest::keyClick(&editor, Qt::Key_Tab);
        QTest::keyClicks(&editor, "; }");
        driver.settle();
        driver.find<QToolButton>("fixRules").click();
        driver.settle();
        QCOMPARE(rules.rewriting().document().bytes(), "pass p up { Call(f, _) -> delete; }");
        QCOMPARE(rules.rewriting().document().name(), "calc.fold");
        QVERIFY(driver.workspace().unsavedDocuments().contains(&rules.rewriting().document()));
    }

    void showsEmittedCodeAsText() {
        Driver driver;
        driver.write("tiny.fold", example("tiny.fold"));

        driver.open("tiny.pwg", example("tiny.pwg"), "print 1 + 2, 4;");
        driver.present<RewritesPanel>();
        driver.choose("pass", 5);
        QCOMPARE(driver.find<QPlainTextEdit>("textAfter").toPlainText(),
                 "  push 3\n  print\n  push 4\n  print\n  halt");
    }

    void runsTheTestsOnTheRulesAsTheyAreTyped() {
        Driver driver;
        driver.write("calc.pwtest", example("calc.pwtest"));
        RulesPanel& rules = openCalculator(driver, "1");
        const KeptTests& tests = driver.present<TestsPanel>().tests();
        QCOMPARE(tests.report()->passedCount(), tests.report()->results.size());
        rules.rewriting().document().replaceAll(
            example("calc.fold").replace("int(a) + int(b)", "int(a) - int(b)").toStdString());
        driver.settle();
        QVERIFY(tests.report()->passedCount() < tests.report()->results.size());
    }

    void callsAFunction() {
        Driver driver;
        RulesPanel& rules = openCalculator(driver, "1");
        rules.rewriting().document().replaceAll(example("words.fold").toStdString());
        auto& line = driver.find<QLineEdit>("callLine");
        QTest::keyClicks(&line, "sumAcc(10, range(4))");
        driver.settle();
        QCOMPARE(driver.text("callResult"), "= 16");
        QTest::keyClicks(&line, " / 0");
        driver.settle();
        QCOMPARE(driver.text("callResult"), "Error: division by zero");
    }
};

PW_TEST(RewritingTest)

} // namespace pw::test

#include "rewriting_test.moc"
