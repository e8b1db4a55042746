#include "readers/reading.h"
#include "readers/rows.h"
#include "support/test_main.h"

namespace pw::test {

constexpr const char* grammarText = "%define api.token.prefix {T_}\n%token A B 300\n%%\ns: A B '+' '-'";

class FlexReaderTest : public QObject {
    Q_OBJECT

    static void addAction(const char* action, const char* meaning) {
        addRow(QByteArray(action).simplified().constData(), {action, meaning});
    }

private slots:
    void readsActions_data() {
        addColumns({"action", "meaning"});
        addAction("return T_A;", "A");
        addAction("{ yylval = atoi(yytext); return (T_A); }", "A");
        addAction("return '+';", "'+'");
        addAction("return '\\x2B';", "'+'");
        addAction("return 300;", "B");
        addAction("return '?';", "error");
        addAction("return yy::parser::make_A(yytext, loc);", "A");
        addAction("return yy::parser::token::T_B;", "B");
        addAction("return static_cast<int>(token::T_A);", "A");
        addAction("return (int) T_A;", "A");
        addAction("return(last = T_A);", "A");
        addAction("yyterminate();", "$end");
        addAction("return 0;", "$end");
        addAction("return T_YYEOF;", "$end");
        addAction("return T_YYUNDEF;", "error");
        addAction("TOKEN(B)", "B");
        addAction("{ STEP; RET(T_A); }", "A");
        addAction("", "skip");
        addAction(";", "skip");
        addAction("/* return T_A; */ puts(\"return }\");", "skip");
        addAction("STEP; ECHO; continue;", "skip");
        addAction("count();", "skip");
        addAction("{ for (int i = 0; i < n; ++i) { if (x) break; lines++; } }", "skip");
        addAction("BEGIN(S);", "skip switch 1");
        addAction("BEGIN 0; return T_A;", "A switch 0");
        addAction("yy_push_state(S, scanner); yy_pop_state();", "skip push 1 pop 0");
        addAction("yyerror(\"bad\");", "error");
        addAction("{ throw error(loc, \"bad\"); }", "error");
        addAction("{ driver.error(loc); yyterminate(); }", "error");
        addAction("{ if (big) yyerror(\"big\"); return T_A; }", "A");
        addAction("{ if (big) throw x; return T_A; }", "A");
        addAction("{ if (x) return T_A; else return T_A; }", "A");
        addAction("{\n#ifdef X\n trace();\n#endif\n return T_A; }", "A");
        addAction("{ if (x) return T_A; return T_B; }", "unknown conditional-action");
        addAction("if (x) return T_A;", "unknown conditional-action");
        addAction("if (x) BEGIN(S);", "unknown conditional-action");
        addAction("if (x) yyerror(\"bad\");", "unknown conditional-action");
        addAction("{ while (x) return T_A; }", "unknown conditional-action");
        addAction("{ switch (x) { case 1: return T_A; default: return T_B; } }",
                  "unknown conditional-action");
        addAction("{ if (x) continue; return T_A; }", "unknown conditional-action");
        addAction("{\n#if X\n return T_A;\n#else\n return T_B;\n#endif\n }", "unknown conditional-action");
        addAction("return x ? T_A : T_B;", "unknown unreadable-return");
        addAction("return lookup(yytext);", "unknown unreadable-return");
        addAction("return T_C;", "unknown unreadable-return");
        addAction("return T_A + 1;", "unknown unreadable-return");
        addAction("yyless(1); return T_A;", "unknown unreadable-action");
        addAction("yymore();", "unknown unreadable-action");
        addAction("REJECT;", "unknown unreadable-action");
        addAction("unput('a');", "unknown unreadable-action");
        addAction("FROM_HEADER(A);", "unknown unreadable-action");
        addAction("T(A);", "unknown unreadable-action");
        addAction("give(T_A);", "unknown unreadable-action");
        addAction("SAVE return T_A;", "unknown unreadable-action");
        addAction("comment();", "unknown unreadable-action");
        addAction("BEGIN(saved);", "unknown unreadable-action");
        addAction("goto again;", "unknown unreadable-action");
        addAction("VARIES;", "unknown unreadable-action");
        addAction("LOOP;", "unknown unreadable-action");
    }

    void readsActions() {
        const Reading reading(
            Format::Yacc, grammarText,
            "%x S\n%{\n#define TOKEN(t) { return T_##t; }\n#define RET(t) do { return t; } while (0)\n"
            "#define STEP \\\n  column += yyleng\n#define LOOP LOOP\n"
            "#if X\n#define VARIES\n#else\n#define VARIES return T_A\n#endif\n%}\n%%\nx " +
                cell("action") +
                "\n%%\nvoid count() { n++; }\nint next() { return input(); }\nvoid comment() { next(); }");
        const LexerRule& rule = reading.grammar.lexer->rules.at(0);
        std::string meaning =
            rule.outcome == LexerRule::Outcome::Token
                ? reading.grammar.tokens[rule.token].name
                : std::array{"", "skip", "error", "unknown"}[static_cast<size_t>(rule.outcome)];
        for (const ModeChange& change : rule.modeChanges) {
            meaning += std::array{" switch ", " push ", " pop "}[static_cast<size_t>(change.kind)];
            meaning += std::to_string(indexOf(change.target));
        }
        for (const Diagnostic& diagnostic : reading.diagnostics) {
            meaning.append(" ").append(diagnostic.problem->code);
            QCOMPARE(reading.sources.text(diagnostic.span), cell("action"));
        }
        PW_COMPARE_TEXT(toQString(meaning), cell("meaning"));
    }

