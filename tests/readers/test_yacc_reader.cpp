#include "readers/reading.h"
#include "readers/rows.h"
#include "support/test_main.h"

namespace pw::test {

class YaccReaderTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        addColumns({"text", "rules", "problems"});
        addRow("optional semicolons", {"%%\na: b b[x]\nb[r] : 'x' ; | %empty ;; a: error\n%%\n{ ' \"",
                                       "a: b x=b | error; b: 'x' | %empty", ""});
        addRow("aliases", {"%left \"+\"\n"
                           "%token <t> PLUS 300 \"+\" N _(\"n\")\n"
                           "%%\n"
                           "s: \"+\" \"n\" \"new\" %prec \"+\"",
                           "s: PLUS N \"new\" %prec PLUS", ""});
        addRow("characters", {"%%\ns: '\\n' '\\012' '\\x41' 'A' '\\'' '\"' '\\1'",
                              "s: '\\n' '\\n' 'A' 'A' '\\'' '\"' '\\001'", ""});
        addRow("actions",
               {"%%\ns: {a} <v<int>>{b}[m] s %?{ c } %dprec 1 %merge <f> {d}", "s: {} m={} s {} {}", ""});
        addRow("braces in host code", {"%{ \"%}\" /* %} \351 */ %}\n"
                                       "%%\n"
                                       "s: { \"}\\\"\" '}' '\\'' /* } */ // }\n"
                                       " R\"x(}\")x\" 1'000 <% %> } 'a'",
                                       "s: {} 'a'", ""});
        addRow("declarations among rules",
               {"%%\ns: A t;\n%token A;\n%nterm <a->b> t;\nt: A", "s: A t; t: A", ""});
        addRow("old spellings", {"%term A\n"
                                 "%binary B\n"
                                 "%pure_parser\n"
                                 "%name-prefix=\"x\"\n"
                                 "%error_verbose\n"
                                 "%%\n"
                                 "s: A B = { }",
                                 "s: A B {}", ""});
        addRow("half-typed rules",
               {"%%\na: b { if (x) {\nb: 'x' %prec\n | 'y' @ 'z'\n | c ;\nc\nd: 'q' {}",
                "a: b; b: 'x' | 'y' | c; c: %empty; d: 'q' {}",
                "2:6 missing-closer, 3:8 expected-symbol, 4:8 stray-character, 6:1 expected-text"});
    }

    void reads() {
        const Reading reading(Format::Yacc, cell("text"));
        PW_COMPARE_TEXT(reading.problems(), cell("problems"));
        PW_COMPARE_TEXT(reading.rules(), cell("rules"));
    }

    void reports_data() {
        addColumns({"text", "problems"});
        addRow("no rules", {"%token A\n%%\n", "2:3 yacc-without-rules"});
        addRow("no separator", {"%token A\ns: A;\nt: A;", "2:1 rule-before-separator"});
        addRow("directives",
               {"%tokn A\n%union\n%define lr.type slr\n%prec A\n%%\ns:",
                "1:1 unknown-directive, 2:1 expected-code, 3:17 unknown-value, 4:1 misplaced-directive"});
        addRow("literals", {"%%\ns: 'ab' | '' | '\\0' | '\\q' | ‘x’",
                            "2:4 long-character-literal, 2:11 empty-literal, 2:16 null-character-literal, "
                            "2:24 invalid-escape, 2:30 typographic-quotes"});
        addRow("tokens", {"%token A 300 \"a\", B 300 \"a\"\n%start A\n%%\nB:",
                          "1:17 stray-comma, 1:21 token-number-taken, 1:25 alias-taken, 2:8 start-is-token, "
                          "4:1 token-has-rule"});
        addRow("not empty", {"%%\ns: %empty 'a' | %empty {}", "2:4 empty-with-symbols"});
        addRow("unknown precedence", {"%%\ns: 'a' %prec X", "2:14 undeclared-precedence-token"});
        addRow("open prologue", {"%{\nint x;\n%%\ns:", "1:1 missing-closer"});
    }

    void reports() { PW_COMPARE_TEXT(Reading(Format::Yacc, cell("text")).problems(), cell("problems")); }

    void readsSettings() {
        QCOMPARE(Reading(Format::Yacc, "%%\ns:").grammar.method.algorithm, Algorithm::Lalr);
        const Reading reading(
            Format::Yacc,
            "%define lr.type canonical-lr\n%define lr.keep-unreachable-state\n%no-default-prec\n"
            "%expect 0x10\n%nterm u\n%%\ns: t %expect 3; t: u; u:");
        const Grammar& grammar = reading.grammar;
        QCOMPARE(grammar.method.algorithm, Algorithm::CanonicalLr);
        QVERIFY(grammar.keepsUnreachableStates);
        QVERIFY(!grammar.usesLastTokenPrecedence);
        QVERIFY(!grammar.conflictsAreErrors);
        QCOMPARE(grammar.expected.shiftReduce->count, 16U);
        QCOMPARE(grammar.rules[*grammar.start].name, "s");
        QCOMPARE(grammar.rules[*grammar.start].alternatives.at(0).expected.shiftReduce->count, 3U);
    }

    void expectsReduceConflictsOnlyUnderGlr() {
        const Reading plain(Format::Yacc, "%expect-rr 1\n%%\ns:");
        PW_COMPARE_TEXT(plain.problems(), "1:1 expect-rr-needs-glr");
        QVERIFY(!plain.grammar.expected.reduceReduce);
        QCOMPARE(
            Reading(Format::Yacc, "%expect-rr 1\n%glr-parser\n%%\ns:").grammar.expected.reduceReduce->count,
            1U);
    }

    void takesTokenZeroForTheEnd() {
        const Reading reading(Format::Yacc, "%token A END 0 \"end of file\"\n%%\ns: A \"end of file\" YYEOF");
        PW_COMPARE_TEXT(reading.tokens(), "END error A");
        PW_COMPARE_TEXT(reading.rules(), "s: A END END");
        QCOMPARE(reading.grammar.tokens[endOfInput].alias, "\"end of file\"");
        QVERIFY(reading.grammar.tokens[endOfInput].spellings.empty());
    }

    void runsWithoutALexer() {
        PW_COMPARE_TEXT(tokensOf(Format::Yacc, "%token LE \"<=\"\n%%\ns: LE '<' error", {}, "LE<= < error"),
                        "LE:LE LE:<= '<':< !7");
    }
};

PW_TEST(YaccReaderTest)

} // namespace pw::test

#include "test_yacc_reader.moc"
