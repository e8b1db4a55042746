#include "explain/explaining.h"
#include "support/programs.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QRegularExpression>
#include <QTest>

namespace pw::test {

class FixesTest : public QObject {
    Q_OBJECT

    static void verifyBisonAccepts(const Explained& explained) {
        const Workspace workspace;
        for (const ConflictGroup& group : explained.groups) {
            for (const ConflictFix& fix : group.fixes) {
                if (fix.edits.empty()) {
                    continue;
                }
                const std::string text = explained.after(fix);
                const Finished bison =
                    workspace.run("bison", {"-fsyntax-only", workspace.write("g.y", text)});
                QVERIFY2(bison.status == 0, qPrintable(bison.error));
                const Compiled fixed = compileText(Format::Yacc, text);
                const uint32_t left = fixed->lr->resolution.shiftReduceCount;
                if (!fixed->grammar.expected.isDeclared()) {
                    QVERIFY2(bison.error.contains(left == 0
                                                      ? "shift/reduce"
                                                      : QString(" %1 shift/reduce").arg(left)) == (left > 0),
                             qPrintable(bison.error));
                }
            }
        }
    }

private slots:
    void comparesRealRunsUnderGlr() {
        const auto effectsOf = [](const char* rules) {
            QStringList effects;
            const Explanation explanation =
                explainConflicts(compileText(Format::Yacc, "%glr-parser\n%%\n" + std::string(rules)));
            for (const ConflictFix& fix : explanation.groups.at(0).fixes) {
                for (const Consequence& consequence : fix.consequences) {
                    effects << QString::number(int(consequence.kind)) +
                                   QString::fromStdString(consequence.example.text).remove(' ');
                }
                effects << (fix.keepsParser ? "kept" : "|");
            }
            return effects.join(' ');
        };
        const QString forking = effectsOf("s: x 'b' 'c' | 'a' 'b' 'd'; x: 'a';");
        QVERIFY2(forking.contains("0abc |") && forking.contains("0abd |") && !forking.contains('1') &&
                     !forking.contains("kept"),
                 qPrintable(forking));
        QVERIFY(effectsOf("e: e '+' e | 'n';").startsWith("1n+n+n |"));
    }

    void firstFix_data() {
        QTest::addColumn<bool>("isYacc");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, bool isYacc, const QString& pattern) {
            // `[[old|new]]` marks each edit.
            static const QRegularExpression edit(R"(\[\[([^|]*)\|([^\]]*)\]\])");
            QTest::newRow(name) << isYacc << QString(pattern).replace(edit, "\\1")
                                << QString(pattern).replace(edit, "\\2");
        };
        row("usual levels", true,
            "%token N // n\n[[|%left '+' '-'\n%left '*'\n%right '^'\n]]%%\n"
            "e: e '^' e | e '*' e | e '+' e | e '-' e | N;");
        row("between levels", true,
            "%left '+'\n[[|%left '*'\n]]%right '^'\n%%\ne: e '^' e | e '*' e | e '+' e | 'n';");
        row("beside its peer", false, "%left '+'[[| '-']]\ne : e '+' e | e '-' e | 'n' ;");
        row("CRLF", true, "%token N\r\n[[|%left '+'\r\n]]%%\r\ne: e '+' e | N;\r\n");
        row("CR", true, "%token N /* n */\r[[|%left '+'\r]]%%\re: e '+' e | N;\r");
        row("long comment", true, "%token N /* a\nb */ [[|\n%left '+'\n]]%%\ne: e '+' e | N;");
        row("alias", true, "%token AT \"@\"\n[[|%left AT\n]]%%\ne: e \"@\" e | 'n';");
        row("else after then", true,
            "%token IF THEN ELSE\n[[|%precedence THEN\n%precedence ELSE\n]]%%\n"
            "s: IF 'c' THEN s | IF 'c' THEN s ELSE s | 'x';");
        row("else in C", true,
            "%token IF ELSE\n[[|%precedence NO_ELSE\n%precedence ELSE\n]]%%\n"
            "s: IF '(' 'c' ')' s { f(); }[[| %prec NO_ELSE]] | IF '(' 'c' ')' s ELSE s | '(' s ')' | 'x';");
        row("optional else", false,
            "[[|%precedence 'then'\n%precedence 'else'\n]]s : 'if' 'c' 'then' s ('else' s)? | 'x' ;");
        row("expect", true, "%expect [[1|0]]\n[[|%left '+'\n]]%%\ne: e '+' e | 'n';");
        const QString merged = "s : 'a' p 'c' | 'a' q 'd' | 'b' q 'c' | 'b' p 'd' ;\np : 'x' ;\nq : 'x' ;";
        row("new algorithm", true, "[[|%define lr.type ielr\n]]%%\n" + merged);
        row("other algorithm", true, "%define lr.type [[lalr|ielr]]\n%%\n" + merged);
        row("own algorithm", false, "%algorithm [[lalr|ielr]]\n" + merged);
    }

    void firstFix() {
        QFETCH(bool, isYacc);
        QFETCH(QString, before);
        const Format format = isYacc ? Format::Yacc : Format::Pwg;
        const Explained explained(format, before.toStdString());
        QCOMPARE(explained.groups.size(), 1U);
        QVERIFY(!explained.groups[0].fixes.empty());
        const std::string after = explained.after(explained.groups[0].fixes[0]);
        QTEST(toQString(after), "after");
        QCOMPARE(problemsOf(*compileText(format, after)), "");
        if (isYacc && isInstalled("bison")) {
            verifyBisonAccepts(explained);
        }
    }

    void showsWhatAFixDoesToTheLanguage() {
        const Explained explained(Format::Yacc, "%%\ns: x 'a' | y 'b';\nx: 'a' x 'b' | 'a' 'b';\n"
                                                "y: 'a' y 'b' 'b' | 'a' 'b' 'b';");
        const std::vector<ConflictFix>& fixes = explained.groups.at(0).fixes;
        QCOMPARE(fixes.size(), 2U);
        QCOMPARE(fixes[0].edits[0].text, "%right 'b'\n");
        QCOMPARE(effectsOf(fixes[0]), QStringList({"The parser does on every input what it does now.",
                                                   "Stays rejected, though the rules derive it: aabba"}));
        QCOMPARE(fixes[1].edits[0].text, "%left 'b'\n");
        QCOMPARE(effectsOf(fixes[1]), QStringList({"Then rejected: abbb", "Then accepted: aabba"}));
    }

    void showsATreeThatChanges() {
        const Explained explained(Format::Yacc, "%%\ne: e '-' e | 'n';");
        QCOMPARE(effectsOf(explained.groups.at(0).fixes.at(0)), QStringList{"Gets another tree: n-n-n"});
    }

    void offersNothingThatCannotWork() {
        QVERIFY(Explained(Format::Yacc, "%%\ns: a | b; a: 'x'; b: 'x';").groups.at(0).fixes.empty());
        QVERIFY(Explained(Format::Textbook, "E -> E + E | n").groups.at(0).fixes.empty());
    }

    void bisonAcceptsEveryFixOfAwk() {
        PW_NEED_CORPUS();
        if (!isInstalled("bison")) {
            QSKIP("Bison is not installed.");
        }
        const Explained explained(compileFile(corpusPath("yacc/awk.y")));
        QVERIFY(std::ranges::count_if(explained.groups,
                                      [](const auto& group) { return !group.fixes.empty(); }) >= 4);
        verifyBisonAccepts(explained);
    }
};

PW_TEST(FixesTest)

} // namespace pw::test

#include "fixes_test.moc"