    void lexes_data() {
        addColumns({"lexer", "input", "tokens"});
        addRow("the default rule skips", {"%%\na return T_A;", "a?a", "A:a A:a"});
        addRow("no default rule", {"%option noyywrap nodefault\n%%\na return T_A;", "a?a", "A:a !1"});
        addRow("shared actions and CRLF",
               {"D [0-9]\r\n%%\r\na |\r\n{D}+ return T_A;\r\n\r\n", "a12", "A:a A:12"});
        addRow("bare carriage returns", {" #define R \\\r return T_A\r%%\ra R;\r", "a", "A:a"});
        addRow("first byte", {"%%\n\"+\"?-*= |\n. return *yytext;", "+--=-=+?", "'+':+--= '-':-= '+':+ !7"});
        addRow("scopes", {"%x X\n"
                          "%s I\n"
                          "%%\n"
                          "a return T_A;\n"
                          "x BEGIN X;\n"
                          "<X>{\n"
                          "  /* only b */\n"
                          "  b return T_B;\n"
                          "  <INITIAL>{\n"
                          " i BEGIN I;\n"
                          " }\n"
                          "}\n"
                          "<*>\\+ return '+';",
                          "baxab+iab+", "A:a B:b '+':+ A:a '+':+"});
        addRow("anchors in definitions",
               {"L ^a\nR b$\n%%\n{L} return T_A;\n{R} return T_B;", "aabb\na", "A:a B:b A:a"});
        addRow("the end of the input", {"%x X\n"
                                        "%%\n"
                                        "x BEGIN X;\n"
                                        "<X><<EOF>> { BEGIN 0; return T_B; }\n"
                                        "<<EOF>> yyterminate();",
                                        "x", "B:"});
        addRow("blanks in a pattern", {"%%\n(?x: a /* one */\n  b + ) return T_A;", "abb", "A:abb"});
        addRow("variable trailing context",
               {"%%\n[a-z]+/\" \"*\"(\" return T_A;\n[a-z]+ return T_B;", "f  (ab c(", "A:f B:ab A:c"});
        addRow("trailing context past the limit",
               {"%%\na+/b+ return T_A;", ("abba" + std::string(101, 'b')).c_str(), "A:a !3"});
        addRow("an unread action stops the run", {"%%\na return T_A;\nb yymore();", "ab", "A:a !1"});
    }

    void lexes() {
        PW_COMPARE_TEXT(tokensOf(Format::Yacc, grammarText, cell("lexer"), cell("input")), cell("tokens"));
    }

    void reports_data() {
        addColumns({"lexer", "problems"});
        addRow("no rules", {"D a\n", "2:1 flex-without-rules"});
        addRow("definitions", {"A {B}\nB {A}\nB b\n%foo\n%%\n{A} ;\n{A}x ;\n{C} ;",
                               "2:3 circular-definition, 3:1 definition-repeated, 4:1 unknown-directive, 8:1 "
                               "undefined-definition"});
        addRow("patterns", {"%%\n(a ;\n[a ;\n\"a ;\na/b/c ;\n<X>a ;\n*a ;",
                            "2:1 missing-closer, 3:1 missing-closer, 4:1 missing-closer, 5:4 "
                            "misplaced-trailing-context, 6:2 undeclared-condition, 7:1 nothing-to-repeat"});
        addRow("variable trailing context", {"%%\na+/[ab]+ ;\na+/b+ ;", "2:1 variable-trailing-context"});
        addRow("code that gives a first token",
               {"%%\n%{ if (first) return T_B; %}\na ;", "2:1 code-before-rules"});
        addRow("a first condition",
               {" #define YY_USER_INIT BEGIN(0)\n%%\n step();\na ;", "1:10 code-before-rules"});
        addRow("a token by #if",
               {"%{\n#if 0\n#define T T_A\n#else\n#define T T_B\n#endif\n%}\n%%\na return T;\nb n = T;",
                "9:3 unreadable-action"});
        addRow("a last bar", {"%%\na |", "2:3 bar-without-rule"});
        addRow("an open action", {"%%\na { if (x) {\nb ;\n(c ;", "2:3 missing-closer, 4:1 missing-closer"});
    }

    void reports() {
        PW_COMPARE_TEXT(Reading(Format::Yacc, grammarText, cell("lexer")).problems(), cell("problems"));
    }
};

PW_TEST(FlexReaderTest)

} // namespace pw::test

#include "test_flex_reader.moc"
