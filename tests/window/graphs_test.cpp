#include "graphs/diagram_view.h"
#include "panels/automaton_panel.h"
#include "panels/tree_panel.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QComboBox>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>

#include <map>

namespace pw::test {
namespace {

QByteArray manyKeywords(int count) {
    QByteArray grammar = "S -> k0 end";
    for (int i = 1; i < count; ++i) {
        grammar += " | k" + QByteArray::number(i) + " end";
    }
    return grammar;
}

void setMode(Driver& driver, AutomatonPanel::Mode mode) {
    driver.find<QComboBox>("automatonMode").setCurrentIndex(int(mode));
    driver.settle();
}

} // namespace

class GraphsTest : public QObject {
    Q_OBJECT

private slots:
    static void browsesALargeAutomatonByNeighbours() {
        Driver driver;
        driver.open("many.bnf", manyKeywords(300));
        const AutomatonPanel& panel = driver.workspace().automatonPanel();
        const QStringList firstPage = labelsOf(panel.view());
        QVERIFY(firstPage.size() > 2 && firstPage.size() < 20);
        clickShape(panel.view(), firstPage.size() - 1);
        driver.settle();
        const QString neighbour = labelsOf(panel.view()).value(1);
        QVERIFY(!firstPage.contains(neighbour));

        clickShape(panel.view(), 1);
        driver.settle();
        QCOMPARE(labelsOf(panel.view()).first(2), (QStringList{u"State "_qs + neighbour, u"0"_qs}));
        driver.find<QSpinBox>("stateNumber").setValue(500);
        driver.settle();
        QCOMPARE(labelsOf(panel.view()).front(), u"State 500");
    }

    static void marksAConflictInWords() {
        Driver driver;
        driver.open("sum.bnf", "E -> E + E | n");
        AutomatonPanel& panel = driver.workspace().automatonPanel();
        setMode(driver, AutomatonPanel::Mode::Whole);
        panel.goToNextConflict();
        driver.settle();
        const Diagram::Shape& shape = panel.view().diagram().shapes.at(indexOf(panel.selectedState()));
        QCOMPARE(shape.figure, Figure::Alert);
        QVERIFY(shape.texts.back().text.find("shift/reduce conflict") != std::string::npos);
        setMode(driver, AutomatonPanel::Mode::List);
        QCOMPARE(driver.column("stateList", 1).front(), u"the parser shifts");
    }

    static void keepsItsStateWhenAnEditRenumbersIt() {
        Driver driver;
        driver.open("g.bnf", "S -> a b c d");
        setMode(driver, AutomatonPanel::Mode::List);
        driver.find<QSpinBox>("stateNumber").setValue(5);
        const QStringList before = driver.column("stateList", 0);
        QTest::keyClick(&driver.grammarEditor(), Qt::Key_End);
        QTest::keyClicks(&driver.grammarEditor(), u" | x y"_qs);
        driver.settle();
        QVERIFY(driver.find<QSpinBox>("stateNumber").value() != 5);
        QCOMPARE(driver.column("stateList", 0), before);
    }

    static void aTreeNodeLightsUpItsText() {
        Driver driver;
        driver.find<QComboBox>("treeKind").setCurrentIndex(int(TreeKind::Shaped));
        driver.settle();
        DiagramView& view = driver.workspace().treePanel().view();
        QCOMPARE(labelsOf(view).front(), u"Mul");
        clickShape(view, labelsOf(view).indexOf(u"Call"));
        QCOMPARE(markedTexts(driver.inputEditor()), QStringList{u"f(1, 2)"_qs});
    }

    static void opensAVeryDeepTreePieceByPiece() {
        Driver driver;
        driver.open("list.y", "%%\nlist: %empty | list 'x' ';';\n", "x;\n"_qba.repeated(76'000));
        DiagramView& view = driver.workspace().treePanel().view();
        const std::vector<Diagram::Shape>& shapes = view.diagram().shapes;
        QVERIFY(shapes.size() > 100 && shapes.size() <= 150);
        clickShape(view, std::ranges::find(shapes, Figure::Folded, &Diagram::Shape::figure) - shapes.begin());
        driver.settle();
        auto& back = driver.find<QToolButton>("treeBack");
        QVERIFY(back.isVisible());
        back.click();
        QVERIFY(!back.isVisible());
    }

    static void aLongChainShowsItsEnds() {
        Driver driver;
        driver.open("g.bnf", "A -> B\nB -> C\nC -> D\nD -> E\nE -> F\nF -> x\n", "x");
        DiagramView& view = driver.workspace().treePanel().view();
        QCOMPARE(labelsOf(view).join(u'|'), u"A|… 4 …|F|x");
        clickShape(view, 1);
        driver.settle();
        QCOMPARE(labelsOf(view).join(u'|'), u"A|B|C|D|E|F|x");
    }

    static void eachNodeStandsOverItsChildren() {
        Driver driver;
        driver.typeInput(u"f(1, g(2 * 3, 4), 5) * (6 + 7) - h(8)"_qs);
        const Diagram& tree = driver.workspace().treePanel().view().diagram();
        std::map<uint32_t, std::vector<double>> below;
        for (const Diagram::Link& link : tree.links) {
            below[link.from].push_back(link.curve.back().x - link.curve.front().x);
        }
        QVERIFY(below.size() > 10);
        for (const auto& [node, offsets] : below) {
            QVERIFY(std::ranges::is_sorted(offsets) && std::abs(offsets.front() + offsets.back()) < 0.01);
        }
    }

    static void aConflictLeadsToItsExplanation() {
        Driver driver;
        auto& explain = driver.find<QToolButton>("explainConflicts");
        QVERIFY(explain.isHidden());
        driver.open("sum.bnf", "E -> E + E | n");
        QVERIFY(driver.find<QToolButton>("explainConflicts").isVisible());
        driver.find<QToolButton>("explainConflicts").click();
        QTRY_VERIFY(!driver.workspace().automatonPanel().isVisible());
    }

    static void aPanelTakesAllTheRoomAndGivesItBack() {
        Driver driver;
        const AutomatonPanel& panel = driver.workspace().automatonPanel();
        const QSize size = panel.size();
        const QByteArray arrangement = driver.workspace().arrangement();
        for (const char* back : {"maximisePanel", "show-tree", "closePanel"}) {
            panel.view().setFocus();
            driver.trigger("maximisePanel");
            QTRY_VERIFY(panel.width() > 1300 && !driver.grammarEditor().isVisible());
            QCOMPARE(driver.workspace().arrangement().size(), arrangement.size());
            driver.trigger(back);
            QTRY_VERIFY(panel.size() == size && driver.grammarEditor().isVisible());
        }
    }

    static void worksFromTheKeyboard() {
        Driver driver;
        const AutomatonPanel& panel = driver.workspace().automatonPanel();
        DiagramView& view = panel.view();
        const double zoom = view.zoom();
        QTest::keyClicks(&view, u"++"_qs);
        QVERIFY(view.zoom() > zoom);
        QTest::keyClicks(&view, u"0  "_qs);
        QVERIFY(view.zoom() <= zoom);
        const QString neighbour = labelsOf(view).value(1);
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(indexOf(panel.selectedState()), neighbour.toUInt());
    }
};

PW_TEST(GraphsTest)

} // namespace pw::test

#include "graphs_test.moc"
