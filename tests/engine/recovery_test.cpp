#include "diagnostics/wording.h"
#include "output/tree_text.h"
#include "support/grammars.h"
#include "support/programs.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QRegularExpression>
#include <QTest>

namespace pw::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    /// For each line of its input, prints where the errors are and whether the parse got to the end.
    static constexpr std::string_view bisonDriver =
        "%%\n#include <stdio.h>\n"
        "static char line[64]; static int at, last;\n"
        "int yylex(void) { last = at; return line[at] == '\\n' ? 0 : line[at++]; }\n"
        "void yyerror(const char* message) { printf(\"%d \", last); }\n"
        "int main(void) { while (at = 0, fgets(line, 64, stdin)) puts(yyparse() ? \"stops\" : \"ends\"); }\n";

    static QString errorsOf(const Run& run) {
        QString text;
        for (const Diagnostic& error : run.problems()) {
            text += QString::number(error.span.begin) + ' ';
        }
        return text + (run.hasTree() ? "ends" : "stops");
    }

    static QString repairsOf(const Parser& parser, std::string_view input) {
        const Run run = parser.traceWithRepairs(input);
        QStringList parts;
        for (const Diagnostic& error : run.problems()) {
            for (const Remark& note : error.notes) {
                parts << QString::number(note.span.begin) + messageOf(note).remove("to go on,");
            }
        }
        std::string term;
        writeTerm(parser.tree(run, TreeKind::Shaped), input, [&](std::string_view piece) { term += piece; });
        return parts.join("; ") + (run.hasTree() ? " => " + toQString(term) : "");
    }

private slots:
    void errorRulesRecoverAsInBison() {
        if (!isInstalled("bison") || !isInstalled("gcc")) {
            QSKIP("Bison or GCC is not installed.");
        }
        const Workspace workspace;
        uint32_t compared = 0;
        for (uint32_t seed = 0; compared < rounds(15); ++seed) {
            const RandomGrammar grammar = RandomGrammar::make(seed, true);
            // One of the tokens becomes `error`.
            const std::string text = toQString(grammar.yaccText()).replace("'a'", "error").toStdString();
            const Compiled compiled = compileText(Format::Yacc, text);
            if (compiled->lr->resolution.stateCount < 8 ||
                problemsOf(*compiled).contains(QRegularExpression("self-deriving|reduce-reduce"))) {
                continue;
            }
            const Parser parser(compiled);
            QByteArray inputs;
            QString ours;
            for (const std::string& input : allStrings(grammar.tokens.substr(1) + '?', 5)) {
                const Run run = parser.parse(input);
                const Diagnostics problems = run.problems();
                if (problems.empty() || problems.back().problem->code != std::string_view("endless-run")) {
                    inputs += QByteArray::fromStdString(input + '\n');
                    ours += errorsOf(run) + '\n';
                }
            }
            workspace.write("g.y", "%{\nint yylex(void); void yyerror(const char*);\n%}\n" + text +
                                       std::string(bisonDriver));
            QCOMPARE(workspace.run("sh", {"-c", "bison -Wnone g.y && gcc -w g.tab.c -o g"}).status, 0);
            QVERIFY2(ours == workspace.run(workspace.path("g"), {}, inputs).out, text.c_str());
            ++compared;
        }
    }

    void aRecoveredRunHasEveryErrorAndATree() {
        const Parser parser(compileText(Format::Yacc, "%%\ns: | s l; l: 'a' 'b' ';' | error ';';"));
        const Run run = parser.trace("ab; aa; ab; ?; ab;");
        QCOMPARE(errorsOf(run), "5 12 ends");
        QCOMPARE(messageOf(*run.error), "unexpected 'a'; expected 'b'");
        QCOMPARE(messageOf(run.laterErrors.at(0)), "no token matches \"?\"; expected 'a', end of input");
        std::string term;
        writeTerm(parser.tree(parser.parse("aa;"), TreeKind::Shaped), "aa;",
                  [&](std::string_view piece) { term += piece; });
        QCOMPARE(term, "s(s(), l(\"aa\", \";\"))");
    }

    void recoveryEndsAtAnErrorThatConsumesNothing() {
        const Compiled compiled =
            compile({.format = Format::Yacc,
                     .grammar = {"g.y", "%%\ns: 'a' | error 'a';"},
                     .lexer = SourceFile{"g.l", "%%\na return 'a';\n<<EOF>> yyerror(\"open\");\n"}});
        QCOMPARE(errorsOf(Parser(compiled).parse("")), "0 stops");
    }

    void anErrorThatIsFoundByLookingAheadIsGotPast() {
        const std::string rules = "%%\np: | p s; x: 'a'; y: 'a'; s: x 'b' 'c' ';' | y 'b' 'd' ';'";
        const auto parser = [](const std::string& text) {
            return Parser(compile({.format = Format::Yacc, .grammar = {"g.y", text}, .lookahead = 2}));
        };
        QCOMPARE(errorsOf(parser(rules + " | error ';';").parse("abb;abd;abb;abc;")), "2 10 ends");
        QCOMPARE(errorsOf(parser(rules + ";").traceWithRepairs("ab;abd;abc;ab;")), "2 13 ends");
    }

    void inputThatIsCutOffIsCompleted() {
        const Parser parser(compileFile(PARSEWRIGHT_SOURCE_DIR "/resources/examples/calc.pwg"));
        QVERIFY(repairsOf(parser, std::string(50, '(') + "1 +").endsWith("=> Add(Num(\"1\"), Num(\"\"))"));
    }

    void repairsAreTheCheapest() {
        const Parser parser(compileFile(PARSEWRIGHT_SOURCE_DIR "/resources/examples/calc.pwg"));
        QCOMPARE(repairsOf(parser, "(1 + 2"), "6 ')' was put in here => Add(Num(\"1\"), Num(\"2\"))");
        QCOMPARE(repairsOf(parser, "1 + 2))"), "5 \"))\" was left out => Add(Num(\"1\"), Num(\"2\"))");
        QCOMPARE(repairsOf(parser, "1 ? + 2 * 3 *"),
                 "2 \"?\" was left out; 13 NUM was put in here => Add(Num(\"1\"), Mul(Mul(Num(\"2\"), "
                 "Num(\"3\")), Num(\"\")))");
        QCOMPARE(parser.parse("1 ? + 2 * 3 *").problems().size(), 1);
    }

    void anyInputOfAGrammarWithoutConflictsIsRepaired() {
        for (uint32_t seed = 0; seed < rounds(300); ++seed) {
            const RandomGrammar grammar = RandomGrammar::make(seed, false);
            const Compiled compiled = compileText(Format::Yacc, grammar.yaccText());
            const Parser parser(compiled);
            for (const std::string& input :
                 allStrings(grammar.tokens + '?', compiled->lr->resolution.conflicts.empty() ? 3 : 0)) {
                const Run run = parser.traceWithRepairs(input);
                QVERIFY2(run.hasTree() || !compiled->lr->resolution.conflicts.empty(),
                         (grammar.yaccText() + input).c_str());
                QCOMPARE(run.error.has_value(), parser.recognize(input).error.has_value());
            }
        }
    }
};

PW_TEST(RecoveryTest)

} // namespace pw::test

#include "recovery_test.moc"
