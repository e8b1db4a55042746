#include "readers/reading.h"
#include "readers/rows.h"
#include "support/test_main.h"

namespace pw::test {

class PwgReaderTest : public QObject {
    Q_OBJECT

    static void addPattern(const char* pattern, const char* problems) {
        addRow(pattern, {pattern, problems});
    }

private slots:
    void readsRules_data() {
        addColumns({"text", "rules", "problems"});
        addRow("groups and repeats", {"s : (a | 'x' a)* a? \"y\"+ | %empty ; a : ;",
                                      "s: (a | 'x' a)* a? 'y'+ | %empty; a: %empty", ""});
        addRow("lists", {"s : x=list(s, ',') list1(k='a' s -> k, ';' | '.')? ;",
                         "s: x=s*[','] ((k='a' s -> k)+[(';' | '.')])?", ""});
        addRow("a rule named list", {"list : list ('a') | 'b' ;", "list: list ('a') | 'b'", ""});
        addRow("a list with a blank", {"s : list (s, 'a') ;", "s: s*['a']", ""});
        addRow("arrows", {"s : a=s (b='x' | b='y')? -> N([a, ...b], \"t\\x41\", null, M()) ;",
                          "s: a=s (b='x' | b='y')? -> N([a, ...b], \"tA\", null, M())", ""});
        addRow("a declared literal is its token",
               {"s : '+' PLUS %prec '+' ;\n%left '+'\n%token PLUS '+'", "s: PLUS PLUS %prec PLUS", ""});
        addRow("any script",
               {"// 注释\r\nвыражение\t: 数 '→' ; /* é */ 数 : ;", "выражение: 数 '→'; 数: %empty", ""});
        addRow("undefined names are rules", {"s : t ;", "s: t; t:", ""});
        addRow("half-typed rules",
               {"a : b (c\nb : 'x' -> ;\nc\nd : 'y' ) | 'z' ;", "a: b; b: 'x'; c: %empty; d: 'y' | 'z'",
                "1:7 missing-closer, 2:9 expected-shape, 3:1 expected-text, 4:9 unexpected-in-rule"});
    }

    void readsRules() {
        const Reading reading(Format::Pwg, cell("text"));
        PW_COMPARE_TEXT(reading.problems(), cell("problems"));
        PW_COMPARE_TEXT(reading.rules(), cell("rules"));
    }

