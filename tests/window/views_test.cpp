#include "graphs/diagram_view.h"
#include "panels/automaton_panel.h"
#include "support/grammars.h"
#include "support/test_main.h"
#include "views/diagrams_panel.h"
#include "views/outline_panel.h"
#include "views/tables_panel.h"
#include "views/tokens_panel.h"
#include "window/driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>
#include <QToolButton>
#include <QTreeView>

#include <cgraph.h>

namespace pw::test {
namespace {

/// Grammars 4.1 and 4.28 of Aho, Lam, Sethi and Ullman, whose tables the book gives.
constexpr const char* leftRecursive = "E -> E + T | T\nT -> T * F | F\nF -> ( E ) | id\n";
constexpr const char* predictive = "E -> T X\nX -> + T X | ε\nT -> F Y\nY -> * F Y | ε\nF -> ( E ) | id\n";
constexpr const char* ambiguous = "E -> E + E | id\n";

void filter(Driver& driver, const char* box, const QString& words) {
    driver.find<QLineEdit>(box).setText(words);
    driver.settle();
}

QTableView& openTable(Driver& driver, const char* grammar, Algorithm algorithm) {
    driver.open("g.bnf", grammar);
    driver.session().setAlgorithm(algorithm);
    driver.present<TablesPanel>();
    return driver.find<QTableView>("table");
}

/// As `heading: column=cell, …`, without the empty cells.
QString rowOf(const QTableView& view, int row) {
    const QAbstractItemModel& model = *view.model();
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column) {
        if (const QString text = model.index(row, column).data().toString(); !text.isEmpty()) {
            cells << model.headerData(column, Qt::Horizontal).toString() + u'=' + text;
        }
    }
    return model.headerData(row, Qt::Vertical).toString() + u": "_qs + cells.join(u", "_qs);
}

QStringList childrenOf(const QTreeView& view, const QModelIndex& parent) {
    QStringList texts;
    for (int row = 0; row < view.model()->rowCount(parent); ++row) {
        texts << view.model()->index(row, 0, parent).data().toString();
    }
    return texts;
}

QModelIndex descend(const QTreeView& view, std::initializer_list<int> rows) {
    QModelIndex index;
    for (const int row : rows) {
        index = view.model()->index(row, 0, index);
    }
    return index;
}

void verifyApart(const Diagram& diagram) {
    QList<QRectF> boxes;
    for (const Diagram::Shape& shape : diagram.shapes) {
        const QRectF box(shape.corner.x, shape.corner.y, shape.width, shape.height);
        QVERIFY(QRectF(0, 0, diagram.width, diagram.height).contains(box));
        QVERIFY(std::ranges::none_of(boxes, [&](const QRectF& other) { return other.intersects(box); }));
        boxes << box;
    }
}

/// Null if the context menu has no such command.
QAction* menuCommand(DiagramView& view, const QString& name) {
    qDeleteAll(view.findChildren<QMenu*>());
    QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, view.mapToGlobal(QPoint(5, 5)));
    QApplication::sendEvent(view.viewport(), &event);
    view.findChild<QMenu*>()->hide();
    return view.findChild<QAction*>(name);
}

void savePicture(Driver& driver, DiagramView& view, const QString& suffix) {
    QAction* command = menuCommand(view, u"save-"_qs + suffix);
    QTimer::singleShot(0, &view, [&] {
        auto* dialog = view.findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>()->setText(driver.path("picture"));
        static_cast<QDialog*>(dialog)->accept();
    });
    command->trigger();
    QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(driver.path("picture.") + suffix), 60000);
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

