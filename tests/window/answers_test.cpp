#include "answers/answer_dialog.h"
#include "editor/text_pane.h"
#include "panels/grammar_panel.h"
#include "panels/input_panel.h"
#include "panels/notice.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QListView>
#include <QPushButton>
#include <QTest>
#include <QToolButton>

namespace pw::test {
namespace {

constexpr const char* nestingGrammar = "%token WORD\n%%\ns: WORD | '(' s ')';\n";
constexpr const char* nestingLexer =
    "%x IN\n%%\n[A-Z] return f();\n<*>\"(\"|\")\" return nest();\n<IN>[a-z] return WORD;\n";

void openNesting(Driver& driver) {
    driver.open("n.y", nestingGrammar, "(a)");
    QVERIFY(driver.window().files().openLexer(driver.write("n.l", nestingLexer)));
    driver.settle();
}

void clickButton(const QWidget& parent, const QString& text) {
    for (QPushButton* button : parent.findChildren<QPushButton*>()) {
        if (button->text().remove('&') == text && button->isVisibleTo(&parent)) {
            button->click();
            return;
        }
    }
    QFAIL(qPrintable("There is no button " + text));
}

AnswerDialog* shownDialog() {
    return qobject_cast<AnswerDialog*>(QApplication::activeModalWidget());
}

void fillBox(const char* column, qsizetype row, const QString& text) {
    shownDialog()->findChildren<QComboBox*>(column).at(row)->setEditText(text);
}

QString verdictOfDialog() {
    return QTest::qWaitFor([] { return !shownDialog()->isChecking(); }, 60'000)
               ? shownDialog()->findChild<Notice*>("answerVerdict")->message()
               : QString();
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    static void asksWhereTheRunStopsAndSavesBesideTheLexer() {
        Driver driver;
        openNesting(driver);
        QVERIFY(driver.find<Notice>("answerPrompt").message().startsWith("2 actions"));
        QVERIFY(driver.window().files().saveAll());
        QVERIFY(!QFile::exists(driver.path("n.l.answers")));

        clickButton(driver.find<Notice>("inputError"), "Answer…");
        QVERIFY(shownDialog() && shownDialog()->windowTitle().endsWith("Line 4"));
        fillBox("steps", 0, "push OUT");
        QVERIFY(verdictOfDialog().startsWith("Line 1: the lexer has no start condition OUT"));
        fillBox("steps", 0, "push IN");
        fillBox("steps", 1, "pop");
        fillBox("pattern", 1, "a b");
        QCOMPARE(verdictOfDialog(), "Line 2: put the text in double quotes.");
        fillBox("pattern", 1, ")");
        QCOMPARE(verdictOfDialog(), "Every match has its answer.");
        clickButton(*shownDialog(), "Save and Next");
        QTRY_VERIFY_WITH_TIMEOUT(shownDialog() && shownDialog()->windowTitle().endsWith("Line 3"), 60'000);
        shownDialog()->reject();
        driver.settle();

        QVERIFY(
            driver.read("n.l.answers").endsWith("  on \"(\" give '(' push IN\n  on \")\" give ')' pop\n"));
        QCOMPARE(driver.read("n.l"), nestingLexer);
        QVERIFY(!driver.workspace().isModified() && !driver.session().results()->run.error);
        QVERIFY(driver.find<Notice>("answerPrompt").message().startsWith("An action"));
        driver.restart();
        driver.settle();
        QVERIFY(driver.session().hasAnswers() && !driver.session().results()->run.error);
    }

    static void keepsAnAnswerThatCannotBeSaved() {
        Driver driver;
        openNesting(driver);
        QVERIFY(QDir().mkdir(driver.path("n.l.answers")));
        driver.willAnswer(QMessageBox::Cancel);
        auto& list = driver.find<QListView>("problems");
        list.setCurrentIndex(list.model()->index(0, 0));
        driver.find<QToolButton>("answer").click();
        fillBox("token", 0, "WORD");
        shownDialog()->accept();
        QTRY_COMPARE_WITH_TIMEOUT(driver.messages().size(), 1, 60'000);
        QVERIFY(driver.session().answers().isModified() &&
                driver.session().answers().bytes().ends_with("give WORD\n"));
    }

    static void followsAFileThatAnotherProgramWrites() {
        Driver driver;
        openNesting(driver);
        driver.write("n.l.answers", "parsewright-answers 1\nrule [A-Z]\n  give WORDS\n");
        QTRY_VERIFY_WITH_TIMEOUT(driver.session().answers().bytes().ends_with("WORDS\n"), 60'000);
        driver.settle();
        const CodeEditor& editor =
            driver.workspace().grammarPanel().paneOf(driver.session().answers()).editor();
        QCOMPARE(markedTexts(editor), QStringList{"WORDS"});
        driver.trigger("applyFix");
        QVERIFY(editor.isVisible() && driver.session().answers().bytes().ends_with("give WORD\n"));

        driver.willAnswer(QMessageBox::Save);
        driver.trigger("closeLexer");
        QVERIFY(driver.read("n.l.answers").endsWith("give WORD\n") &&
                driver.session().answers().bytes().empty());
    }

    static void stepsThroughALog() {
        Driver driver;
        const QByteArray log =
            "Starting parse\nEntering state 0\nReading a token\nNext token is token '(' ()\n"
            "Reading a token\nNext token is token $undefined ()\n";
        driver.open("n.y", nestingGrammar, log);
        clickButton(driver.find<Notice>("logOffer"), "Step Through It");
        driver.settle();
        QVERIFY(!driver.find<Notice>("logOffer").isVisible());
        QVERIFY(driver.find<Notice>("inputError").message().startsWith("6:21"));
        QVERIFY(markedTexts(driver.inputEditor()).contains("$undefined"));

        QApplication::clipboard()->setText("( WORD(x) )");
        driver.trigger("pasteTokenList");
        driver.settle();
        QCOMPARE(driver.read("input.txt"), log);
        QVERIFY(!driver.session().results()->run.error);
        driver.workspace().playback().seek(1);
        QVERIFY(markedTexts(driver.inputEditor()).contains("("));
    }
};

PW_TEST(AnswersTest)

} // namespace pw::test

#include "answers_test.moc"
