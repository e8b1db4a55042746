#include "constructions/constructions_panel.h"
#include "constructions/derivations_panel.h"
#include "graphs/diagram_view.h"
#include "panels/automaton_panel.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QSlider>
#include <QTest>
#include <QTreeWidget>

namespace pw::test {
namespace {

using Played = ConstructionsPanel::Kind;

constexpr const char* dragonExpressions = "E -> E + T | T\nT -> T * F | F\nF -> ( E ) | id\n";

void startPlaying(Driver& driver, Played kind) {
    driver.open("sums.bnf", dragonExpressions, "id * id + id");
    driver.present<ConstructionsPanel>().choose(kind);
    driver.settle();
}

} // namespace

class ConstructionsPanelTest : public QObject {
    Q_OBJECT

private slots:
    static void playsFollowSetsOnTheRunsControls() {
        Driver driver;
        startPlaying(driver, Played::Follow);
        const uint32_t placeInRun = driver.workspace().playback().position();
        QCOMPARE(driver.column("constructionSheet", 4), (QStringList{"", "", ""}));
        driver.trigger("step-forward");
        QVERIFY(driver.text("constructionReason").startsWith("E is the start symbol"));
        driver.trigger("to-end");
        QCOMPARE(driver.column("constructionSheet", 4), (QStringList{"$ + )", "+ $ * )", "+ * $ )"}));
        driver.find<QSlider>("timeline").setValue(2);
        driver.trigger("step-back");
        QCOMPARE(driver.column("constructionSheet", 4), (QStringList{"$", "", ""}));
        driver.find<QComboBox>("speed").setCurrentIndex(4);
        driver.trigger("play");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.find<QAction>("step-forward").isEnabled(), 60000);
        QCOMPARE(driver.workspace().playback().position(), placeInRun);
    }

    static void givesTheControlsBackToTheRun() {
        Driver driver;
        startPlaying(driver, Played::First);
        const Playback& run = driver.workspace().playback();
        driver.choose("played", 0);
        driver.trigger("step-back");
        QCOMPARE(run.position(), run.lastPosition() - 1);
        driver.choose("played", 1);
        driver.present<AutomatonPanel>();
        driver.trigger("to-start");
        QCOMPARE(run.position(), 0U);
        QVERIFY(driver.find<QComboBox>("played").isHidden());
    }

    static void growsTheAutomatonWithoutMovingAState() {
        Driver driver;
        startPlaying(driver, Played::Lr0States);
        const auto& view = driver.find<DiagramView>("constructionPicture0");
        driver.trigger("to-end");
        const std::vector<Diagram::Shape> last = view.diagram().shapes;
        QCOMPARE(last.size(), 12U);
        while (driver.find<QAction>("step-back").isEnabled()) {
            driver.trigger("step-back");
            for (size_t index = 0; const Diagram::Shape& shape : view.diagram().shapes) {
                QCOMPARE(shape.corner.x, last[index].corner.x);
                QCOMPARE(shape.corner.y, last[index++].corner.y);
            }
            QCOMPARE(std::ranges::count(view.diagram().shapes, true, &Diagram::Shape::isChanged),
                     view.diagram().shapes.empty() ? 0 : 1);
        }
    }

    static void followsAnEditAndStaysAtTheEnd() {
        Driver driver;
        startPlaying(driver, Played::SlrTable);
        driver.trigger("to-end");
        QCOMPARE(driver.column("constructionSheet", 1).mid(1, 2), (QStringList{"s6", "r2"}));
        driver.grammarEditor().insertPlainText("E -> E E\n");
        driver.settle();
        QVERIFY(driver.text("constructionReason").contains("the grammar is not SLR(1)"));
    }

    static void playsATypedExpressionOrAToken() {
        Driver driver;
        startPlaying(driver, Played::MinimalDfa);
        const auto& minimal = driver.find<DiagramView>("constructionPicture1");
        driver.trigger("to-end");
        QCOMPARE(labelsOf(minimal), (QStringList{"→ A", "B", "D", "E"}));
        driver.find<QLineEdit>("typedExpression").setText("a(b");
        driver.settle();
        QVERIFY(driver.text("constructionMessage").startsWith("At character 2"));
        driver.choose("expressionSubject", driver.find<QComboBox>("expressionSubject").findText("id"));
        driver.trigger("to-end");
        QCOMPARE(minimal.diagram().shapes.size(), 3U);
    }

    static void savesAPageForEachStep() {
        Driver driver;
        startPlaying(driver, Played::Dfa);
        QTimer::singleShot(0, &driver.window(), [&] {
            auto* dialog = driver.window().findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>()->setText(driver.path("steps.pdf"));
            static_cast<QDialog*>(dialog)->accept();
        });
        driver.find<QAbstractButton>("constructionPdf").click();
        QCOMPARE(driver.read("steps.pdf").count("/Type /Page\n"),
                 driver.find<QSlider>("timeline").maximum() + 1);
    }

    static void derivesTheInputAndParsesAnExample() {
        Driver driver;
        driver.open("sums.bnf", dragonExpressions);
        driver.typeInput("id * id");
        auto& panel = driver.present<DerivationsPanel>();
        panel.choose(DerivationsPanel::Mode::Rightmost);
        driver.settle();
        QCOMPARE(driver.column("derivationSheet", 4), (QStringList{"", "T", "T * F", "T * id", "F", "id"}));
        driver.typeInput("id *");
        QVERIFY(driver.text("derivationMessage").contains("has an error"));
        driver.trigger("save");
        panel.choose(DerivationsPanel::Mode::Examples);
        driver.settle();
        auto& list = driver.find<QTreeWidget>("sentences");
        list.setCurrentItem(list.topLevelItem(1));
        QTest::keyClick(&list, Qt::Key_Return);
        driver.settle();
        QCOMPARE(driver.inputEditor().toPlainText(), "( id )");
    }

    static void comparesWithAFileAndWithAKeptVersion() {
        Driver driver;
        driver.open("sums.bnf", dragonExpressions);
        driver.present<DerivationsPanel>().compareWithFile(
            driver.write("flat.bnf", "E -> E + E | E * E | id\n"));
        driver.settle();
        QCOMPARE(driver.column("sentences", 0), QStringList{"( id )"});
        driver.find<QAbstractButton>("keepVersion").click();
        driver.settle();
        QCOMPARE(driver.text("sentenceSummary"),
                 "Up to length 20, the two grammars have the same sentences.");
        driver.grammarEditor().insertPlainText("E -> - E\n");
        driver.settle();
        QCOMPARE(driver.column("sentences", 0), QStringList{"- id"});
    }
};

PW_TEST(ConstructionsPanelTest)

} // namespace pw::test

#include "constructions_panel_test.moc"
