#include "conflicts/conflicts_panel.h"
#include "driver.h"
#include "graphs/diagram_view.h"
#include "panels/stack_model.h"
#include "support/test_main.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

namespace pw::test {

class ConflictsPanelTest : public QObject {
    Q_OBJECT

    static constexpr auto danglingElse = "%token IF ELSE\n%%\ns: IF s | IF s ELSE s | IF 'y' IF | 'x';\n";

    static void open(Driver& driver, const char* name, const QByteArray& grammar) {
        driver.open(name, grammar, "x");
        driver.workspace().panel<ConflictsPanel>().present();
        driver.settle();
    }

    static void click(Driver& driver, const char* name, qsizetype position = 0) {
        QTest::mouseClick(driver.window().findChildren<QPushButton*>(name).at(position), Qt::LeftButton);
        driver.settle();
    }

    static QStringList rowsOf(Driver& driver, const char* name) {
        QStringList rows;
        for (QTreeWidgetItemIterator item(&driver.find<QTreeWidget>(name)); *item != nullptr; ++item) {
            rows << (*item)->text(0);
        }
        return rows;
    }

    static void choose(Driver& driver, const char* name, const QString& text) {
        driver.find<QComboBox>(name).setCurrentText(text);
        driver.settle();
    }

private slots:
    void showsBothTreesOfAnAmbiguity() {
        Driver driver;
        open(driver, "g.y", danglingElse);
        QCOMPARE(rowsOf(driver, "conflictGroups"),
                 QStringList{"a dangling ELSE can belong to an inner or an outer s → IF s"});
        QCOMPARE(driver.text("conflictVerdict"), "The grammar is ambiguous: one input has two trees.");
        QCOMPARE(labelsOf(driver.find<DiagramView>("firstReadingTree")).join(' '), "s IF s IF s ELSE s");
        const auto linksFromRoot = [&](const char* name) {
            return std::ranges::count(driver.find<DiagramView>(name).diagram().links, 0U,
                                      &Diagram::Link::from);
        };
        QCOMPARE(linksFromRoot("firstReadingTree"), 2);
        QCOMPARE(linksFromRoot("secondReadingTree"), 4);
    }

    void aFixIsOneEditAndItsChangesAreListed() {
        Driver driver;
        open(driver, "g.y", danglingElse);
        driver.find<QTabWidget>("conflictTabs").setCurrentIndex(1);
        QVERIFY(driver.text("fixEffects").startsWith("The parser does on every input what it does now."));
        click(driver, "applyFix");
        QVERIFY(driver.session().grammar().bytes().find("IF s %prec NO_ELSE") != std::string_view::npos);
        QCOMPARE(driver.text("conflictsMessage"), "There are no conflicts under LALR(1).");
        QCOMPARE(rowsOf(driver, "conflictChanges"),
                 QStringList({"Last change removed 1", "shift/reduce on ELSE: s → IF s"}));

        driver.session().grammar().history().undo();
        driver.settle();
        QCOMPARE(driver.session().grammar().bytes(), danglingElse);
        QCOMPARE(rowsOf(driver, "conflictChanges").first(), "Last change added 1");
    }

    void aFixCanLookFurtherAhead() {
        Driver driver;
        open(driver, "g.bnf", "S -> P y c | Q y d\nP -> x\nQ -> x\n");
        driver.find<QTabWidget>("conflictTabs").setCurrentIndex(1);
        click(driver, "applyFix");
        QCOMPARE(driver.text("conflictsMessage"), "There are no conflicts under IELR(2).");
    }