    void reports_data() {
        addColumns({"text", "problems"});
        addRow("nothing", {"// empty\n", "1:1 pwg-without-rules"});
        addRow("no semicolon", {"a : 'x'\nb : 'y'", "1:5 missing-semicolon, 2:5 missing-semicolon"});
        addRow("open literal", {"a : 'x ;\nb : '' ;", "1:5 unclosed-literal, 2:5 empty-literal"});
        addRow("open comment", {"a : ; /* b", "1:7 missing-closer"});
        addRow("directives",
               {"%tokens A\n%start\n%expect x\n%algorithm lr9\na : ;",
                "1:1 unknown-directive, 2:1 expected-name, 3:1 expected-number, 4:12 unknown-value"});
        addRow("token with a rule", {"%token A\nA : ;", "2:1 token-has-rule"});
        addRow("precedence",
               {"%left A\n%right A\ns : A %prec B ;", "2:8 precedence-redeclared, 3:13 no-precedence"});
        addRow("labels", {"s : a=s a=s | (b=s)* -> b | -> c | s -> s | -> Nil ;",
                          "1:11 duplicate-label, 1:25 label-in-repeat, 1:32 unknown-label, 1:41 "
                          "unlabelled-symbol, 1:48 node-needs-parentheses"});
        addRow("a group does not see outer labels", {"s : a=s ('x' -> a) ;", "1:17 unknown-label"});
        addRow("splice alone", {"s : a=s -> ...a ;", "1:12 misplaced-splice"});
        addRow("list without separator", {"s : list(s) ;", "1:5 list-needs-separator"});
        addRow("pattern in a rule", {"s : /a/ ;", "1:5 regex-in-rule"});
        addRow("pattern without slashes",
               {"%token A [ab]+\ns : a=/a/ ;", "1:8 expected-pattern, 2:7 regex-in-rule"});
        addRow("modes", {"%token A /a/ -> push(m)\n%mode n { %token B /b/ -> jump\ns : A ;",
                         "1:22 undefined-mode, 2:9 missing-closer, 2:24 expected-mode-change"});
        addRow("one literal, two tokens",
               {"%token A 'q'\n%mode m { %token B 'q' }\ns : 'q' ;", "3:5 ambiguous-literal"});
        addRow("algorithms", {"%algorithm ll(0), lalr backtrack\ns : ;",
                              "1:15 lookahead-out-of-range, 1:24 needs-setting"});
        addRow("unknown words", {"%option fast\n%lexer lazy\n%skip /a/ [x]\ns : ;",
                                 "1:9 unknown-value, 2:8 unknown-value, 3:12 unknown-value"});
        addRow("mixed bars", {"s : 'a' |> 'b' | 'c' ;", "1:16 mixed-bars"});
        addRow("no value", {"s : !* | {{ f }}+ ;", "1:5 valueless-element, 1:10 valueless-element"});
        addRow("a required rule", {"s : 'a' ^s ;", "1:9 not-a-token"});
        addRow("directives for rules",
               {"%hidden s t\n%start s u\ns : ;", "1:11 not-a-rule, 2:10 not-a-rule, 3:1 hidden-start"});
        addRow("fields", {"s : -> a=null | -> [...a=null] ;", "1:8 misplaced-field, 1:24 misplaced-field"});
        addRow("functions", {"s : -> %sole() | -> %named(null) | -> %sole(...[]) ;",
                             "1:8 shape-arguments, 1:21 shape-arguments, 1:39 shape-arguments"});
        addRow("whitespace", {"%whitespace ' '\ns : ;", "1:13 needs-setting"});
        addRow("contextual modes", {"%lexer contextual\n%mode m { }\ns : ;", "2:7 incompatible"});
        addRow("trailing context", {"%skip /a+/ [followed_by /b+/]\ns : ;", "1:7 varying-context"});
        addRow("exclusion", {"%skip /a$/ - /b/\ns : ;", "1:7 backtracking-exclusion"});
        addRow("emission", {"%token A /(a)/ -> emit(A, 2), emit(s)\ns : ;",
                            "1:10 emits-missing-group, 1:36 not-a-token"});
        addRow("bytes", {"%skip /é/b\ns : ;", "1:8 character-in-bytes"});
        addRow("open code", {"s : {{{ a }} ;", "1:5 missing-closer"});
        addRow("no cascade from a named pattern",
               {"%regex D /(/\n%token A /{D}/\ns : A ;", "1:11 missing-closer"});
    }

    void reports() { PW_COMPARE_TEXT(Reading(Format::Pwg, cell("text")).problems(), cell("problems")); }

    void reportsInPatterns_data() {
        addColumns({"pattern", "problems"});
        addPattern("/a(?<=b+)/", "1:9 varying-look-behind");
        addPattern("/(a)\\2/", "1:11 undefined-capture");
        addPattern("/(?<n>a)(?<n>b)/", "1:15 repeated-capture-name");
        addPattern("/(?R)/", "1:8 unsupported-regex");
        addPattern("/+/", "1:8 nothing-to-repeat");
        addPattern("/a)/", "1:9 unmatched-parenthesis");
        addPattern("/[z-a]/", "1:9 reversed-range");
        addPattern("/a{3,2}/", "1:9 reversed-range");
        addPattern("/a{99999}/", "1:9 number-too-large");
        addPattern("/\\p{Elvish}/", "1:8 unknown-character-class");
        addPattern("/\\x{110000}/", "1:8 invalid-escape");
        addPattern("/\\q/", "1:8 invalid-escape");
        addPattern("/{X}/", "1:8 undefined-regex");
        addPattern("/a/g", "1:10 unknown-regex-flag");
        addPattern("/[a/", "1:8 missing-closer");
        addPattern("/[a\\]", "1:8 missing-closer");
        addPattern("/a", "1:7 unclosed-regex");
    }

