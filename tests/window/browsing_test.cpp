#include "graphs/diagram_view.h"
#include "graphs/path_bar.h"
#include "panels/automaton_panel.h"
#include "support/grammars.h"
#include "support/test_main.h"
#include "views/diagrams_panel.h"
#include "window/driver.h"

#include <QTest>
#include <QToolButton>

namespace pw::test {
namespace {

constexpr const char* nested = "%token ID /[a-z]+/\n%skip / +/\n"
                               "all : 'begin' stmt 'end' ;\n"
                               "stmt : 'put' value ';' | 'get' ID ;\n"
                               "value : ID | '[' value ']' ;\n";

void search(Driver& driver, const QString& words) {
    driver.pick(words);
    QTRY_VERIFY_WITH_TIMEOUT(driver.window().findChild<QWidget*>(u"picker"_qs) == nullptr, 60'000);
    // The choice is queued, and the picker may have gone first.
    QCoreApplication::processEvents();
    driver.settle();
}

/// The labels of its edges, or else the names of its stops.
QString pathOf(Driver& driver, const char* bar) {
    QStringList parts;
    for (const Waypoint& stop : driver.find<PathBar>(bar).path()) {
        parts << QString::fromStdString(stop.label.empty() ? stop.name : stop.label);
    }
    return parts.join(u' ');
}

void clickHandle(Driver& driver, DiagramView& view, qsizetype index) {
    const Diagram::Shape shape = view.diagram().shapes.at(index);
    QVERIFY(shape.handle != Handle::None);
    view.frame(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.mapFromScene(shape.corner.x + shape.width - 12, shape.corner.y + 12));
    driver.settle();
}

void editGrammar(Driver& driver, std::string_view old, std::string text) {
    const auto begin = static_cast<uint32_t>(driver.session().grammar().bytes().find(old));
    driver.session().grammar().replace({begin, begin + static_cast<uint32_t>(old.size())}, std::move(text));
    driver.settle();
}

} // namespace

class BrowsingTest : public QObject {
    Q_OBJECT

private slots:
    static void aStateIsFoundExpandedAndKept() {
        Driver driver;
        driver.open("g.pwg", nested);
        driver.choose("automatonMode", int(AutomatonPanel::Mode::Nearby));
        AutomatonPanel& panel = driver.workspace().automatonPanel();
        driver.trigger("findState");
        search(driver, u"'['"_qs);
        QVERIFY(pathOf(driver, "statePath").startsWith(u"0 'begin' 'put' '['"));
        emit driver.find<PathBar>("statePath").linkActivated(u"1"_qs);
        QTRY_COMPARE(pathOf(driver, "statePath"), u"0 'begin'");

        const qsizetype closed = labelsOf(panel.view()).size();
        clickHandle(driver, panel.view(), 2);
        const qsizetype opened = labelsOf(panel.view()).size();
        QVERIFY(opened > closed && labelsOf(panel.view())[2].startsWith(u"State "));
        editGrammar(driver, "all :", "all : 'a' 'b' 'c' |");
        QCOMPARE(labelsOf(panel.view()).size(), opened);
        editGrammar(driver, "'end'", "'stop' 'now'");
        QCOMPARE(pathOf(driver, "statePath"), u"0 'begin'");
        clickHandle(driver, panel.view(), 2);
        QCOMPARE(labelsOf(panel.view()).size(), closed);

        driver.trigger("findState");
        search(driver, u"1"_qs);
        QCOMPARE(indexOf(panel.selectedState()), 1);
    }

    static void aDecisionIsFoundExpandedAndKept() {
        Driver driver;
        driver.open("g.pwg", nested);
        driver.session().setAlgorithm(Algorithm::Ll);
        driver.settle();
        DiagramView& view = driver.workspace().automatonPanel().view();
        driver.trigger("findState");
        search(driver, u"'put'"_qs);
        QCOMPARE(pathOf(driver, "rulePath"), u"all stmt");
        clickHandle(driver, view, labelsOf(view).indexOf(u"value"));
        QVERIFY(labelsOf(view).contains(u"'['"));
        editGrammar(driver, "'begin'", "'begin' 'a' 'b'");
        QVERIFY(labelsOf(view).front() == u"stmt" && labelsOf(view).contains(u"'['"));
        QCOMPARE(labelsOf(view).value(view.selectedShape().value_or(0)), u"'put'");
    }

    static void aLexersStateIsFoundExpandedAndKept() {
        Driver driver;
        driver.open("g.pwg", nested);
        driver.present<DiagramsPanel>();
        driver.choose("diagramKind", 2);
        driver.find<QToolButton>("diagramSearch").click();
        search(driver, u"begin"_qs);
        QVERIFY(pathOf(driver, "diagramPath").endsWith(u" b e g i n"));
        editGrammar(driver, "all :", "all : 'aardvark' |");
        QVERIFY(pathOf(driver, "diagramPath").endsWith(u" b e g i n"));
        auto& view = driver.find<DiagramView>("diagram");
        const qsizetype closed = labelsOf(view).size();
        clickHandle(driver, view, 1);
        QCOMPARE(labelsOf(view).size(), closed + 1);
    }

    static void everyNeighbourhoodOfALargeAutomatonFits() {
        PW_NEED_CORPUS();
        Driver driver;
        QVERIFY(driver.window().files().openGrammar(corpusPath(u"yacc/postgres.y"_qs)));
        driver.settle();
        AutomatonPanel& panel = driver.workspace().automatonPanel();
        for (uint32_t state = 0; state < lrOf(*driver.session().parser()).resolution.stateCount;
             state += 331) {
            panel.select(StateId{state});
            driver.settle();
            const DiagramView& view = panel.view();
            QVERIFY2(view.diagram().width * view.zoom() <= view.viewport()->width() &&
                         view.diagram().height * view.zoom() <= view.viewport()->height(),
                     qPrintable(QString::number(state)));
        }
        driver.trigger("findState");
        search(driver, u"VACUUM opt_full"_qs);
        QVERIFY(pathOf(driver, "statePath").startsWith(u"0 VACUUM"));
    }
};

PW_TEST(BrowsingTest)

} // namespace pw::test

#include "browsing_test.moc"