    void anExampleRunsToItsConflictAndGoesEitherWay() {
        Driver driver;
        open(driver, "g.y",
             "%%\ns: x 'a' | y 'b';\nx: 'a' x 'b' | 'a' 'b';\ny: 'a' y 'b' 'b' | 'a' 'b' 'b';\n");
        click(driver, "secondReadingOpen");
        QCOMPARE(driver.session().input().bytes(), "aabba");
        Playback& playback = driver.workspace().playback();
        const Timeline& timeline = playback.results()->run.timeline;
        QCOMPARE(timeline[playback.step()].state,
                 driver.session().compilation()->lr->resolution.conflicts.at(0).state);
        QCOMPARE(timeline[timeline.lookaheadAfter(playback.step()).value()].span.begin, 3U);
        const uint32_t decision = playback.step() + 1;

        click(driver, "takeAction", 0);
        QCOMPARE(driver.text("tryoutOutcome"), "A syntax error follows: unexpected 'a'; expected 'b'");
        click(driver, "takeAction", 1);
        QCOMPARE(driver.text("tryoutOutcome"),
                 R"(The input is accepted, as s(x("a", x("a", "b"), "b"), "a"))");
        QCOMPARE(driver.text("term"), R"(s(x("a", x("a", "b"), "b"), "a"))");
        playback.seek(decision);
        driver.settle();
        QVERIFY(driver.text("sentence").contains(QRegularExpression("reduce x → 'a' 'b'.*was chosen")));
        QCOMPARE(driver.column("stack", StackModel::SymbolColumn), (QStringList{"x", "'a'", {}}));

        // Once the input has been another, the parser makes its own choices on this one too.
        driver.session().input().history().undo();
        driver.settle();
        QVERIFY(driver.session().input().bytes().empty());
        driver.session().input().history().redo();
        driver.settle();
        QVERIFY(playback.results()->run.error);
    }

    void neverSavesAnExampleOverTheInputsFile() {
        Driver driver;
        driver.open("g.y", "%%\ne: e '+' e | 'n';\n", "n");
        driver.present<ConflictsPanel>();
        click(driver, "firstReadingOpen");
        QCOMPARE(driver.session().input().bytes(), "n+n+n");
        QVERIFY(driver.session().input().path().isEmpty());
        QVERIFY(!driver.session().results()->run.error);
    }

    void keepsItsExplanationWhileTheGrammarIsBroken() {
        Driver driver;
        open(driver, "g.pwg", "e : e '+' e | 'n' ;\n");
        driver.session().grammar().replaceAll("e : e '+' e | ( ;");
        driver.settle();
        QVERIFY(driver.session().isStale() && driver.find<QWidget>("conflictVerdict").isVisible());
    }

    void undoesAFixThatSetsTheAlgorithm() {
        Driver driver;
        open(driver, "g.bnf", "S -> A a b | B a c\nA -> x\nB -> x\n");
        click(driver, "applyFix");
        QCOMPARE(driver.session().lookahead(), 2U);
        driver.session().grammar().history().undo();
        QVERIFY(!driver.session().lookahead());
    }

    void explainsPrecedenceAndSets() {
        Driver driver;
        open(driver, "g.pwg", "%left '<b>'\ne : e '<b>' e | t ;\nt : 'x' ;\n");
        choose(driver, "conflictsPage", "What precedence decided");
        QCOMPARE(rowsOf(driver, "precedenceDecisions").last(),
                 "e → e '<b>' e is reduced before '<b>', to group to the left");
        choose(driver, "conflictsPage", "Why a token is in a set");
        choose(driver, "whySet", "FOLLOW of");
        choose(driver, "whySubject", "t");
        choose(driver, "whyToken", "'<b>'");
        QCOMPARE(rowsOf(driver, "whyReasons"), QStringList({"what follows e follows t, which ends e → t",
                                                            "'<b>' follows e, in e → e '<b>' e"}));
        choose(driver, "whySet", "Lookahead in");
        driver.find<QSpinBox>("whyState").setValue(1);
        driver.settle();
        QCOMPARE(driver.find<QComboBox>("whySubject").currentText(), "t → 'x' •");
        QCOMPARE(rowsOf(driver, "whyReasons").size(), 2);
    }
};

PW_TEST(ConflictsPanelTest)

} // namespace pw::test

#include "conflicts_test.moc"
