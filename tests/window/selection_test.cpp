#include "graphs/diagram_view.h"
#include "panels/automaton_panel.h"
#include "panels/tree_panel.h"
#include "session/selector.h"
#include "shell/examples.h"
#include "support/test_main.h"
#include "views/diagrams_panel.h"
#include "views/outline_panel.h"
#include "views/tables_panel.h"
#include "views/tokens_panel.h"
#include "window/driver.h"

#include <QTableView>
#include <QTest>
#include <QTreeView>

namespace pw::test {
namespace {

constexpr const char* statements = "%token ID /[a-z]+/\n%skip / +/\n"
                                   "all : stmt+ ;\n"
                                   "stmt : 'let' ID '=' value ';' | 'put' value ';' ;\n"
                                   "value : ID | '[' value ']' ;\n";

void openStatements(Driver& driver, Algorithm algorithm) {
    driver.open("g.pwg", statements, "let a = bb; put [cc]; let d = e;");
    driver.session().setAlgorithm(algorithm);
    driver.settle();
}

const Selection& selection(Driver& driver) {
    return driver.session().selector().selectionFor(driver.session().parser().get());
}

QString selectedLabel(const DiagramView& view) {
    return view.selectedShape() ? labelsOf(view).value(*view.selectedShape()) : QString();
}

QString currentText(Driver& driver, const char* view, int column) {
    return driver.find<QAbstractItemView>(view).currentIndex().siblingAtColumn(column).data().toString();
}

void addBothMachines() {
    QTest::addColumn<Algorithm>("algorithm");
    QTest::newRow("LR") << Algorithm::Lalr;
    QTest::newRow("GLR") << Algorithm::Glr;
    QTest::newRow("LL") << Algorithm::Ll;
    QTest::newRow("PEG") << Algorithm::Peg;
}

} // namespace

class SelectionTest : public QObject {
    Q_OBJECT

private slots:
    static void aClickInTheInputSelectsEverywhere_data() { addBothMachines(); }

    static void aClickInTheInputSelectsEverywhere() {
        QFETCH(Algorithm, algorithm);
        Driver driver;
        openStatements(driver, algorithm);
        driver.clickText(driver.inputEditor(), "[", "cc");
        QCOMPARE(selection(driver).grammar.size(), 1);
        QCOMPARE(selection(driver).grammar.front().begin, driver.grammarText().indexOf("ID | '['"));
        QVERIFY(markedTexts(driver.grammarEditor()).contains(u"ID"));
        QCOMPARE(selectedLabel(driver.workspace().treePanel().view()), u"cc");
        const bool isLr = driver.session().compilation()->lr.has_value();
        QCOMPARE(selectedLabel(driver.workspace().automatonPanel().view()),
                 isLr ? u"State %1"_qs.arg(selection(driver).states.front()) : u"ID"_qs);

        driver.present<OutlinePanel>();
        QCOMPARE(currentText(driver, "treeOutline", 0), u"ID cc");
        driver.present<TokensPanel>();
        QCOMPARE(currentText(driver, "tokens", 2), u"cc");
        driver.present<TablesPanel>();
        QVERIFY(driver.text("tableStatus").endsWith(isLr ? u"value → • ID"_qs : u"predict ID"_qs));
        driver.present<DiagramsPanel>();
        QCOMPARE(labelsOf(driver.find<DiagramView>("diagram")).front(), u"value");
        QCOMPARE(selectedLabel(driver.find<DiagramView>("diagram")), u"ID");
        driver.choose("diagramKind", 2);
        driver.clickText(driver.inputEditor(), "", "put");
        QCOMPARE(driver.find<DiagramView>("diagram").diagram().shapes.front().texts.back().text, "'put'");
    }

    static void aClickInTheGrammarLightsWhatItMatched_data() { addBothMachines(); }

    static void aClickInTheGrammarLightsWhatItMatched() {
        QFETCH(Algorithm, algorithm);
        Driver driver;
        openStatements(driver, algorithm);
        driver.clickText(driver.grammarEditor(), "'let' ", "ID");
        QCOMPARE(markedTexts(driver.inputEditor()).join(u' '), u"a d");
        driver.clickText(driver.grammarEditor(), "'put' ", "value");
        QCOMPARE(markedTexts(driver.inputEditor()).join(u' '), u"[cc]");
        QCOMPARE(selectedLabel(driver.workspace().treePanel().view()), u"value");
        driver.clickText(driver.grammarEditor(), "\n", "value");
        QCOMPARE(markedTexts(driver.inputEditor()).join(u' '), u"bb [cc] cc e");
        driver.clickText(driver.grammarEditor(), "%token ", "ID");
        QCOMPARE(markedTexts(driver.inputEditor()).join(u' '), u"a bb cc d e");

        QTest::keyClick(&driver.grammarEditor(), Qt::Key_End);
        QTest::keyClick(&driver.grammarEditor(), Qt::Key_Space);
        driver.settle();
        QCOMPARE(markedTexts(driver.inputEditor()), QStringList());
    }

