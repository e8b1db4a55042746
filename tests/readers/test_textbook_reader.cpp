#include "readers/reading.h"
#include "readers/rows.h"
#include "support/test_main.h"

namespace pw::test {

class TextbookReaderTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        addColumns({"text", "rules", "problems"});
        addRow("arrows and empties", {"S -> A B | ε\r\nA → a | λ\r\nB ::= epsilon | b |",
                                      "S: A B | %empty; A: a | %empty; B: %empty | b | %empty", ""});
        addRow("primes", {"E -> T E'\nE’ -> + T E′ | ε\nT -> id", "E: T E'; E': + T E' | %empty; T: id", ""});
        addRow("angle brackets",
               {"<if stmt>::=\"if\"<e> <x> | <e> < <e>\n<e> ::= '|'",
                "<if stmt>: 'if' <e> <x> | <e> < <e>; <e>: '|'", "1:21 terminal-like-rule"});
        addRow("continuations",
               {"S -> a\n  | b\n     c\n\n  -> d |\ne\nS -> f", "S: a | b c | d | e | f", ""});
        addRow("comments",
               {"# one\nS -> a // two\n/* three */\nS -> # S # | b  # four", "S: a | # S # | b", ""});
        addRow("a doubtful hash", {"S -> a # the end", "S: a", "1:8 hash-comment"});
        addRow("numbered slides", {"(1) E –> E || T\n2.\u00A0T → id", "E: E || T; T: id", ""});
        addRow("lambda calculus", {"T -> λ x . T | x", "T: λ x . T | x", ""});
        addRow("quoted and bare are one", {"S -> 'S' + '+' S", "S: 'S' + + S", ""});
        addRow("keywords stay whole", {"S -> IF E THEN S ELSE S | if-stmt\nE -> NUMBER\nstmt -> ( )",
                                       "S: IF E THEN S ELSE S | if-stmt; E: NUMBER; stmt: ( )", ""});
        addRow("unspaced", {"S->aSb|ab|ε", "S: a S b | a b | %empty", "1:4 unspaced-symbols"});
        addRow("unspaced with primes",
               {"E -> TE'\nE' -> +TE' | ε\nT -> (E) | id", "E: T E'; E': + T E' | %empty; T: ( E ) | id",
                "1:6 unspaced-symbols"});
        addRow("unspaced with indices",
               {"S -> 0A1A1 | SS\nA1 -> 01", "S: 0 A1 A1 | S S; A1: 0 1", "1:6 unspaced-symbols"});
        addRow("unspaced long names",
               {"Expr -> Expr<=Term | Term\nTerm -> name() | foo",
                "Expr: Expr <= Term | Term; Term: name ( ) | foo", "1:9 unspaced-symbols"});
        addRow("partly spaced", {"S -> a S b | aSa | abba | skip", "S: a S b | a S a | a b b a | skip",
                                 "1:14 unspaced-symbols"});
        addRow("letters beside blanks", {"S -> a S b | ab", "S: a S b | ab", "1:14 unsplit-letters"});
        addRow("brackets beside blanks", {"S -> ( S ) | ()", "S: ( S ) | ()", "1:14 unsplit-letters"});
        addRow("a bullet, and the Symbol font", {"• S -> a S | \uF065", "S: a S | %empty", ""});
        addRow("a rule that is missing", {"S -> a C", "S: a C", "1:8 terminal-like-rule"});
        addRow("braces as in EBNF", {"E -> id { + E }", "E: id { + E }", "1:9 brackets-like-ebnf"});
        addRow("braces around a rule", {"S -> { S } | id [ S ]", "S: { S } | id [ S ]", ""});
        addRow("a doubtful word", {"T -> True | ( T )", "T: True | ( T )", "1:6 unsplit-word"});
        addRow("typographic quotes", {"S -> ‘+’ S", "S: '+' S", "1:6 typographic-terminal"});
    }

    void reads() {
        const Reading reading(Format::Textbook, cell("text"));
        PW_COMPARE_TEXT(reading.problems(), cell("problems"));
        PW_COMPARE_TEXT(reading.rules(), cell("rules"));
    }

    void reports_data() {
        addColumns({"text", "problems"});
        addRow("nothing", {"\n", "1:1 textbook-without-rules"});
        addRow("no arrow", {"S -> A\nA : b\n | c\nB", "2:1 expected-arrow, 4:1 expected-arrow"});
        addRow("context", {"a S -> b", "1:1 several-heads"});
        addRow("no rule yet", {"| a", "1:1 alternative-without-rule"});
        addRow("two rules on a line", {"S -> a A -> b", "1:8 terminal-like-rule, 1:10 second-arrow"});
        addRow("Latin-1", {"S -> \351", "1:6 file-not-utf8"});
    }

    void reports() { PW_COMPARE_TEXT(Reading(Format::Textbook, cell("text")).problems(), cell("problems")); }

    void saysHowItSplit() {
        const Reading reading(Format::Textbook, "S -> aSb | ab");
        QCOMPARE(reading.diagnostics.at(0).arguments.at(0), "aSb → a S b, ab → a b");
    }

    void spellsTerminalsAsThemselves() {
        PW_COMPARE_TEXT(tokensOf(Format::Textbook, "E -> E − <id> | 'a b'", {}, "a b-id−<id>"),
                        "'a b':a b −:- <id>:id −:− <id>:<id>");
    }
};

PW_TEST(TextbookReaderTest)

} // namespace pw::test

#include "test_textbook_reader.moc"
