#include "editor/text_pane.h"
#include "graphs/diagram_view.h"
#include "lessons/course.h"
#include "lessons/lesson_bar.h"
#include "panels/automaton_panel.h"
#include "rewriting/rules_panel.h"
#include "shell/examples.h"
#include "shell/workspace_tabs.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

namespace pw::test {
namespace {

/// Does what a lesson asks, by the keys and commands that it names.
class Reader : public Driver {
public:
    /// Checks that the step waits for the deed and notices it, and goes on.
    void step(const std::function<void()>& deed) {
        settle();
        QCoreApplication::processEvents();
        QVERIFY2(!next().isEnabled(), qPrintable(text("lessonTitle") + " is done at once"));
        deed();
        QTRY_VERIFY2_WITH_TIMEOUT(next().isEnabled(), qPrintable(text("lessonTitle")), 60'000);
        QVERIFY(text("lessonOutcome").contains(u'✓'));
        const bool isLast = next().text() != "&Next";
        const QPointer bar = workspace().findChild<LessonBar*>();
        next().click();
        QTRY_VERIFY(!isLast || !bar || !bar->isVisible());
    }

    void writes(const QString& input) {
        step([&] { typeInput(input); });
    }

    void opens(const char* command) {
        step([&] { trigger(command); });
    }

    void picks(Algorithm algorithm) {
        step([&] { emit find<QComboBox>("algorithm").activated(static_cast<int>(algorithm) + 1); });
    }

    void inserts(const QString& after, const QString& addition, bool isInRules = false) {
        step([&] {
            CodeEditor& editor =
                isInRules ? workspace().panel<RulesPanel>().pane().editor() : grammarEditor();
            QVERIFY(editor.isVisible());
            editor.moveCursor(QTextCursor::Start);
            while (editor.find(after)) {
                QTextCursor cursor = editor.textCursor();
                cursor.clearSelection();
                editor.setTextCursor(cursor);
                QApplication::clipboard()->setText(addition);
                QTest::keyClick(&editor, Qt::Key_V, Qt::ControlModifier);
            }
        });
    }

    void presses(const char* command, const QString& untilSentenceHas) {
        step([&] {
            for (int count = 0; count < 50 && !next().isEnabled(); ++count) {
                trigger(command);
                settle();
                QCoreApplication::processEvents();
            }
            QVERIFY2(text("sentence").contains(untilSentenceHas), qPrintable(text("sentence")));
        });
    }

    QPushButton& next() { return find<QPushButton>("lessonNext"); }
};

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void completesEveryLesson() {
        Reader reader;
        reader.window().showWelcome();
        auto& list = reader.find<QListWidget>("lessonList");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());

        reader.writes("pear, pear, apple");
        reader.writes("pear pear, apple");
        reader.inserts("| pear", " | plum");
        reader.inserts("| plum", " | ( list )");

        reader.opens("to-start");
        reader.presses("step-forward", "shift");
        reader.presses("step-forward", "F → ");
        reader.presses("step-forward", "T → T");
        reader.opens("to-end");

        reader.opens("show-tables");
        reader.picks(Algorithm::Slr);
        reader.picks(Algorithm::Lalr);

        reader.opens("show-conflicts");
        reader.writes("if cond then if cond then go else go");
        reader.step([&] {
            reader.grammarEditor().selectAll();
            QTest::keyClicks(&reader.grammarEditor(),
                             "s -> go | if cond then s end | if cond then s else s end ");
        });

        reader.writes("8-4-2");
        reader.inserts("\\n]+/", "\n%left '-'");
        reader.inserts("%left '-'", "\n%left '*'");
        reader.inserts("%left '*'", "\n%right '^'");

        reader.writes("a c e");
        QVERIFY(!reader.session().results()->run.error);
        reader.picks(Algorithm::Lalr);
        QVERIFY(reader.session().results()->run.error);
        reader.opens("show-conflicts");
        reader.picks(Algorithm::Ielr);

        reader.writes("a b b a");
        QVERIFY(reader.session().results()->run.error);
        reader.picks(Algorithm::Glr);
        QVERIFY(!reader.session().results()->run.error);
        reader.opens("show-forks");
        reader.inserts("ε", " | b | a");

        reader.writes("x * (0 + 1) + 2 * 3");
        reader.inserts("up {", "Mul(Num(p), Num(q)) -> Num(text(int(p) * int(q)));", true);
        reader.inserts("int(b)));", "Mul(x, Num(n)) if int(n) == 1 -> x;", true);
        reader.presses("step-back", "simplify");

        for (Workspace* workspace : reader.window().tabs().workspaces()) {
            workspace->session().stop();
        }
        reader.restart(false);
        for (size_t lesson = 0; lesson < reader.window().course().count(); ++lesson) {
            QVERIFY(reader.window().course().isFinished(lesson));
        }
    }

    void showsHowEachStepIsDone() {
        Reader reader;
        reader.trigger("lesson-first-grammar");
        for (const Lesson& lesson : lessons()) {
            for (size_t step = 0; step < lesson.steps.size(); ++step) {
                QVERIFY(reader.text("lessonTitle").startsWith(lesson.title));
                reader.step([&] { reader.find<QPushButton>("lessonShowMe").click(); });
            }
        }
    }

    void endsWhenAnotherGrammarTakesTheTab() {
        Reader reader;
        reader.trigger("lesson-glr");
        QVERIFY(reader.workspace().findChild<LessonBar*>() != nullptr);
        reader.window().files().openExample(examples().front());
        QVERIFY(reader.workspace().findChild<LessonBar*>() == nullptr);
    }

    void presentationEnlargesTextAndPictures() {
        Driver driver;
        const DiagramView& view = *driver.workspace().automatonPanel().findChild<DiagramView*>();
        const int lineHeight = driver.grammarEditor().fontMetrics().height();
        driver.trigger("presentation");
        QTRY_VERIFY(driver.grammarEditor().fontMetrics().height() > lineHeight * 1.4);
        QTRY_VERIFY(view.zoom() > 1.1);
        driver.trigger("presentation");
        QTRY_COMPARE(driver.grammarEditor().fontMetrics().height(), lineHeight);
        QTRY_VERIFY(view.zoom() < 1.01);
    }
};

PW_TEST(LessonsTest)

} // namespace pw::test

#include "lessons_test.moc"