    static void aCellLightsBothItsTexts_data() { addBothMachines(); }

    static void aCellLightsBothItsTexts() {
        QFETCH(Algorithm, algorithm);
        Driver driver;
        openStatements(driver, algorithm);
        driver.present<TablesPanel>();
        driver.clickText(driver.inputEditor(), "", "put");
        auto& table = driver.find<QTableView>("table");
        const QModelIndex cell = table.currentIndex();
        QCOMPARE(table.model()->headerData(cell.column(), Qt::Horizontal).toString(), u"'put'");
        driver.clickText(driver.inputEditor(), "", "bb");
        table.setCurrentIndex(cell);
        driver.settle();
        QCOMPARE(markedTexts(driver.inputEditor()), QStringList{u"put"_qs});
        QVERIFY(markedTexts(driver.grammarEditor()).front().startsWith(u"'put'"));
    }

    static void aNodeLightsItsAlternativeAndAnItemItsUses() {
        Driver driver;
        openStatements(driver, Algorithm::Lalr);
        DiagramView& tree = driver.workspace().treePanel().view();
        clickShape(tree, labelsOf(tree).indexOf(u"stmt") + 1);
        driver.settle();
        QCOMPARE(markedTexts(driver.grammarEditor()), QStringList{u"'put' value ';'"_qs});

        driver.clickText(driver.inputEditor(), "", "bb");
        driver.choose("automatonMode", int(AutomatonPanel::Mode::List));
        auto& list = driver.find<QTreeView>("stateList");
        list.setCurrentIndex(list.model()->index(driver.column("stateList", 0).indexOf(u"value → • ID"), 0));
        driver.settle();
        QCOMPARE(markedTexts(driver.inputEditor()).join(u' '), u"bb e");
    }

    static void aStepSelectsItsCellAndToken() {
        Driver driver;
        openStatements(driver, Algorithm::Lalr);
        driver.present<TablesPanel>();
        driver.present<TokensPanel>();
        driver.workspace().playback().seek(2);
        driver.settle();
        QVERIFY(driver.text("tableStatus").contains(u"stmt → • 'let'"));
        QCOMPARE(currentText(driver, "tokens", 2), u"let");
    }

    static void anErrorLightsWhatCouldHaveCome() {
        Driver driver;
        driver.open("g.pwg", statements, "put [a;");
        driver.trigger("to-error");
        driver.settle();
        QVERIFY(markedTexts(driver.grammarEditor()).contains(u"']'"));
    }

    static void aMatchThatWasGivenUpIsNotLit() {
        Driver driver;
        driver.open("g.pwg", "s : 'a' t 'x' | 'a' t 'y' ;\nt : 'b' ;\n", "aby");
        driver.session().setAlgorithm(Algorithm::Peg);
        driver.settle();
        driver.clickText(driver.grammarEditor(), "s : ", "'a'");
        QCOMPARE(markedTexts(driver.inputEditor()), QStringList());
        driver.clickText(driver.grammarEditor(), "t : ", "'b'");
        QCOMPARE(markedTexts(driver.inputEditor()), QStringList{u"b"_qs});
    }

    static void theTreeGoesToANodeFarDown() {
        Driver driver;
        driver.open("g.bnf", "S -> S a | bb\n", "bb" + " a"_qba.repeated(2000));
        driver.clickText(driver.inputEditor(), "", "bb");
        QCOMPARE(selectedLabel(driver.workspace().treePanel().view()), u"bb");
    }

    /// Each token leads to grammar text, which leads back to that token.
    static void everyFormatLinksBothWays() {
        Driver driver;
        for (const Example& example : examples()) {
            driver.window().files().openExample(example);
            driver.settle();
            const RunResults& results = *driver.session().results();
            const auto select = [&](const Pointing& pointing) {
                return selectionOf(results.parser->compilation(), results.run.timeline, pointing, {});
            };
            for (const Lexeme& token : results.parser->tokenize(*results.input).tokens) {
                if (token.span.size() > 0) {
                    const std::vector<Span> written =
                        select(InputPlace{{token.span.begin, token.span.begin}}).grammar;
                    QVERIFY2(!written.empty(), qPrintable(example.grammar));
                    const std::vector<Span> uses = select(GrammarPlace{written.front()}).input;
                    QVERIFY2(std::ranges::any_of(uses, [&](Span use) { return encloses(use, token.span); }),
                             qPrintable(u"%1 at %2"_qs.arg(example.grammar).arg(token.span.begin)));
                }
            }
        }
    }
};

PW_TEST(SelectionTest)

} // namespace pw::test

#include "selection_test.moc"
