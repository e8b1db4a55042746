#include "exercises/exercise_page.h"
#include "shell/workspace_tabs.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>
#include <QTextEdit>

namespace pw::test {
namespace {

constexpr const char* pairsExercise =
    "parsewright exercise 1\r\ntitle: <b>Pairs\r\ngrammar:\r\n"
    "  S -> C C\r\n  C -> c C | d\r\n"
    "=== follow\r\n=== lalr closure c\r\n=== lalr goto d\r\n=== lalr table\r\n"
    "=== lalr actions d d\r\n";

class Student : public Driver {
public:
    ExercisePage* page() { return qobject_cast<ExercisePage*>(window().tabs().currentWidget()); }

    void takeUp(const QByteArray& exercise) {
        window().files().openFiles({write("x.pwexercise", exercise)});
        QTRY_VERIFY_WITH_TIMEOUT(page() != nullptr, 60'000);
    }

    void turnTo(int question) { find<QListWidget>("questions").setCurrentRow(question); }

    void type(const QStringList& lines) {
        for (const QString& line : lines) {
            QTest::keyClicks(&find<QPlainTextEdit>("answerText"), line);
            QTest::keyClick(&find<QPlainTextEdit>("answerText"), Qt::Key_Return);
        }
    }

    /// Types each word into a cell of the row, from its label on. A dot leaves the cell empty.
    void fill(int row, const QString& words) {
        auto& cells = find<QTableWidget>("answerCells");
        for (int column = 0; const QString& word : words.split(' ')) {
            cells.setCurrentCell(row, column++);
            if (word != ".") {
                QTest::keyClick(&cells, Qt::Key_F2);
                QTest::keyClicks(cells.indexWidget(cells.currentIndex()), word);
            }
        }
        // Leaving the cell ends its edit, which adds the next row.
        cells.setCurrentCell(0, 0);
    }

    /// The feedback that the button brings.
    QString press(const char* button) {
        auto& feedback = find<QTextEdit>("feedback");
        feedback.clear();
        find<QPushButton>(button).click();
        return QTest::qWaitFor([&] { return !feedback.document()->isEmpty(); }, 60'000)
                   ? feedback.toPlainText()
                   : QString();
    }

    bool isRight() { return press("checkAnswer").contains("Right."); }
};

} // namespace

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    static void completesAnLalrExercise() {
        Student student;
        student.takeUp(pairsExercise);
        QVERIFY(student.press("checkAnswer").contains("no answer"));
        student.type({"$", "C: c d $"});
        QVERIFY(student.isRight());

        student.turnTo(1);
        student.type({"C -> . c C, c d $", "C -> . d, c d $"});
        QVERIFY(student.isRight());

        student.turnTo(2);
        student.type({"C -> d ., c/d"});
        QVERIFY(student.press("checkAnswer").contains("lacks the lookahead $"));
        QVERIFY(!student.find<QPushButton>("showSolution").isEnabled());
        QVERIFY(student.press("takeHint").contains("Hint 1 of 2"));
        QVERIFY(student.press("takeHint").contains("keeps its lookaheads"));
        student.find<QPushButton>("showSolution").click();
        QCOMPARE(student.find<QPlainTextEdit>("solutionText").toPlainText(), "C → d •, c d $");
        student.type({"C -> d ., $"});
        QVERIFY(student.isRight());

        // With the numbers that the Dragon book gives the merged states.
        student.turnTo(3);
        for (int row = 0;
             const char* words : {"0 s36 s47 . 1 2", "1 . . acc", "2 s36 s47 . . 5", "36 s36 s47 . . 89",
                                  "47 r3 r3 r3", "5 . . r1", "89 r2 r2 r2"}) {
            student.fill(row++, words);
        }
        QVERIFY(student.isRight());

        student.turnTo(4);
        student.type({"shift", "reduce C -> d"});
        QVERIFY(student.press("checkAnswer").contains("The stack is “$ C”, and the input “d $”."));
        student.type({"shift", "r3", "r1", "accept"});
        QVERIFY(student.isRight());
        QCOMPARE(student.text("exerciseScore"), "5 of 5 right");

        QVERIFY(student.page()->saveAnswers(student.path("x.pwanswers")));
        QVERIFY(student.read("x.pwanswers").contains("=== lalr table\n    0 c = s36\n"));

        student.restart();
        QTRY_VERIFY_WITH_TIMEOUT(student.page() != nullptr, 60'000);
        QCOMPARE(student.text("exerciseScore"), "5 of 5 right");
        student.turnTo(3);
        QVERIFY(student.find<QTableWidget>("answerCells").isVisible());
        QVERIFY(student.isRight());
    }

    static void withholdsWhatTheTeacherSays() {
        Student student;
        student.takeUp(
            QByteArray(pairsExercise).replace("grammar:", "withhold: hints, solution, panels\ngrammar:"));
        QVERIFY(!student.find<QPushButton>("takeHint").isVisible());
        QVERIFY(!student.find<QPushButton>("showSolution").isVisible());
        QVERIFY(student.page()->findChild<QPushButton*>("exploreGrammar") == nullptr);
        student.type({"$", "C: c d"});
        const QString feedback = student.press("checkAnswer");
        QVERIFY(feedback.contains("FOLLOW(C) lacks a member"));
        QVERIFY(!feedback.contains('$'));
    }

    static void opensAnswersOnlyAfterAsking() {
        Student student;
        student.takeUp(pairsExercise);
        student.type({"c"});
        const QString path =
            student.write("a.pwanswers", "parsewright answers 1\n=== follow\nS: $\nC: c d $");
        QVERIFY(!student.page()->openAnswers(path));
        student.willAnswer(QMessageBox::Yes);
        QVERIFY(student.page()->openAnswers(path));
        QVERIFY(student.isRight());
    }

    static void makesAnExerciseOfTheOpenGrammar() {
        Student student;
        student.trigger("newExercise");
        student.find<QCheckBox>("ask-table").setChecked(true);
        student.find<QLineEdit>("exerciseInput").setText("1 + ?");
        student.find<QPushButton>("practise").click();
        QTRY_VERIFY_WITH_TIMEOUT(student.text("exerciseFault").contains("input"), 60'000);
        student.find<QLineEdit>("exerciseInput").setText("1 + f(2)");
        student.find<QPushButton>("practise").click();
        QTRY_VERIFY_WITH_TIMEOUT(student.page() != nullptr, 60'000);
        QCOMPARE(student.find<QListWidget>("questions").count(), 11);
        student.turnTo(10);
        student.find<QPushButton>("exploreGrammar").click();
        student.settle();
        QCOMPARE(student.session().compilation()->method.algorithm, Algorithm::Slr);
    }

    static void hasASample() {
        Student student;
        student.trigger("sampleExercise");
        QTRY_VERIFY_WITH_TIMEOUT(student.page() != nullptr || !student.messages().isEmpty(), 60'000);
        QCOMPARE(student.messages(), QStringList());
    }
};

PW_TEST(ExercisesTest)

} // namespace pw::test

#include "exercises_test.moc"
