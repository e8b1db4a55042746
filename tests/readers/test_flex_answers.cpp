#include "pipeline/read_only.h"
#include "readers/flex/questions.h"
#include "readers/reading.h"
#include "readers/rows.h"
#include "support/grammars.h"
#include "support/test_main.h"

#include <QDir>
#include <QRegularExpression>

namespace pw::test {
namespace {

constexpr const char* answeredGrammar = "%token A \"a word\" B\n%%\ns: A B '(' ')' ' '";
constexpr const char* versionLine = "parsewright-answers 1\n";

constexpr const char* bracketLexer = R"l(%s IN
%%
x return A;
"("|")" { return nest(yytext[0]); }
<IN>y yymore();
%%
void trace() { puts("one"); }
int nest(int c) { trace(); if (c == '(') yy_push_state(IN); else yy_pop_state(); return c; }
)l";

Compilation readAnswered(std::string lexer, std::string answers) {
    return readOnly({.format = Format::Yacc,
                     .grammar = {"g.y", answeredGrammar},
                     .lexer = SourceFile{"g.l", std::move(lexer)},
                     .answers = SourceFile{"g.l.answers", std::move(answers)}});
}

/// The file after one question has been answered, as the workbench does it.
std::string withAnswer(const std::string& lexer, const std::string& answers, size_t question,
                       std::vector<flex::AnswerCase> cases) {
    const Sources sources = readAnswered(lexer, answers).sources;
    return replaced(answers,
                    {flex::answerEdit(sources, flex::questionsOf(sources), question, std::move(cases))});
}

std::string bracketAnswers() {
    return withAnswer(bracketLexer, withAnswer(bracketLexer, "", 2, {{.token = {"B"}}}), 1,
                      {{.pattern = {"\"(\""}, .token = {"'('"}, .steps = {"push IN"}},
                       {.token = {"')'"}, .steps = {"pop"}}});
}

Compiled compileProject(const QString& grammar, const QString& lexer,
                        std::optional<SourceFile> answers = {}) {
    return compile({.format = Format::Yacc,
                    .grammar = {"grammar", fileText(grammar)},
                    .lexer = SourceFile{"lexer", fileText(lexer)},
                    .answers = std::move(answers)});
}

} // namespace

class FlexAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void lexes_data() {
        addColumns({"rules", "answers", "input", "tokens"});
        addRow("by text",
               {"[a-z]+ return f();", "rule [a-z]+\non \"if\" give B\ngive A", "if iff", "B:if A:iff"});
        addRow("by a pattern with a definition",
               {"[a-zA-Z]+ return f();", "rule [a-zA-Z]+\non {UP}.* give B\non (?i:if) skip\ngive A",
                "Ab iF ab", "B:Ab A:ab"});
        addRow("a line takes only what the rule matches",
               {"[a-z] return f();", "rule [a-z]\non .+ give A", "ab1", "A:a A:b"});
        addRow("by condition", {"<*>a f(A);", "rule <*>a\nin INITIAL give A push X\nin X, I give B pop",
                                "aaa", "A:a B:a A:a"});
        addRow("an alias, a blank and the first character",
               {". return f();", "rule .\non a give \"a word\"\non \" \" give ' '\ngive yytext[0]", "a ()?",
                "A:a ' ':  '(':( ')':) !4"});
        addRow("a quote as a text", {"['a] return f();", "rule ['a]\non ' give A\ngive B", "'a", "A:' B:a"});
        addRow("a bracket and a colon in a class",
               {". return f();", "rule .\non [[:] give A\ngive B", "[:a", "A:[ A:: B:a"});
        addRow("a shared action", {"a |\nb return f();", "rule b\non a give A\ngive B", "ab", "A:a B:b"});
        addRow("a readable action", {"a return A;", "rule a\ngive B", "a", "B:a"});
        addRow("conditions in any order",
               {"<I>{\n<X,INITIAL>a REJECT;\n}", "rule <X, I,INITIAL>a\ngive B", "a", "B:a"});
        addRow("the end",
               {"<<EOF>> if (more()) yyrestart(f); else return 0;", "rule <<EOF>>\ngive $end", "", ""});
        addRow("keep", {"\"=\"[+-]|ab+ yyless(1);\n. return B;", "rule \"=\"[+-]|ab+\ngive A keep 1", "=+abb",
                        "A:= B:+ A:a B:b B:b"});
        addRow("unread", {"a+b unput('b');\nb return B;", "rule a+b\ngive A unread 1", "aab", "A:aa B:b"});
        addRow("through", {"\"/*\" input();\n. return B;", "rule \"/*\"\nskip through \"*/\"",
                           "/*/ **/a/**/*/ /* a", "B:a B:* B:/ B:  !15"});
        addRow("reject",
               {"[a-z]+ REJECT;\n. return B;", "rule [a-z]+\non a.* reject\ngive A", "abc", "B:a A:bc"});
        addRow("what is left out stops the run",
               {"[ab] return f();", "rule [ab]\non a give A", "ab", "A:a !1"});
        addRow("a lost token stops it, and takes no later line",
               {"[ab] return f();", "rule [ab]\non a give GONE\ngive B", "ba", "B:b !1"});
        addRow("a stale answer is not used", {"a return f();", "rule a\ncode 0\ngive A", "a", "!0"});
        addRow("CRLF, tabs and comments",
               {"a return f();", "\r\n# why\r\nrule\ta \r\n\t# how\r\n\tgive\tA \r\n", "a", "A:a"});
    }

    void lexes() {
        PW_COMPARE_TEXT(tokensOf(Format::Yacc, answeredGrammar, "%x X\n%s I\nUP [A-Z]\n%%\n" + cell("rules"),
                                 cell("input"), versionLine + cell("answers")),
                        cell("tokens"));
    }

    void reports_data() {
        addColumns({"answers", "problems"});
        addRow("all is answered", {"on a give A\non b fail", ""});
        addRow("one text is left", {"on a give A", "3:6 incomplete-answer"});
        addRow("no such token", {"give AA", "3:6 stale-answer"});
        addRow("no such character", {"give '?'", "3:6 stale-answer"});
        addRow("no such condition", {"in Y skip\nskip push Y", "3:4 stale-answer, 4:11 stale-answer"});
        addRow("a condition without the rule", {"in X skip\nskip", "3:4 stale-answer"});
        addRow("no such text", {"on c skip\nskip", "3:1 stale-answer"});
        addRow("after a line for everything", {"skip\nfail", "4:1 stale-answer"});
        addRow("no such rule", {"skip\nrule c\nskip", "4:6 stale-answer"});
        addRow("twice", {"skip\nrule [ab]\nskip", "4:6 stale-answer"});
        addRow("too long a cut", {"skip keep 2", "3:6 unusable-answer"});
        addRow("bad lines", {"<<<<<<< ours\ngive\non a\nin X\nskip",
                             "3:1 bad-answers, 4:1 bad-answers, 5:1 bad-answers, 6:1 bad-answers"});
        addRow("bad steps", {"on a skip jump X\non b skip keep x push",
                             "3:11 bad-answers, 4:16 bad-answers, 4:18 bad-answers"});
        addRow("two moves", {"skip keep 0 keep 1", "3:13 bad-answers"});
        addRow("a step after reject", {"reject pop", "3:8 bad-answers"});
        addRow("bad patterns",
               {"on {NO} skip\non a/b skip\nskip", "3:4 undefined-definition, 4:4 bad-answers"});
    }

    void reports() {
        PW_COMPARE_TEXT(problemsOf(readAnswered("%x X\n%%\n[ab] return f();",
                                                versionLine + ("rule [ab]\n" + cell("answers")))),
                        cell("problems"));
    }

    static void refusesAnotherVersion() {
        QCOMPARE(problemsOf(readAnswered("%%\na ;", "parsewright-answers 2\nnew words")), "1:21 bad-answers");
        QCOMPARE(problemsOf(readAnswered("%%\na ;", "# mine\nrule a\nskip")), "2:1 bad-answers");
        QCOMPARE(problemsOf(readAnswered("%%\na ;", "# nothing yet\n")), "");
    }

    void followsEditsOfTheLexer_data() {
        addColumns({"before", "after", "problems"});
        addRow("none", {"x", "x", ""});
        addRow("a new rule and condition", {"%%\nx", "%s NEW\n\n%%\nz return B;\nx", ""});
        addRow("layout and comments", {"{ return nest(", "{ /* brackets */\n\treturn nest (", ""});
        addRow("CRLF", {"\n", "\r\n", ""});
        addRow("a function that decides nothing", {"one", "two", ""});
        addRow("the action", {"yytext[0]", "yytext[1]", "4:9 stale-answer"});
        addRow("a function that it calls", {"c == '('", "c != '('", "4:9 stale-answer"});
        addRow("the pattern", {"\"(\"|\")\"", "[()]", "4:6 unreadable-action, 3:6 stale-answer"});
        addRow("the rule's conditions", {"<IN>y", "<*>y", "5:6 unreadable-action, 8:6 stale-answer"});
    }

    void followsEditsOfTheLexer() {
        const std::string lexer =
            QByteArray(bracketLexer).replace(cell("before"), cell("after")).toStdString();
        const Compilation read = readAnswered(lexer, bracketAnswers());
        PW_COMPARE_TEXT(problemsOf(read), cell("problems"));

        // Each question comes with its old lines, and saving those again mends the file.
        std::string answers = bracketAnswers();
        const std::vector<flex::Question> questions = flex::questionsOf(read.sources);
        for (size_t question = 0; question < questions.size(); ++question) {
            answers = withAnswer(lexer, answers, question, questions[question].answer.cases);
        }
        QCOMPARE(problemsOf(readAnswered(lexer, answers)), "");
        QCOMPARE(tokensOf(Format::Yacc, answeredGrammar, lexer, "(y)", answers), "'(':( B:y ')':)");
    }

    static void writesInTheLexersOrder() {
        QCOMPARE(toQString(bracketAnswers()).replace(QRegularExpression("code [0-9a-f]{8}"), "code"),
                 "parsewright-answers 1\n\nrule \"(\"|\")\"\n  code\n  on \"(\" give '(' push IN\n  give ')' "
                 "pop\n\n"
                 "rule <IN>y\n  code\n  give B\n");
    }

    static void keepsWhatItDoesNotChange() {
        const std::string start = "# top\r\nparsewright-answers 1\r\n# above\r\n";
        const std::string end = "# next\r\nrule   <IN>y\r\n\tskip";
        const QString edited = toQString(withAnswer(
            bracketLexer, start + "rule \"(\"|\")\"\r\n# inside\r\nskip\r\n" + end, 1, {{.token = {"A"}}}));
        QVERIFY(edited.startsWith(toQString(start)));
        QVERIFY(edited.endsWith(toQString("\r\n  # inside\r\n  give A\r\n" + end)));
        QCOMPARE(withAnswer(bracketLexer, edited.toStdString(), 1, {}), start + end);
    }

    static void survivesEveryTruncation() {
        const std::string answers = bracketAnswers();
        for (size_t size = 0; size + 1 < answers.size(); ++size) {
            QVERIFY(!readAnswered(bracketLexer, answers.substr(0, size)).diagnostics.empty());
        }
    }

    void previewsBisonsExamples_data() {
        addColumns({"grammar", "lexer", "good", "bad", "error"});
        addRow("lexcalc", {"c/lexcalc/parse.y", "c/lexcalc/scan.l", "1 + 2*3\n(4-5)/6\n", "1 + * 2\n",
                           "4: unexpected \"*\""});
        addRow("calc++", {"c++/calc++/parser.yy", "c++/calc++/scanner.ll",
                          "one := 1\ntwo := 2\n(one + two) * 7", "a := 1 ? 2", "7: the lexer rejects"});
    }

    void previewsBisonsExamples() {
        const QDir examples("/usr/share/doc/bison/examples");
        if (!examples.exists(toQString(cell("lexer")))) {
            QSKIP("Bison's examples are not installed");
        }
        const Compiled compiled = compileProject(examples.filePath(toQString(cell("grammar"))),
                                                 examples.filePath(toQString(cell("lexer"))));
        QCOMPARE(problemsOf(*compiled), "");
        const Parser parser(compiled);
        QVERIFY(!parser.parse(cell("good")).error);
        QVERIFY(outcomeOf(parser, cell("bad")).startsWith(toQString(cell("error"))));
    }

    static void previewsJq() {
        const QDir jq(qEnvironmentVariable("PARSEWRIGHT_JQ") + "/src");
        if (!jq.exists("lexer.l")) {
            QSKIP("There is no source of jq at $PARSEWRIGHT_JQ");
        }
        const Compiled compiled = compileProject(
            jq.filePath("parser.y"), jq.filePath("lexer.l"),
            SourceFile{"answers", fileText(PARSEWRIGHT_SOURCE_DIR "/tests/readers/jq.answers")});
        QVERIFY(std::ranges::none_of(compiled->diagnostics, [&](const Diagnostic& each) {
            return compiled->sources.fileAt(each.span.begin) > 0;
        }));
        const Parser parser(compiled);
        QVERIFY(!parser.parse(fileText(jq.filePath("builtin.jq"))).error);
        QVERIFY(!parser.parse(R"j("a\(1)")j").error);
        QVERIFY(outcomeOf(parser, "[1)").startsWith("2: unexpected INVALID_CHARACTER"));
    }
};

PW_TEST(FlexAnswersTest)

} // namespace pw::test

#include "test_flex_answers.moc"
