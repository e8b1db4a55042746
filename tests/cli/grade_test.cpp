#include "support/programs.h"
#include "support/test_main.h"

#include <QDir>
#include <QTest>

namespace pw::test {

class GradeTest : public QObject {
    Q_OBJECT

    struct Class : Workspace {
        Class() {
            QDir(path({})).mkpath("in/late");
            write("x.pwexercise",
                  "\xEF\xBB\xBFparsewright exercise 1\r\ntitle: Pairs\r\ngrammar:\r\n\tS -> C C\r\n"
                  "\tC -> c C | d\r\n=== first\r\npoints: 4\r\n=== lalr actions d d");
        }
        Finished grade() const { return run(PARSEWRIGHT_CLI, {"grade", "x.pwexercise", "in"}); }
        QStringList rows() const { return grade().out.remove('\r').split('\n', Qt::SkipEmptyParts); }
    };

private slots:
    static void givesPartialCreditAndEachFirstMistake() {
        const Class folder;
        folder.write("in/a.pwanswers",
                     "\xEF\xBB\xBFparsewright answers 1\r\nstudent: =1+1\r\n=== LALR actions d  d\r\n"
                     "s\r\nr3\r\ns\r\nr3\r\nr1\r\nacc\r\n=== first\r\nC: d c\r\nS: c d");
        folder.write("in/late/b.txt", "parsewright answers 1\n=== first\n  S: c d\n  C: d\n");
        QCOMPARE(
            folder.rows(),
            QStringList({"file,student,score,out_of,problem,first,first: first mistake,lalr actions d d,"
                         "lalr actions d d: first mistake",
                         "a.pwanswers,'=1+1,5,5,,4,,1,",
                         "late/b.txt,,3,5,,3,\"FIRST(C) lacks c. c begins C, in C → c C.\",0,No answer."}));
    }

    static void aBadFileGetsARowAndStopsNothing() {
        const Class folder;
        folder.write("in/a.pdf", "%PDF\xFF\xFE");
        folder.write("in/b.pwanswers", std::string(2U << 20, 'x'));
        folder.write("in/c.pwanswers",
                     "parsewright answers 1\nexercise: Other\n=== first\nS: c d\nC: c d\n=== follow\n");
        const QStringList rows = folder.rows();
        QCOMPARE(rows.size(), 4);
        QVERIFY(rows[1].startsWith("a.pdf,,,5,\"line 1: the file does not begin with"));
        QVERIFY(rows[2].startsWith("b.pwanswers,,,5,"));
        QVERIFY(rows[3].startsWith("c.pwanswers,,4,5,\"line 1: these answers are to the exercise"));
        QVERIFY(rows[3].contains("line 6: the exercise has no question"));
        QCOMPARE(folder.grade().status, 0);
    }

    static void refusesABadExerciseOrFolder() {
        const Class folder;
        QCOMPARE(folder.run(PARSEWRIGHT_CLI, {"grade", "x.pwexercise", "absent"}).status, 2);
        folder.write("x.pwexercise", "parsewright exercise 1\n=== first\n");
        QCOMPARE(folder.grade().status, 1);
        QVERIFY(folder.grade().error.startsWith("x.pwexercise:2:1: error: this question needs a grammar"));
    }
};

PW_TEST(GradeTest)

} // namespace pw::test

#include "grade_test.moc"
