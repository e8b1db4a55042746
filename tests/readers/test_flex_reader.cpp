#include "readers/reading.h"
#include "readers/rows.h"
#include "support/test_main.h"

namespace pw::test {

constexpr const char* grammarText = "%define api.token.prefix {T_}\n%token A B 300\n%%\ns: A B '+' '-'";

class FlexReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsActions_data() {
        addColumns({"action", "meaning"});
        addRow("return T_A;", {"return T_A;", "A"});
        addRow("{ yylval = atoi(yytext); return (T_A); }", {"{ yylval = atoi(yytext); return (T_A); }", "A"});
        addRow("return '+';", {"return '+';", "'+'"});
        addRow("return '\\x2B';", {"return '\\x2B';", "'+'"});
        addRow("return 300;", {"return 300;", "B"});
        addRow("return '?';", {"return '?';", "error"});
        addRow("return yy::parser::make_A(yytext, loc);", {"return yy::parser::make_A(yytext, loc);", "A"});
        addRow("return yy::parser::token::T_B;", {"return yy::parser::token::T_B;", "B"});
        addRow("return static_cast<int>(token::T_A);", {"return static_cast<int>(token::T_A);", "A"});
        addRow("return (int) T_A;", {"return (int) T_A;", "A"});
        addRow("return(last = T_A);", {"return(last = T_A);", "A"});
        addRow("yyterminate();", {"yyterminate();", "$end"});
        addRow("return 0;", {"return 0;", "$end"});
        addRow("return T_YYEOF;", {"return T_YYEOF;", "$end"});
        addRow("return T_YYUNDEF;", {"return T_YYUNDEF;", "error"});
        addRow("TOKEN(B)", {"TOKEN(B)", "B"});
        addRow("{ STEP; RET(T_A); }", {"{ STEP; RET(T_A); }", "A"});
        addRow("", {"", "skip"});
        addRow(";", {";", "skip"});
        addRow("/* return T_A; */ puts(\"return }\");", {"/* return T_A; */ puts(\"return }\");", "skip"});
        addRow("STEP; ECHO; continue;", {"STEP; ECHO; continue;", "skip"});
        addRow("count();", {"count();", "skip"});
        addRow("{ for (int i = 0; i < n; ++i) { if (x) break; lines++; } }",
               {"{ for (int i = 0; i < n; ++i) { if (x) break; lines++; } }", "skip"});
        addRow("BEGIN(S);", {"BEGIN(S);", "skip switch 1"});
        addRow("BEGIN 0; return T_A;", {"BEGIN 0; return T_A;", "A switch 0"});
        addRow("yy_push_state(S, scanner); yy_pop_state();",
               {"yy_push_state(S, scanner); yy_pop_state();", "skip push 1 pop 0"});
        addRow("yyerror(\"bad\");", {"yyerror(\"bad\");", "error"});
        addRow("{ throw error(loc, \"bad\"); }", {"{ throw error(loc, \"bad\"); }", "error"});
        addRow("{ driver.error(loc); yyterminate(); }", {"{ driver.error(loc); yyterminate(); }", "error"});
        addRow("{ if (big) yyerror(\"big\"); return T_A; }",
               {"{ if (big) yyerror(\"big\"); return T_A; }", "A"});
        addRow("{ if (big) throw x; return T_A; }", {"{ if (big) throw x; return T_A; }", "A"});
        addRow("{ if (x) return T_A; else return T_A; }", {"{ if (x) return T_A; else return T_A; }", "A"});
        addRow("{ #ifdef X  trace(); #endif  return T_A; }",
               {"{\n#ifdef X\n trace();\n#endif\n return T_A; }", "A"});
        addRow("{ if (x) return T_A; return T_B; }",
               {"{ if (x) return T_A; return T_B; }", "unknown conditional-action"});
        addRow("if (x) return T_A;", {"if (x) return T_A;", "unknown conditional-action"});
        addRow("if (x) BEGIN(S);", {"if (x) BEGIN(S);", "unknown conditional-action"});
        addRow("if (x) yyerror(\"bad\");", {"if (x) yyerror(\"bad\");", "unknown conditional-action"});
        addRow("{ while (x) return T_A; }", {"{ while (x) return T_A; }", "unknown conditional-action"});
        addRow("{ switch (x) { case 1: return T_A; default: return T_B; } }",
               {"{ switch (x) { case 1: return T_A; default: return T_B; } }", "unknown conditional-action"});
        addRow("{ if (x) continue; return T_A; }",
               {"{ if (x) continue; return T_A; }", "unknown conditional-action"});
        addRow("{ #if X  return T_A; #else  return T_B; #endif  }",
               {"{\n#if X\n return T_A;\n#else\n return T_B;\n#endif\n }", "unknown conditional-action"});
        addRow("return x ? T_A : T_B;", {"return x ? T_A : T_B;", "unknown unreadable-return"});
        addRow("return lookup(yytext);", {"return lookup(yytext);", "unknown unreadable-return"});
        addRow("return T_C;", {"return T_C;", "unknown unreadable-return"});
        addRow("return T_A + 1;", {"return T_A + 1;", "unknown unreadable-return"});
        addRow("yyless(1); return T_A;", {"yyless(1); return T_A;", "unknown unreadable-action"});
        addRow("yymore();", {"yymore();", "unknown unreadable-action"});
        addRow("REJECT;", {"REJECT;", "unknown unreadable-action"});
        addRow("unput('a');", {"unput('a');", "unknown unreadable-action"});
        addRow("FROM_HEADER(A);", {"FROM_HEADER(A);", "unknown unreadable-action"});
        addRow("T(A);", {"T(A);", "unknown unreadable-action"});
        addRow("give(T_A);", {"give(T_A);", "unknown unreadable-action"});
        addRow("SAVE return T_A;", {"SAVE return T_A;", "unknown unreadable-action"});
        addRow("comment();", {"comment();", "unknown unreadable-action"});
        addRow("BEGIN(saved);", {"BEGIN(saved);", "unknown unreadable-action"});
        addRow("goto again;", {"goto again;", "unknown unreadable-action"});
        addRow("VARIES;", {"VARIES;", "unknown unreadable-action"});
        addRow("LOOP;", {"LOOP;", "unknown unreadable-action"});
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
