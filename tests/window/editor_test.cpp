#include "editor/find_bar.h"
#include "editor/text_pane.h"
#include "panels/grammar_panel.h"
#include "panels/input_panel.h"
#include "shell/examples.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRandomGenerator>
#include <QTest>
#include <QToolButton>
#include <QToolTip>

namespace pw::test {
namespace {

constexpr const char* lists =
    "list : item\r\n     | list '(' (item ')')\r\n     ;\r\nitem : 'x'\r\n     |\r\n     ;\r\n";

void placeCursor(Driver& driver, const char* before) {
    const auto offset = static_cast<uint32_t>(driver.grammarEditor().source().bytes().find(before));
    driver.workspace().grammarPanel().currentPane().goTo({offset, offset});
}

void renameTo(Driver& driver, const QString& name) {
    driver.trigger("rename");
    auto* dialog = driver.window().findChildren<QInputDialog*>().back();
    dialog->setTextValue(name);
    dialog->accept();
    driver.settle();
}

void typeInto(FindBar& bar, const char* field, const QString& text) {
    auto* edit = bar.findChild<QLineEdit*>(QLatin1String(field));
    edit->selectAll();
    QTest::keyClicks(edit, text);
    QTRY_VERIFY(!bar.isBusy());
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    static void foldsRulesAndOpensThemForTheCursor() {
        Driver driver;
        driver.open("g.pwg", lists);
        CodeEditor& editor = driver.grammarEditor();
        placeCursor(driver, "| list");
        driver.trigger("foldLines");
        QCOMPARE(editor.linesInSight().size(), 5U);
        driver.trigger("foldAllLines");
        QCOMPARE(editor.linesInSight().size(), 3U);
        placeCursor(driver, "'('");
        QCOMPARE(editor.linesInSight().size(), 5U);
        auto* gutter = editor.findChild<QWidget*>(u"gutter"_qs);
        QTest::mouseClick(gutter, Qt::LeftButton, {},
                          {gutter->width() - 3, editor.linesInSight()[3].second + 4});
        QCOMPARE(editor.linesInSight().size(), 7U);
        QCOMPARE(driver.grammarText(), lists);
    }

    static void matchesBracketsOutsideLiterals() {
        Driver driver;
        driver.open("g.pwg", lists);
        QTRY_VERIFY(!Highlighter::isCode(driver.grammarEditor().document()->findBlockByNumber(1), 13));
        placeCursor(driver, "(item");
        driver.trigger("goToBracket");
        QCOMPARE(driver.grammarEditor().textCursor().positionInBlock(), 25);
    }

    static void findsAndReplacesAsOneEdit() {
        Driver driver;
        driver.open("g.pwg", lists);
        driver.trigger("show-grammar");
        driver.trigger("replace");
        FindBar& bar = driver.workspace().grammarPanel().currentPane().findBar();
        typeInto(bar, "findText", u"ITEM"_qs);
        QCOMPARE(bar.findChild<QLabel*>()->text(), u"1 of 3");
        driver.trigger("findPrevious");
        QCOMPARE(driver.grammarEditor().textCursor().blockNumber(), 3);
        bar.findChild<QToolButton*>(u"findRegex"_qs)->click();
        typeInto(bar, "findText", u"("_qs);
        QCOMPARE(bar.findChild<QLabel*>()->text(), u"Invalid");
        typeInto(bar, "findText", u"(\\w+) :"_qs);
        typeInto(bar, "replaceText", u"\\1\\n:"_qs);
        bar.findChild<QToolButton*>(u"replaceAll"_qs)->click();
        QCOMPARE(driver.grammarText(), QByteArray(lists).replace(" :", "\r\n:"));
        driver.trigger("undo");
        QCOMPARE(driver.grammarText(), lists);
    }

    static void aReplacedGroupKeepsItsBytes() {
        const std::string_view text = "<\f\xFF\r\n>";
        const Search search{.pattern = "<([^>]*)>(x)?", .replacement = R"(\1\2\9\n)", .isRegex = true};
        QCOMPARE(replaced(text, findAll(text, search, {}).matches), "\f\xFF\r\n\n");
    }

    static void keysLeaveAReadOnlyEditorsDocumentAlone() {
        Document document;
        document.reset({"  a\n  b", {}}, {});
        CodeEditor editor(document);
        editor.load();
        editor.setReadOnly(true);
        QTest::keyClick(&editor, Qt::Key_Return);
        editor.selectAll();
        QTest::keyClick(&editor, Qt::Key_Backtab);
        QCOMPARE(document.bytes(), "  a\n  b");
    }

    static void theOutlineListsEverySymbolOfALargeGrammar() {
        QByteArray grammar = "s :";
        for (int word = 1; word < 600; ++word) {
            grammar += " 'k" + QByteArray::number(word) + '\'';
        }
        Driver driver;
        driver.open("g.pwg", grammar + " ;");
        driver.trigger("show-symbols");
        QVERIFY(driver.column("symbolList", 0).contains(u"'k599'"));
    }

    static void findsInALargeInput() {
        Driver driver;
        driver.open("g.bnf", "S -> a", "a\n"_qba.repeated(20'000) + "needle");
        driver.trigger("show-input");
        driver.trigger("find");
        TextPane& pane = driver.workspace().inputPanel().pane();
        typeInto(pane.findBar(), "findText", u"needle"_qs);
        QCOMPARE(pane.selection(), (Span{40'000, 40'006}));
    }

    static void commentsOutAndBackInEveryFormat() {
        Driver driver;
        std::vector<Example> all = newGrammars();
        std::ranges::copy(examples(), std::back_inserter(all));
        for (const Example& example : all) {
            driver.window().files().newGrammar(example);
            driver.trigger("show-grammar");
            const QByteArray before = driver.grammarText();
            driver.trigger("selectAll");
            driver.trigger("toggleComment");
            driver.settle();
            QVERIFY2(driver.session().compilation()->grammar.rules.empty(), qPrintable(example.grammar));
            driver.trigger("toggleComment");
            QCOMPARE(driver.grammarText(), before);
            driver.session().grammar().history().clear();
        }
    }

    static void indentsSelectedLines() {
        Driver driver;
        driver.open("g.bnf", "S -> a\n| b\n");
        driver.grammarEditor().selectAll();
        QTest::keyClick(&driver.grammarEditor(), Qt::Key_Tab);
        QCOMPARE(driver.grammarText(), "    S -> a\n    | b\n");
        QTest::keyClick(&driver.grammarEditor(), Qt::Key_Backtab);
        QCOMPARE(driver.grammarText(), "S -> a\n| b\n");
    }

    static void theEditorFollowsAnyReplacements() {
        Driver driver;
        driver.open("g.bnf", "a\r\né😀\n\xFF\r\nb");
        Document& grammar = driver.session().grammar();
        QRandomGenerator random(1);
        const std::array<std::string, 6> pieces{"", "\r", "\n", "é", "\xC3", "xy"};
        for (int round = 0; round < 200; ++round) {
            const auto size = static_cast<uint32_t>(grammar.bytes().size());
            const uint32_t middle = random.bounded(size + 1);
            grammar.replace(Replacements{
                {{middle - std::min(middle, 1U), middle}, pieces[random.bounded(6)]},
                {{std::min(middle + 1, size), std::min(middle + 2, size)}, pieces[random.bounded(6)]}});
            QCOMPARE(driver.grammarEditor().document()->toRawText(), ShownText(grammar.bytes()).text());
        }
    }

    static void completesNamesWithoutStealingEnter() {
        Driver driver;
        driver.open("g.pwg", lists);
        placeCursor(driver, "'x'");
        QTest::keyClicks(&driver.grammarEditor(), u"li"_qs);
        QTest::keyClick(&driver.grammarEditor(), Qt::Key_Tab);
        QTest::keyClicks(&driver.grammarEditor(), u" it"_qs);
        QVERIFY(driver.grammarEditor().findChild<QListWidget*>()->isVisible());
        QTest::keyClick(&driver.grammarEditor(), Qt::Key_Return);
        QVERIFY(driver.grammarText().contains("item : list it\r\n'x'"));
    }

    static void goesToDefinitionsUsesAndBack() {
        Driver driver;
        driver.open("g.pwg", lists);
        const auto line = [&] { return driver.grammarEditor().textCursor().blockNumber(); };
        placeCursor(driver, "item");
        driver.trigger("goToDefinition");
        QCOMPARE(line(), 3);
        driver.trigger("goBack");
        QCOMPARE(line(), 0);
        driver.trigger("findUses");
        driver.pick(u"g.pwg:2"_qs);
        QTRY_COMPARE(line(), 1);
        driver.trigger("goToSymbol");
        driver.pick(u"ite"_qs);
        QTRY_COMPARE(line(), 3);
        driver.trigger("show-symbols");
        QCOMPARE(driver.column("symbolList", 0).join(u' '), u"list item '(' ')' 'x'");
    }

    static void hoverShowsTheSets() {
        Driver driver;
        driver.open("g.pwg", "s : a '<b>' ;\na : 'x' | ;\n");
        CodeEditor& editor = driver.grammarEditor();
        const QPoint point = editor.cursorRect(editor.cursorOver({4, 4})).center();
        QHelpEvent hover(QEvent::ToolTip, point, editor.viewport()->mapToGlobal(point));
        QCoreApplication::sendEvent(editor.viewport(), &hover);
        QTextDocument tip;
        tip.setHtml(QToolTip::text());
        QVERIFY2(tip.toPlainText().simplified().contains(u"Nullable yes FIRST 'x' FOLLOW '<b>'"),
                 qPrintable(tip.toPlainText()));
        QToolTip::hideText();
    }

    static void renamesInGrammarAndLexerAsOneEdit() {
        Driver driver;
        driver.open("w.y", "%token W\n%%\ns: W W;\n");
        QVERIFY(driver.window().files().openLexer(driver.write("w.l", "%%\nW return W;\n")));
        driver.settle();
        placeCursor(driver, "W;");
        renameTo(driver, u"s"_qs);
        QTRY_COMPARE(driver.messages().size(), 1);
        renameTo(driver, u"WORD"_qs);
        const auto texts = [&] {
            return driver.grammarText().append(driver.session().lexer().snapshot()->c_str());
        };
        QCOMPARE(texts(), "%token WORD\n%%\ns: WORD WORD;\n%%\nW return WORD;\n");
        driver.session().lexer().history().undo();
        QCOMPARE(texts(), "%token W\n%%\ns: W W;\n%%\nW return W;\n");
        driver.session().grammar().history().redo();
        QCOMPARE(texts(), "%token WORD\n%%\ns: WORD WORD;\n%%\nW return WORD;\n");
    }

    static void theKeyboardWalksProblemsAndFixesThem() {
        Driver driver;
        driver.open("g.pwg", "start : 'a'\n | nunber ;\nnumber : '1' ;\n");
        driver.trigger("nextProblem");
        QCOMPARE(driver.grammarEditor().textCursor().blockNumber(), 1);
        driver.trigger("applyFix");
        QVERIFY(driver.grammarText().contains("| number"));
    }
};

PW_TEST(EditorTest)

} // namespace pw::test

#include "editor_test.moc"