    void reportsInPatterns() {
        PW_COMPARE_TEXT(Reading(Format::Pwg, "%skip " + cell("pattern") + "\ns : ;").problems(),
                        cell("problems"));
    }

    void lexes_data() {
        addColumns({"text", "input", "tokens"});
        addRow("a literal beats a pattern",
               {"%token ID /[a-z]+/\n%skip ' '\ns : 'if' ID ;", "if iff", "'if':if ID:iff"});
        addRow("a bare token is its name",
               {"%token ID /[a-z]+/ end\n%skip / /\ns : end ID ;", "end ends", "end:end ID:ends"});
        addRow("a level is not a keyword",
               {"%token ID /[A-Z]+/\n%left NEG\ns : ID %prec NEG ;", "NEG", "ID:NEG"});
        addRow("no patterns", {"%token id\ns : id '+' id ;", "id + id", "id:id '+':+ id:id"});
        addRow("named patterns and flags",
               {"%regex D /[0-9/]/\n%token N /{D}+x/i K 'é'i\ns : N K ;", "1/2XÉ", "N:1/2X K:É"});
        addRow("a named pattern looks behind",
               {"%regex B /(?<!a)b/\n%token T /[ac]{B}|{B}/ O /./\ns : T O ;", "abcb", "O:a T:b T:cb"});
        addRow("what follows looks behind",
               {"%token T /a/ [followed_by /\\b/]\n%token O /./\ns : T O ;", "ab.a", "O:a O:b O:. T:a"});
        addRow("modes", {"%token OPEN '<' -> push(tag)\n"
                         "%token TEXT /[^<!]+/\n"
                         "%mode tag { %token '>' -> pop\n"
                         " %token NAME /\\w+/ }\n"
                         "%mode * { %skip '!' }\n"
                         "s : TEXT OPEN NAME '>' TEXT ;",
                         "a!<b!>c>", "TEXT:a OPEN:< NAME:b '>':> TEXT:c>"});
    }

    void lexes() { PW_COMPARE_TEXT(tokensOf(Format::Pwg, cell("text"), {}, cell("input")), cell("tokens")); }

    void readsSettings() {
        const Reading reading(
            Format::Pwg,
            "%algorithm lr1 %start b %expect 2 %expect-rr 1 %left A %nonassoc B\na : A B ; b : a ;");
        const Grammar& grammar = reading.grammar;
        PW_COMPARE_TEXT(reading.problems(), "");
        QCOMPARE(grammar.method.algorithm, Algorithm::CanonicalLr);
        QCOMPARE(grammar.start, RuleId{1});
        QCOMPARE(grammar.expected.shiftReduce->count, 2U);
        QCOMPARE(grammar.expected.reduceReduce->count, 1U);
        QCOMPARE(grammar.tokens[TokenId{2}].precedence->level, 2U);
        QCOMPARE(grammar.tokens[TokenId{2}].precedence->associativity, Associativity::Forbidden);
        QVERIFY(grammar.conflictsAreErrors);
        QVERIFY(!grammar.lexer);
    }

    void mendsTextFromAPdf() {
        const Reading reading(Format::Pwg, "s :\u00A0x=s ‘+’ | “if” | y=s → y ;");
        PW_COMPARE_TEXT(
            reading.problems(),
            "1:4 unusual-blank, 1:9 typographic-quotes, 1:15 typographic-quotes, 1:26 typographic-character");
        QCOMPARE(reading.fixed(), "s : x=s '+' | \"if\" | y=s -> y ;");
    }

    void knowsFilesByTheirEndings() {
        QCOMPARE(formatOfFile("a.y/calc.PWG"), Format::Pwg);
        QCOMPARE(formatOfFile("g.cfg"), Format::Textbook);
        QCOMPARE(formatOfFile("parser.yy"), Format::Yacc);
        QVERIFY(!formatOfFile("scan.l"));
    }
};

PW_TEST(PwgReaderTest)

} // namespace pw::test

#include "test_pwg_reader.moc"