private slots:
    static void theActionTableHasTheTextbooksEntries() {
        Driver driver;
        const QTableView& table = openTable(driver, leftRecursive, Algorithm::Slr);
        QString all;
        for (int row = 0; row < table.model()->rowCount(); ++row) {
            all += rowOf(table, row) + u'\n';
        }
        QCOMPARE(all.count(u"=s"), 13);
        QCOMPARE(all.count(u"=r"), 22);
        QVERIFY(all.contains(u"+=r6, *=r6, )=r6, $=r6"));
        QVERIFY(all.contains(u"$=acc"));
        driver.find<QToolButton>("validate").click();
        driver.settle();
        QCOMPARE(driver.text("tableStatus"), u"The table is safe and complete.");

        filter(driver, "columnFilter", u"T"_qs);
        QCOMPARE(table.model()->rowCount(), 3);
        filter(driver, "columnFilter", {});
        filter(driver, "rowFilter", u"0"_qs);
        QCOMPARE(table.model()->rowCount(), 1);
        QCOMPARE(table.model()->columnCount(), 5);
    }

    static void aConflictIsMarkedAndLeadsToItsRule() {
        Driver driver;
        QTableView& table = openTable(driver, ambiguous, Algorithm::Lalr);
        driver.find<QCheckBox>("onlyConflicts").click();
        driver.settle();
        QCOMPARE(table.model()->rowCount() * table.model()->columnCount(), 1);
        const QString text = driver.column("table", 0).front();
        QVERIFY(text.startsWith(u"⚠ s") && text.endsWith(u"/r1"));
        table.setCurrentIndex(table.model()->index(0, 0));
        QVERIFY(driver.text("tableStatus").startsWith(u"shift/reduce conflict"));
        const QSignalSpy reveals(&driver.session(), &Session::revealRequested);
        QTest::keyClick(&table, Qt::Key_Return);
        QCOMPARE(reveals.size(), 1);
        QVERIFY(reveals[0][1].value<Span>() == (Span{5, 10}));
        driver.find<QToolButton>("validate").click();
        driver.settle();
        QVERIFY(driver.text("tableStatus").contains(u"does not find every tree"));
    }

    static void predictionsAndSetsAreTheTextbooks() {
        Driver driver;
        const QTableView& table = openTable(driver, predictive, Algorithm::Ll);
        QCOMPARE(table.model()->rowCount(), 5);
        QCOMPARE(rowOf(table, 0), u"E: (=T X, id=T X");
        QCOMPARE(rowOf(table, 3), u"Y: +=ε, *=* F Y, )=ε, $=ε, (any other)=ε");
        QCOMPARE(rowOf(table, 4), u"F: (=( E ), id=id");
        QVERIFY(driver.find<QToolButton>("validate").isHidden());
        driver.choose("tableKind", 1);
        filter(driver, "rowFilter", u"y"_qs);
        QCOMPARE(rowOf(table, 0), u"Y: Nullable=yes, FIRST=*, FOLLOW=+ ) $");
    }

    static void aPredictionShowsItsRivals() {
        Driver driver;
        const QTableView& table = openTable(driver, "S -> a x | a y\n", Algorithm::Ll);
        QCOMPARE(rowOf(table, 0), u"S: a=⚠ a x / a y");
        driver.session().setLookahead(2);
        driver.settle();
        QCOMPARE(rowOf(table, 0), u"S: a=a x / a y");
        driver.session().setAlgorithm(Algorithm::Peg);
        driver.session().setLookahead({});
        driver.settle();
        QCOMPARE(rowOf(table, 0), u"S: a=a x / a y");
    }

    static void aLargeGrammarIsFilteredAndPaged() {
        PW_NEED_CORPUS();
        Driver driver;
        QVERIFY(driver.window().files().openGrammar(corpusPath(u"yacc/postgres.y"_qs)));
        driver.present<TablesPanel>();
        const QAbstractItemModel& model = *driver.find<QTableView>("table").model();
        QVERIFY(model.rowCount() > 6000);
        filter(driver, "columnFilter", u"stmtmulti"_qs);
        QVERIFY(model.rowCount() > 0 && model.rowCount() < 10);

        driver.present<DiagramsPanel>();
        auto& chooser = driver.find<QComboBox>("diagramSubject");
        emit chooser.activated(chooser.findText(u"a_expr"_qs));
        for (const int kind : {0, 1}) {
            driver.choose("diagramKind", kind);
            auto& view = driver.find<DiagramView>("diagram");
            const QStringList before = labelsOf(view);
            QVERIFY(before.back().endsWith(u"more…"));
            clickShape(view, before.size() - 1);
            driver.settle();
            QVERIFY(labelsOf(view) != before);
        }
    }

    static void aPictureIsSavedAndCopied() {
        Driver driver;
        driver.open("g.bnf", "S -> <b>&amp; \\N\n");
        DiagramView& view = driver.workspace().automatonPanel().view();
        for (const QString& suffix : {u"svg"_qs, u"pdf"_qs, u"png"_qs, u"dot"_qs}) {
            savePicture(driver, view, suffix);
        }
        QVERIFY(driver.read("picture.svg").contains("&lt;b&gt; &amp;amp;"));
        QVERIFY(driver.read("picture.pdf").startsWith("%PDF"));
        const QImage image(driver.path("picture.png"));
        QCOMPARE(image.width(), qCeil(2 * view.diagram().width));
        QVERIFY(!image.allGray());
        QVERIFY(driver.read("picture.dot").contains(R"(\\N)"));
        const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(
            agmemread(driver.read("picture.dot").constData()), agclose);
        QVERIFY(graph != nullptr);
        QCOMPARE(agnedges(graph.get()), std::ssize(view.diagram().links));
        menuCommand(view, u"copy-picture"_qs)->trigger();
        QCOMPARE(QApplication::clipboard()->image().size(), image.size());
    }

    static void theOutlineLightsItsText() {
        Driver driver;
        driver.typeInput(u"f(1, 2) * 3"_qs);
        driver.present<OutlinePanel>();
        QCOMPARE(childrenOf(driver.find<QTreeView>("treeOutline"), {}), QStringList{u"expr"_qs});
        driver.choose("outlineKind", 1);
        auto& view = driver.find<QTreeView>("treeOutline");
        QCOMPARE(childrenOf(view, descend(view, {0})), (QStringList{u"Call"_qs, u"Num"_qs}));
        view.setCurrentIndex(descend(view, {0, 0}));
        QVERIFY(markedTexts(driver.inputEditor()).contains(u"f(1, 2)"));
    }

    static void manyChildrenAreGatheredInRanges() {
        Driver driver;
        driver.open("g.pwg", "%skip /\\n/\ns : 'a'* 'b' ;\n", QByteArray("a\n").repeated(25000) + 'b');
        driver.present<OutlinePanel>();
        const auto& view = driver.find<QTreeView>("treeOutline");
        QCOMPARE(childrenOf(view, descend(view, {0})).size(), 3);
        QCOMPARE(childrenOf(view, descend(view, {0, 2})).size(), 51);
        QCOMPARE(childrenOf(view, descend(view, {0, 2, 50})), QStringList{u"b"_qs});
    }

    static void aLongChainIsOneRow() {
        for (const char* grammar : {"S -> S a | S b | a\n", "S -> a S | b\n"}) {
            Driver driver;
            driver.open("g.bnf", grammar, QByteArray("a").repeated(19) + 'b');
            driver.present<OutlinePanel>();
            const auto& view = driver.find<QTreeView>("treeOutline");
            QCOMPARE(childrenOf(view, {}), QStringList{u"S (20 nested)"_qs});
            QCOMPARE(childrenOf(view, descend(view, {0})).join(QString()), QString(19, u'a') + u'b');
        }
    }

    static void theOutlineFollowsThePlaybackAndOutlastsEdits() {
        Driver driver;
        driver.open("g.bnf", leftRecursive, "id * id + id");
        driver.present<OutlinePanel>();
        auto& view = driver.find<QTreeView>("treeOutline");
        view.collapse(descend(view, {0, 0}));
        view.setCurrentIndex(descend(view, {0, 2}));
        driver.typeInput(u"id * id + ( id )"_qs);
        QVERIFY(!view.isExpanded(descend(view, {0, 0})) && view.isExpanded(descend(view, {0, 2})));
        QCOMPARE(view.currentIndex(), descend(view, {0, 2}));

        driver.trigger("to-start");
        while (view.model()->rowCount() != 2 && !driver.workspace().playback().isAtEnd()) {
            driver.trigger("step-forward");
            driver.settle();
        }
        QCOMPARE(childrenOf(view, {}), (QStringList{u"T"_qs, u"*"_qs}));
    }

    static void aFoldedChainKeepsItsLabels() {
        Driver driver;
        driver.open("g.hgr", R"(grammar { lexer { r'a' -> :a  r'b' -> :b }
            parser { $s = :a $s -> Pair(head=$0, tail=$1) | :b } })",
                    QByteArray(20, 'a') + 'b');
        driver.present<OutlinePanel>();
        driver.choose("outlineKind", 1);
        const auto& view = driver.find<QTreeView>("treeOutline");
        QCOMPARE(childrenOf(view, {}), QStringList{u"Pair (20 nested)"_qs});
        const QStringList members = childrenOf(view, descend(view, {0}));
        QCOMPARE(members.filter(u"head: "_qs).size(), 20);
        QVERIFY(members.back().startsWith(u"tail: "));
    }

    static void aLongSequenceWrapsInItsRailroad() {
        Driver driver;
        driver.open("g.pwg", "s : " + "'keyword' "_qba.repeated(14) + "(" + "'inner' "_qba.repeated(20) +
                                 ")+ | 'x' ;");
        driver.present<DiagramsPanel>();
        const auto& view = driver.find<DiagramView>("diagram");
        QCOMPARE(view.diagram().shapes.size(), 36);
        QVERIFY(view.diagram().width * view.zoom() <= view.viewport()->width());
        verifyApart(view.diagram());
    }

    static void readingsStandSideBySide() {
        Driver driver;
        driver.open("g.bnf", ambiguous, "id + id + id");
        driver.session().setAlgorithm(Algorithm::Glr);
        const QList<QTreeView*> views = driver.present<OutlinePanel>().findChildren<QTreeView*>();
        QCOMPARE(views.size(), 2);
        QSet<qsizetype> leftSizes;
        for (const QTreeView* view : views) {
            leftSizes << childrenOf(*view, descend(*view, {0, 0})).size();
        }
        QCOMPARE(leftSizes, (QSet<qsizetype>{1, 3}));
    }

    static void tokensHaveTheirPlaces() {
        Driver driver;
        driver.open("g.pwg", "%token W /[a-zé]+/\n%skip /[ \\r\\n]+/\ns : W* ;\n", "é ab\r\n  c ?");
        driver.present<TokensPanel>();
        auto& view = driver.find<QTableView>("tokens");
        QCOMPARE(driver.column("tokens", 0), (QStringList{u"1:1"_qs, u"1:3"_qs, u"2:3"_qs}));
        QCOMPARE(driver.column("tokens", 2), (QStringList{u"é"_qs, u"ab"_qs, u"c"_qs}));
        QCOMPARE(driver.text("tokenStatus"), u"Tokens before the error: 3");
        view.setCurrentIndex(view.model()->index(1, 0));
        QVERIFY(markedTexts(driver.inputEditor()).contains(u"ab"));
    }

    static void aRailroadLeadsToOtherRules() {
        Driver driver;
        driver.open("g.pwg", "s : 'x'? (t | 'y' 'z')+ | '[' list(t, ',') ']' | ;\nt : 't' s ';' ;\n");
        driver.present<DiagramsPanel>();
        auto& view = driver.find<DiagramView>("diagram");
        QCOMPARE(labelsOf(view).join(u' '), u"s 'x' t 'y' 'z' '[' t ',' ']'");
        verifyApart(view.diagram());
        clickShape(view, 2);
        driver.settle();
        QCOMPARE(labelsOf(view).join(u' '), u"t 't' s ';'");
        driver.choose("diagramKind", 1);
        QCOMPARE(labelsOf(view).join(u' '), u"t s s");
        driver.choose("diagramKind", 0);
        driver.find<QToolButton>("diagramBack").click();
        driver.settle();
        QCOMPARE(labelsOf(view).front(), u"s");
        QVERIFY(menuCommand(view, u"save-dot"_qs) == nullptr);
    }

    static void theLexersAutomatonIsWalked() {
        Driver driver;
        driver.present<DiagramsPanel>();
        driver.choose("diagramKind", 2);
        auto& view = driver.find<DiagramView>("diagram");
        const auto& links = view.diagram().links;
        const auto digits =
            std::ranges::find_if(links, [](const Diagram::Link& link) { return link.label.text == "0-9"; });
        QVERIFY(digits != links.end());
        clickShape(view, digits->to);
        driver.settle();
        QCOMPARE(view.diagram().shapes.front().texts.back().text, "NUM");
        QVERIFY(std::ranges::any_of(links, [](const Diagram::Link& link) { return link.to == link.from; }));
    }
};

PW_TEST(ViewsTest)

} // namespace pw::test

#include "views_test.moc"
