#include "diagnostics/wording.h"
#include "readers/reading.h"
#include "readers/rows.h"
#include "support/test_main.h"

namespace pw::test {
namespace {

Reading withTokens(const std::string& lexicalRules) {
    return {Format::Rex, "S ::= T\n<?TOKENS?>\n" + lexicalRules};
}

} // namespace

class RexReaderTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        addColumns({"text", "rules"});
        addRow("a rule ends at the next", {"S ::= a-b.c? 'x' a-b.c\n::= (\"'\" | ) '\\'+",
                                           "S: a-b.c? 'x'; a-b.c: ('''' | %empty) '\\'+"});
        addRow("comments", {"// a\r\nS /* wsx: b */ ::= 'a' /* c */ 'b' // ws: d", "S: 'a' 'b'"});
        addRow("tags",
               {"S ::= N N^ '*'^t '*' N ::= N ^x <?TOKENS?> N ::= [a-z]", "S: N N^ '*'^t '*'; N: N^x"});
        addRow("any script", {"Größe ::= 名前 名前 ::= 'é'", "Größe: 名前; 名前: 'é'"});
        addRow("actions", {"<?a x?> S ::= <?a '?'?> 'a' <?b?> <?ENCORE?> <?a y?>", "S: {} 'a' {}"});
    }

    void reads() {
        const Reading reading(Format::Rex, cell("text"));
        PW_COMPARE_TEXT(reading.problems(), "");
        PW_COMPARE_TEXT(reading.rules(), cell("rules"));
    }

    void findsStartRules() {
        const Grammar several =
            Reading(Format::Rex, "A ::= 'a' A? W ::= ' ' /*ws:definition*/ B ::= 'b' C ::= 'c'").grammar;
        QCOMPARE(several.start, RuleId{2});
        QCOMPARE(several.otherStarts, std::vector{RuleId{3}});
        QVERIFY(several.whitespace && several.rules[several.whitespace->rule].isExplicit);
        QCOMPARE(Reading(Format::Rex, "A ::= 'a' B? B ::= A").grammar.start, RuleId{0});
    }

    void keepsActionsWithTheirSets() {
        const Grammar grammar =
            Reading(Format::Rex, "<?py\n  a\n  b?> S ::= 'a' <?java f();?> <?ENCORE?> <?py c?>").grammar;
        const HostCode& action = grammar.rules.at(0).alternatives.at(0).elements.at(1).code;
        QCOMPARE(action.set + ':' + action.text, "java:f();");
        QCOMPARE(grammar.hostBlocks.at(0).code.text, "  a\n  b");
        QCOMPARE(grammar.hostBlocks.at(1).place, HostBlock::Place::Epilog);
    }

    void namesTokensAsRexDoes_data() {
        addColumns({"rules", "name"});
        addRow("fragments", {"T ::= A [b] #x63 $ A ::= 'a'", "'abc'"});
        addRow("blanks", {"T ::= '[' (' ' | #x9)* ']' & [a-z]", "'[]'"});
        addRow("equivalents", {"T ::= 'a' [b] [A-Z] == [a-z]", "'ab'"});
        addRow("a choice", {"T ::= 'a' | 'b'", "T"});
        addRow("a repeat", {"T ::= 'a'+", "T"});
        addRow("only blanks", {"T ::= ' '", "T"});
        addRow("an apostrophe", {"T ::= \"a'\"", "T"});
        addRow("a control character", {"T ::= #x7F", "T"});
    }

    void namesTokensAsRexDoes() {
        const Token token = withTokens(cell("rules")).grammar.tokens.at(1);
        QCOMPARE(token.displayName(), cell("name"));
        QCOMPARE(token.isLiteral, cell("name") != "T");
    }

    void keepsExclusionsOfCharactersAsSets() {
        const LexerSpec lexer =
            withTokens("T ::= ([a-c] | D) - ('b' | #x31) D ::= [0-2]").grammar.lexer.value_or(LexerSpec());
        const Pattern& pattern = lexer.patterns[lexer.rules.at(0).pattern.value_or(PatternId())];
        QCOMPARE(pattern.kind, Pattern::Kind::Character);
        QCOMPARE(pattern.set.ranges(),
                 (std::vector<CharSet::Range>{{'0', '0'}, {'2', '2'}, {'a', 'a'}, {'c', 'c'}}));
    }

    void reports_data() {
        addColumns({"text", "problems"});
        addRow("nothing", {"// a\n", "1:1 no-rules"});
        addRow("several",
               {"S ::= (A\nA ::= 'a' ) 'b'\nB ::= 'b\nC ::= '' D**",
                "1:7 missing-closer, 2:11 unexpected-in-rule, 3:7 unclosed-literal, 4:7 empty-literal"});
        addRow("two repeats", {"S ::= 'a'+?", "1:11 unexpected-in-rule"});
        addRow("mixed choice", {"S ::= 'a' | 'b' / 'c'", "1:17 mixed-choice"});
        addRow("twice", {"S ::= 'a'\nS ::= 'b'", "2:1 defined-twice"});
        addRow("a class", {"S ::= [a] <?TOKENS?>", "1:7 only-lexical"});
        addRow("a preference", {"S ::= 'a' 'b'\n'a' << 'b'", "2:5 only-lexical"});
        addRow("options", {"S ::= 'a' /* ws: explicit */ 'b'\nA ::= 'a' /* ws: none */",
                           "1:11 misplaced-option, 2:18 unknown-value"});
        addRow("two whitespace rules",
               {"S ::= 'a' /*ws:definition*/\nA ::= 'b' /*ws:definition*/", "2:11 repeated-directive"});
        addRow("empty repeats", {"S ::= A* ('a' | <?x?>)? (A 'b')+\nA ::= B B\nB ::= 'b'*",
                                 "1:7 empty-repeat, 1:10 empty-repeat"});
        addRow("empty whitespace", {"S ::= 'a'\nW ::= ' '* /*ws:definition*/", "2:1 empty-whitespace"});
        addRow("an empty whitespace token",
               {"S ::= 'a' <?TOKENS?>\nW ::= ' '* /*ws:definition*/", "2:1 empty-whitespace"});
        addRow("a tag on a rule", {"S ::= A^x\nA ::= 'a'", "1:7 undefined-symbol"});
        addRow("a rule after the encore", {"S ::= 'a' <?ENCORE?>\nA ::= 'a'", "2:1 misplaced-directive"});
    }

    void reports() { PW_COMPARE_TEXT(Reading(Format::Rex, cell("text")).problems(), cell("problems")); }

    void reportsLexicalFaults_data() {
        addColumns({"rules", "problems"});
        addRow("recursion", {"T ::= 'a' A\nA ::= T?", "4:7 recursive-token"});
        addRow("undefined", {"T ::= A\nB << T", "3:7 undefined-symbol, 4:1 undefined-symbol"});
        addRow("unused", {"T ::= 'a'\nA ::= 'b'\nT >> 'c'", "4:1 unused-token, 5:6 not-a-token"});
        addRow("exclusions", {"T ::= . . - .\nA ::= . - . .\nB ::= . - . - .",
                              "3:11 crowded-exclusion, 4:13 crowded-exclusion, 5:13 crowded-exclusion"});
        addRow("nested lookahead", {"T ::= ('a' & 'b')", "3:12 nested-lookahead"});
        addRow("lookahead in a fragment", {"T ::= A+\nA ::= 'a' & 'b'", "4:7 lookahead-in-fragment"});
        addRow("variable lookahead", {"T ::= 'a'+\nD ::= 'b'+\nD \\\\ T", "3:1 variable-lookahead"});
        addRow("an action", {"T ::= 'a' <?x?>", "3:11 only-syntactic"});
        addRow("classes", {"T ::= [z-a] [#1] [#x61-z] #x110000 []",
                           "3:8 reversed-range, 3:14 hash-before-digit, 3:19 mixed-range, 3:27 "
                           "number-too-large, 3:36 empty-class"});
        addRow("alphabet", {"T ::= .\n. ::= 'ab'", "4:1 alphabet-not-characters"});
        addRow("equivalence", {"T ::= .\n[a-c] == [A-B]\n[a] == 'A'", "4:1 unequal-ranges"});
    }

    void reportsLexicalFaults() { PW_COMPARE_TEXT(withTokens(cell("rules")).problems(), cell("problems")); }

    void namesOtherNotations_data() {
        addColumns({"text", "notation"});
        addRow("W3C", {"Sum ::= Num ('+' Num)*\nNum ::= [0-9]+", "W3C EBNF"});
        addRow("numbered", {"[1] Sum ::= 'n'", "W3C EBNF"});
        addRow("ISO", {"(* it's a sum *)\nwhole sum = digit, {'+', digit};", "ISO EBNF"});
        addRow("ISO with ::=", {"sum ::= digit, {'+', digit};", "ISO EBNF"});
        addRow("Wirth", {"Sum = Num {\"+\" Num} .", "ISO EBNF"});
        addRow("ABNF", {"; a sum\r\nsum = num *(\"+\" num)\r\nnum = 1*%x30-39 ; digits.", "ABNF"});
        addRow("ANTLR", {"lexer grammar Sum;\nN : [0-9]+ ;", "ANTLR"});
        addRow("ANTLR rules", {"sum\n  : N ('+' N)* ;", "ANTLR"});
        addRow("BNF", {"<sum> ::= <n> | <sum> + <n>", "BNF"});
    }

    void namesOtherNotations() {
        const Reading reading(Format::Rex, cell("text"));
        QCOMPARE(reading.diagnostics.size(), 1U);
        PW_COMPARE_TEXT(messageOf(reading.diagnostics.front()).section(',', 0, 0),
                        "this looks like " + cell("notation"));
    }

    void refusesLongChainsOfFragments() {
        std::string rules = "T ::= A0\nA5000 ::= 'a'\n";
        for (int number = 0; number < 5000; ++number) {
            rules += 'A' + std::to_string(number) + " ::= A" + std::to_string(number + 1) + " 'a'\n";
        }
        QCOMPARE(withTokens(rules).diagnostics.at(0).problem->code, "nested-too-deeply");
    }
};

PW_TEST(RexReaderTest)

} // namespace pw::test

#include "test_rex_reader.moc"
