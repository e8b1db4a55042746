#include "driver.h"
#include "support/test_main.h"
#include "teaching/classes_panel.h"
#include "teaching/moves_panel.h"
#include "views/tables_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QTreeView>

namespace pw::test {
namespace {

const QByteArray sumsAndProducts = "# from the slides\nE -> E + T | T\nT -> T * F | F\nF -> ( E ) | id\n";

void awaitPreview(Driver& driver) {
    QTRY_VERIFY_WITH_TIMEOUT(driver.text("transformOutcome") != u"Working…", 60000);
}

} // namespace

class TextbookTest : public QObject {
    Q_OBJECT

private slots:
    static void aGrammarPastedIntoANewTabIsReadAsATextbooks() {
        Driver driver;
        driver.trigger("new");
        for (const QString& text : {u"S -> aSb | ε"_qs, u"S → a S b\n  | λ"_qs,
                                    u"<s> ::= a <s> b | epsilon"_qs, u"S' -> S\nS -> a S b |"_qs}) {
            QApplication::clipboard()->setText(text);
            driver.grammarEditor().selectAll();
            driver.grammarEditor().paste();
            driver.typeInput(u"aabb"_qs);
            QCOMPARE(driver.session().grammar().name(), u"untitled.bnf");
            QVERIFY(!driver.session().isStale() && !driver.session().results()->run.error);
            driver.session().grammar().history().undo();
            driver.settle();
            QCOMPARE(driver.session().grammar().name(), u"untitled.pwg");
        }
    }

    static void tablesAndMovesLookAsInTheBook() {
        Driver driver;
        driver.open("g.bnf", sumsAndProducts, "id * id + id");
        driver.session().setAlgorithm(Algorithm::Slr);
        driver.present<TablesPanel>();
        QCOMPARE(driver.column("table", 5).join(u','), u",acc,r2,r4,,r6,,,,r1,r3,r5");
        driver.present<MovesPanel>();
        QCOMPARE(driver.column("moves", 4).size(), 14);
        auto& moves = driver.find<QTreeView>("moves");
        QCOMPARE(moves.currentIndex().row(), 13);
        moves.setCurrentIndex(moves.model()->index(4, 0));
        driver.settle();
        const Playback& playback = driver.workspace().playback();
        QCOMPARE(indexOf(playback.results()->run.timeline[playback.step()].state), 5U);
        QCOMPARE(moves.currentIndex().row(), 4);
    }

    static void thePanelClassifiesAndCompares() {
        Driver driver;
        driver.open("g.bnf", "S -> L = R | R\nL -> * R | id\nR -> L\n");
        driver.trigger("classify");
        driver.settle();
        QCOMPARE(driver.column("classes", 1).join(u','), u"no,no,no,yes,yes");
        QCOMPARE(driver.text("classSummary"), u"The grammar is LALR(1), LR(1).");
        QVERIFY(driver.column("classReasons", 0).at(0).endsWith(u"= is in FOLLOW(R)"));

        driver.session().grammar().replaceAll("S -> C C\nC -> c C | d\n");
        driver.settle();
        QCOMPARE(driver.column("classes", 2).join(u','), u",7,7,7,10");
        driver.trigger("compareMethods");
        driver.settle();
        QCOMPARE(driver.column("classes", 0), (QStringList{"3, 6", "4, 7", "8, 9"}));
        QCOMPARE(driver.column("firstStates", 0), (QStringList{"LR(1) state 3", "LR(1) state 6"}));

        driver.session().grammar().replaceAll("S");
        driver.settle();
        QVERIFY(driver.column("classes", 0).isEmpty() && driver.text("classSummary").startsWith(u"Mend"));
    }

    static void aTransformationIsPreviewedAndUndoneInOneStep() {
        Driver driver;
        driver.open("g.bnf", sumsAndProducts);
        driver.trigger("commandPalette");
        driver.pick(u"left recursion"_qs);
        QTRY_VERIFY(driver.window().findChild<QDialog*>(u"transformDialog"_qs) != nullptr);
        awaitPreview(driver);
        const QString diff = driver.find<QPlainTextEdit>("transformDiff").toPlainText();
        QVERIFY(diff.contains(u"- E -> E + T | T\n+ E -> T E'\n"));
        QCOMPARE(driver.grammarText(), sumsAndProducts);
        driver.find<QPushButton>("applyTransformation").click();
        QCOMPARE(driver.grammarText(), "# from the slides\nE -> T E'\nE' -> + T E' | ε\nT -> F T'\n"
                                       "T' -> * F T' | ε\nF -> ( E ) | id\n");
        driver.session().grammar().history().undo();
        QCOMPARE(driver.grammarText(), sumsAndProducts);
    }

    static void aRefusalSaysWhy() {
        Driver driver;
        driver.open("g.ebnf", "s ::= 'a'+");
        driver.trigger("transform-ebnf");
        awaitPreview(driver);
        QVERIFY(!driver.find<QPushButton>("applyTransformation").isEnabled());
        QVERIFY(driver.column("transformRemarks", 0).at(0).contains(u"convert"));
    }
};

PW_TEST(TextbookTest)

} // namespace pw::test

#include "textbook_test.moc"
