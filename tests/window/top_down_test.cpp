#include "graphs/diagram_view.h"
#include "panels/automaton_panel.h"
#include "panels/notice.h"
#include "panels/stack_model.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>
#include <QTest>

namespace pw::test {
namespace {

constexpr const char* twoWays = "S -> A x | A y\nA -> a b\n";

void openUnderLl(Driver& driver, const QByteArray& grammar, const QByteArray& input) {
    driver.open("ways.bnf", grammar, input);
    driver.session().setAlgorithm(Algorithm::Ll);
    driver.settle();
}

void stepUntil(Driver& driver, QStringView start) {
    driver.trigger("to-start");
    while (!driver.text("sentence").startsWith(start) && driver.find<QAction>("step-forward").isEnabled()) {
        driver.trigger("step-forward");
    }
    driver.settle();
}

} // namespace

class TopDownTest : public QObject {
    Q_OBJECT

private slots:
    static void marksAConflictThatMoreLookaheadSettles() {
        Driver driver;
        openUnderLl(driver, twoWays, "a b y");
        const DiagramView& view = driver.workspace().automatonPanel().view();
        QCOMPARE(std::ranges::count(view.diagram().shapes, Figure::Alert, &Diagram::Shape::figure), 1);
        QVERIFY(driver.text("term").isEmpty());
        driver.find<QSpinBox>("lookaheadTokens").setValue(3);
        driver.settle();
        QCOMPARE(std::ranges::count(view.diagram().shapes, Figure::Alert, &Diagram::Shape::figure), 0);
        QVERIFY(!driver.text("term").isEmpty());
    }

    static void showsCallsAndWhatABacktrackGaveUp() {
        Driver driver;
        openUnderLl(driver, twoWays, "a b y");
        driver.find<QCheckBox>("backtracks").click();
        driver.settle();
        stepUntil(driver, u"match");
        QCOMPARE(driver.column("stack", StackModel::SymbolColumn),
                 (QStringList{u"A (on trial)"_qs, u"S"_qs}));
        QCOMPARE(markedTexts(driver.grammarEditor()), QStringList{u"a"_qs});
        QCOMPARE(driver.find<QComboBox>("programRule").currentText(), u"A");
        stepUntil(driver, u"backtrack");
        QVERIFY(markedTexts(driver.inputEditor()).contains(u"a b"));
        QCOMPARE(markedTexts(driver.grammarEditor()), QStringList{u"A"_qs});
    }

    static void aCallLeadsToItsRuleAndALargeRuleIsPaged() {
        QByteArray grammar = "S -> A x\nA -> k0";
        for (int word = 1; word < 300; ++word) {
            grammar += " | k" + QByteArray::number(word);
        }
        Driver driver;
        openUnderLl(driver, grammar, "k299 x");
        DiagramView& view = driver.workspace().automatonPanel().view();
        clickShape(view, labelsOf(view).indexOf(u"A"));
        driver.settle();
        QVERIFY(labelsOf(view).contains(u"1–12 of 300, more…"));
        stepUntil(driver, u"match");
        QVERIFY(labelsOf(view).front().contains(u"k299"));
    }

    static void marksTextLeftUnread() {
        Driver driver;
        driver.open("prefix.ebnf", "S ::= 'a'\n", "aaa");
        QVERIFY(!driver.text("term").isEmpty());
        QVERIFY(driver.find<Notice>("inputError").isVisible());
        QCOMPARE(markedTexts(driver.inputEditor()), QStringList{u"aa"_qs});
    }
};

PW_TEST(TopDownTest)

} // namespace pw::test

#include "top_down_test.moc"
