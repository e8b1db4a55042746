#include "diagnostics/wording.h"
#include "readers/reading.h"
#include "readers/rows.h"
#include "run/token_list.h"
#include "support/grammars.h"
#include "support/programs.h"
#include "support/test_main.h"

namespace pw::test {
namespace {

constexpr const char* listGrammar =
    "%define api.token.prefix {T_} %token NUM \"number\" LE \"<=\" ID\n%%\ns: | s item;\n"
    "item: NUM \"<=\" ID ';' | '[' ']' | '(' ')' | ',' '\\n' | '\"' '\\'';";

QString namesIn(const TokenList& list, const Grammar& grammar, bool withTexts) {
    QString names;
    for (const Lexeme& each : list.tokens) {
        names += each.token == invalidToken ? "?" : toQString(grammar.tokens[each.token].name);
        names += withTexts ? ':' + toQString(list.text.substr(each.span.begin, each.span.size())) + ' ' : " ";
    }
    return names.trimmed();
}

/// Each problem of a run as `[the text in the list] message`.
QString problemsOfList(const std::string& text) {
    const Parser parser(compileText(Format::Yacc, listGrammar));
    const TokenList list = readAnyTokenList(text, parser.compilation().grammar, "list");
    if (list.fault) {
        return QString::number(list.fault->span.begin) + ": " + messageWithNotes(*list.fault, u"; ");
    }
    Run run = parser.parse({list.text, &list.tokens});
    list.explain(run, parser.compilation().grammar);
    QStringList problems;
    for (const Diagnostic& problem : run.problems()) {
        const Span origin = list.originOf(problem.span);
        problems << '[' + toQString(text.substr(origin.begin, origin.size())) + "] " +
                        messageWithNotes(problem, u"; ");
    }
    return problems.join('\n');
}

} // namespace

class TokenListsTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        addColumns({"list", "tokens"});
        addRow("names, aliases and spellings", {"NUM \"number\" number <= LE ';' ;",
                                                "NUM:number NUM:number NUM:number LE:<= LE:<= ';':; ';':;"});
        addRow("texts", {"NUM(4) NUM=5 ID(f(x) y) ID(\"a)\\n\") ID=\"b c\"@3:4",
                         "NUM:4 NUM:5 ID:f(x) y ID:a)\n ID:b c"});
        addRow("commas and CRLF", {"NUM,ID, ',',\r\n, '\\x0a'\r\n", "NUM:number ID:ID ',':, ',':, '\\n':\n"});
        addRow("brackets and quotes", {"[ ] ( ) \" '\\''", "'[':[ ']':] '(':( ')':) '\"':\" '\\'':'"});
        addRow("the prefix of host code", {"T_ID T_NUM(4)", "ID:ID NUM:4"});
        addRow("the end", {"ID YYEOF\n", "ID:ID"});
        addRow("nothing", {" \n", ""});
        addRow("JSON", {"[{\"terminal\": \"ID\"}]", "ID:"});
        addRow("an older log with times and a prompt",
               {"[1.5] > Starting parse\r\n[1.5] Entering state 0\r\n[1.6] Reading a token: Next token is "
                "token '\\'' ()\r\n"
                "[1.6] Next token is token '\\'' ()\r\n[1.7] Reading a token: Next token is token $undefined "
                "()\r\n",
                "'\\'':' ?:YYUNDEF"});
        addRow("a value that reads like the log", {"Reading a token\nNext token is token ID (Reading a "
                                                   "token)\nShifting token ID (Reading a token)\n"
                                                   "   $1 = token ID (Reading a token)\nCleanup: popping",
                                                   "ID:Reading a token"});
        addRow("places without a printer, and Flex's trace",
               {"Reading a token\n--accepting rule at line 3 (\" \")\n--accepting rule at line 4 (\"abc\")\n"
                "Next token is token ID (: )\nReading a token\nNext token is token number (: )",
                "ID:abc NUM:number"});
        addRow(
            "a log that is cut in a name",
            {"Reading a token\nNext token is token ID ()\nReading a token\nNext token is token N", "ID:ID"});
        addRow("a parse inside an action",
               {"Starting parse\nReading a token\nNext token is token ID ()\nReducing stack by rule 1 (line "
                "2):\n"
                "Starting parse\nReading a token\nNext token is token NUM ()\nReducing stack by rule 1 (line "
                "2):\n"
                "-> $$ = nterm s ()\nCleanup: popping nterm s ()\n-> $$ = nterm s ()\nReading a token\n"
                "Next token is token LE ()",
                "ID:ID LE:<="});
    }

    void reads() {
        const Compiled compiled = compileText(Format::Yacc, listGrammar);
        const TokenList list = readAnyTokenList(cell("list"), compiled->grammar, "list");
        QVERIFY(!list.fault);
        QCOMPARE(namesIn(list, compiled->grammar, true), toQString(cell("tokens")).trimmed());
    }

    void explains_data() {
        addColumns({"list", "problems"});
        addRow("no text",
               {"NUM NUM ID", "[NUM] unexpected \"number\"; expected \"<=\"; this is token 2 of 3"});
        addRow(
            "a text and a place",
            {"NUM ID(x)@3:7",
             "[ID] unexpected ID \"x\"; expected \"<=\"; this is token 2 of 2, which the lexer read at 3:7"});
        addRow("too few", {"NUM $end", "[$end] unexpected end of input; expected \"<=\""});
        addRow("an invalid token", {"NUM YYUNDEF", "[YYUNDEF] here the lexer failed, or gave a token that "
                                                   "the grammar does not have; this is token 2 of 2"});
        addRow("a slip", {"ID numbr", "3: the grammar has no token named numbr; did you mean number?"});
        addRow("an open text", {"ID(a\n)", "2: the text of this token has no closing ) on its line"});
        addRow("a bad place", {"ID@x", "3: expected a line, or a line and a column, as in @3:7"});
        addRow("after the end", {"$end ID", "5: unexpected text after the end of the token list"});
        addRow("a log with places",
               {"Starting parse\nReading a token\nNext token is token ID (a.c:2.5-7: x)\n",
                "[ID] unexpected ID \"x\"; expected \"number\", '[', '(', ',', '\"', end of input; this is "
                "token 1 of 1, which the lexer read at a.c:2.5-7"});
        addRow("a log that is cut off",
               {"Starting parse\nReading a token\nNext token is token NUM ()\n",
                "[] the log stops before the end of the input: it was cut off, or its parser stopped here"});
        addRow("two parses",
               {"Starting parse\nEntering state 0\nReading a token\nNow at end of input.\nStarting parse\n",
                "[Now at end of input.] the log holds 2 parses, and only the first is followed; to follow "
                "the next, delete all before line 5"});
        addRow("no start, and YYERROR",
               {"Next token is token '(' ()\nReading a token\nNext token is token ')' ()\nReducing stack by "
                "rule 1 (line 1):\nError: popping token '(' ()\n",
                "['('] the log does not begin with the line \"Starting parse\", so tokens may be missing "
                "before this one\n"
                "[')'] after this token an action raised an error, on line 5 of the log; actions are not run "
                "here, so the steps differ from there on"});
    }

    void explains() { PW_COMPARE_TEXT(problemsOfList(cell("list")), cell("problems")); }

    void followsBisonsLogs_data() {
        addColumns({"directives", "compiler"});
        addRow("C", {"", "cc"});
        addRow("C with bare aliases", {"%locations %define parse.error detailed", "cc"});
        addRow("GLR", {"%glr-parser", "cc"});
        addRow("C++", {"%language \"c++\" %locations %define parse.error verbose", "c++"});
    }

    void followsBisonsLogs() {
        if (!isInstalled("bison")) {
            QSKIP("bison is not installed");
        }
        const std::string grammar =
            cell("directives") + fileText(PARSEWRIGHT_SOURCE_DIR "/tests/readers/logging.y");
        const Workspace folder;
        const QString source = folder.path(cell("compiler") == "cc" ? "parse.c" : "parse.cc");
        QCOMPARE(folder.run("bison", {"-o", source, folder.write("parse.y", grammar)}).error, "");
        QCOMPARE(folder.run(toQString(cell("compiler")), {"-w", source, "-o", folder.path("parse")}).error,
                 "");
        Chooser choose(1);
        QStringList inputs;
        for (int count = 0; count < 300; ++count) {
            inputs << toQString(
                choose.several(6, {"7\n", "x+7\n", "(7)", "7", "+", "(", ")", "\n", "?", "7+!\n"}));
        }
        const Finished logged = folder.run(folder.path("parse"), inputs);
        const QStringList given = logged.out.split('\n');
        const QStringList logs = logged.error.split("=====");
        QCOMPARE(logs.size(), inputs.size() + 1);

        const Parser parser(compileText(Format::Yacc, grammar));
        const Grammar& read = parser.compilation().grammar;
        for (qsizetype index = 0; index < inputs.size(); ++index) {
            const TokenList list = readAnyTokenList(logs[index].toStdString(), read, "log");
            QVERIFY2(!list.fault && list.origins->warnings.empty(), qPrintable(logs[index]));
            QCOMPARE(namesIn(list, read, false), QString(given[index]).remove("# ").trimmed());
            QCOMPARE(toQString(list.text).count("7\n(x) y"), given[index].count("NUM"));
            // A lexer's exception is reported even while the parser recovers.
            if (!inputs[index].contains('!')) {
                QCOMPARE(parser.trace({list.text, &list.tokens}).problems().size(), given[index].count('#'));
            }
        }
    }
};

PW_TEST(TokenListsTest)

} // namespace pw::test

#include "test_token_lists.moc"
