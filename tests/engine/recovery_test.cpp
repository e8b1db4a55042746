#include "diagnostics/wording.h"
#include "output/step_reason.h"
#include "output/tree_text.h"
#include "support/grammars.h"
#include "support/programs.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "tables/tables.h"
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
        "void yyerror(const char* message) { printf(*message == 'm' || message[7] == 'i' ? \"! \" : \"%d \", "
        "last); }\n"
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

    /// The lines that Bison's parser prints. Those with a `!` met an ambiguity or ran out of memory.
    static QStringList errorsInBison(const Workspace& workspace, const std::string& text,
                                     const QByteArray& inputs) {
        workspace.write("g.y", "%{\nint yylex(void); void yyerror(const char*);\n%}\n" + text +
                                   std::string(bisonDriver));
        workspace.run("sh", {"-c", "rm -f g && bison -Wnone g.y && gcc -w g.tab.c -o g"});
        return workspace.run("sh", {"-c", "ulimit -t 1 && exec ./g"}, inputs).out.split('\n');
    }

    static QString stepsOf(const Parser& parser, const Run& run, std::string_view input) {
        QStringList steps;
        for (uint32_t step = 1; step < run.timeline.size(); ++step) {
            steps << explainStep(parser, run, input, step);
        }
        return steps.join('\n');
    }

    /// The fewest insertions and deletions that make the input one of the sentences.
    static size_t distance(const std::string& input, const std::set<std::string>& sentences) {
        size_t least = SIZE_MAX;
        for (const std::string& sentence : sentences) {
            std::vector<size_t> common(sentence.size() + 1);
            for (const char letter : input) {
                const std::vector<size_t> before = common;
                for (size_t i = 0; i < sentence.size(); ++i) {
                    common[i + 1] =
                        sentence[i] == letter ? before[i] + 1 : std::max(before[i + 1], common[i]);
                }
            }
            least = std::min(least, input.size() + sentence.size() - (2 * common.back()));
        }
        return least;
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
            QVERIFY2(ours == errorsInBison(workspace, text, inputs).join('\n'), text.c_str());
            ++compared;
        }
    }

    void errorRulesRecoverAsInBisonsGlr() {
        if (!isInstalled("bison") || !isInstalled("gcc")) {
            QSKIP("Bison or GCC is not installed.");
        }
        const Workspace workspace;
        uint32_t compared = 0;

        for (uint32_t seed = 0; compared < rounds(20); ++seed) {
            const RandomGrammar grammar = RandomGrammar::make(seed, seed % 2 == 0);
            const std::string text =
                "%glr-parser\n" + toQString(grammar.yaccText()).replace("'a'", "error").toStdString();
            const Compiled compiled = compileText(Format::Yacc, text);
            const Parser parser(compiled);
            if (compiled->lr->resolution.stateCount < 8 || problemsOf(*compiled).contains("self-deriving") ||
                parser.tables().view().error_token == 0) {
                continue;
            }
            const std::vector<std::string> inputs = allStrings(grammar.tokens.substr(1) + '?', 5);
            QByteArray lines;
            for (const std::string& input : inputs) {
                lines += QByteArray::fromStdString(input + '\n');
            }
            const QStringList theirs = errorsInBison(workspace, text, lines);
            // On some grammars it crashes, or never ends.
            if (theirs.size() <= std::ssize(inputs)) {
                continue;
            }

            for (qsizetype index = 0; const std::string& input : inputs) {
                const Run run = parser.trace(input);
                const QString& expected = theirs[index++];
                QVERIFY2(expected.contains('!') || errorsOf(run) == expected, (text + input).c_str());
                QCOMPARE(errorsOf(parser.recognize(input)), errorsOf(run));
                QVERIFY(!run.hasTree() || parser.tree(run, TreeKind::Concrete).roots().size() == 1);
            }
            ++compared;
        }
    }

    void underGlrARecoveredRunHasEveryErrorAndATree() {
        const Parser parser(compileText(
            Format::Yacc,
            "%glr-parser\n%%\ns: | s l; l: x 'b' 'c' ';' | y 'b' 'd' ';' | error ';'; x: 'a'; y: 'a';"));
        const std::string input = "abb; abd; abc; ab?; abc;";
        const Run run = parser.trace(input);
        QCOMPARE(errorsOf(run), "2 17 ends");
        QCOMPARE(messageOf(*run.error), "unexpected 'b'; expected 'c', 'd'");
        QCOMPARE(messageOf(run.laterErrors.at(0)), "no token matches \"?\"; expected 'c', 'd'");
        QVERIFY(stepsOf(parser, run, input)
                    .contains(QRegularExpression(
                        "error: unexpected 'b'.*\nshift error.*\n(.*\n)?throw away \"b\"")));
        QCOMPARE(repairsOf(parser, "abd;abb;abc;"),
                 R"( => s(s(s(s(), l(y("a"), "b", "d", ";")), l("abb", ";")), l(x("a"), "b", "c", ";")))");
    }

    void aRunSaysThatItStopsAtTooManyErrors() {
        const std::string input = QByteArray("aab;ab;ab;").repeated(1200).toStdString();
        for (const std::string rules : {"'a' 'b' ';' | error ';';", "'a' 'b' ';';",
                                        "x 'b' ';' | y 'b' '!' | error ';'; x: 'a'; y: 'a';"}) {
            const Run run = Parser(compileText(Format::Yacc, "%%\ns: | s l; l: " + rules, Algorithm::Glr))
                                .traceWithRepairs(input);
            QCOMPARE(run.problems().size(), 1001);
            QCOMPARE(run.problems().back().problem->code, "too-many-errors");
            QVERIFY(!run.hasTree());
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
        for (const std::string ending : {" | error ';';", ";"}) {
            const Run run = parser(rules + ending).parseWithRepairs("ab;abd;abc;ab;");
            QCOMPARE(messageOf(run.laterErrors.at(0)), "unexpected ';'; expected 'c', 'd'");
        }
        QVERIFY(repairsOf(parser(rules + ";"), "abbd;").startsWith("2 \"b\" was left out =>"));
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

    void aRepairedRunHasAStepForEachErrorAndEdit() {
        const Parser parser(compileText(Format::Yacc, "%%\ns: 'a' 'b' 'c' 'd' 'e' 'f';"));
        const QString steps = stepsOf(parser, parser.traceWithRepairs("acdeef"), "acdeef");
        QVERIFY2(steps.contains("read 'c', because the parser needs the next token\n"
                                "error: unexpected 'c'; expected 'b', because state 1 has no action on 'c'\n"
                                "read 'b', because a repair put it there\n") &&
                     steps.contains(QRegularExpression(
                         "error: unexpected 'e'.*\nthrow away \"e\".*a repair leaves it out\nread 'f'")),
                 qPrintable(steps));
    }

    /// Within two tokens of the end, a repair has to reach it, and so gives a nearest sentence.
    void underGlrRepairsAreTheCheapest() {
        for (uint32_t seed = 0; seed < rounds(200); ++seed) {
            const RandomGrammar grammar = RandomGrammar::make(seed, false);
            const Parser parser(compileText(Format::Yacc, grammar.yaccText(), Algorithm::Glr));
            const std::set<std::string> sentences = grammar.sentences(6);
            for (const std::string& input : allStrings(grammar.tokens, 3)) {
                const std::string context = grammar.yaccText() + input;
                const Run run = parser.traceWithRepairs(input);
                QVERIFY2(run.hasTree() && run.error.has_value() != sentences.contains(input),
                         context.c_str());
                if (!run.error || run.error->span.begin + 2 < input.size()) {
                    continue;
                }
                const std::string read = input.substr(0, run.error->span.begin);
                std::set<std::string> endings;
                for (const std::string& sentence : sentences) {
                    if (sentence.starts_with(read)) {
                        endings.insert(sentence.substr(read.size()));
                    }
                }
                size_t cost = 0;
                for (const Remark& note : run.error->notes) {
                    cost += std::max(note.span.size(), 1U);
                }
                const size_t least = distance(input.substr(read.size()), endings);
                QVERIFY2(cost == least || least > 3, context.c_str());
            }
        }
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
