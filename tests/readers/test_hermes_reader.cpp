#include "readers/reading.h"
#include "readers/rows.h"
#include "support/test_main.h"

namespace pw::test {
namespace {

// Each puts its text on line 2.

Reading withRules(const std::string& rules) {
    return {Format::Hermes, "grammar { parser {\n" + rules + "\n} }"};
}

Reading withLexer(const std::string& rules) {
    return {Format::Hermes, "grammar { lexer {\n" + rules + "\n} }"};
}

bool isOld(const char* name, const std::string& body) {
    Sources sources;
    sources.add({name, "grammar { " + body + " }"});
    Diagnostics diagnostics;
    return readGrammar(Format::Hermes, sources, diagnostics).printsOldHermesTokens;
}

} // namespace

class HermesReaderTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        addColumns({"text", "rules"});
        addRow("names lose their case",
               {"$S = :A $t # c\r\n$T = :t -> $0", "s: item0=a t -> item0; t: item0=t -> item0"});
        addRow("identical rules merge", {"$s = :a | :b $s = :A", "s: item0=a -> item0 | item0=b -> item0"});
        addRow(":_empty is no item", {"$s = :_empty :a :_empty :b -> $1", "s: a item1=b -> item1"});
        addRow("a needless :_empty",
               {"$s = list(:a) | :_empty", "s: item0=_gen0 -> item0; _gen0: item0=a* -> [...item0]"});
        addRow("expression parsers come last", {"$e = parser<expression> { $e = :n } $1st = $e",
                                                "1st: item0=e -> item0; e: item0=n -> item0"});
    }

    void reads() {
        const Reading reading = withRules(cell("text"));
        PW_COMPARE_TEXT(reading.problems(), "");
        PW_COMPARE_TEXT(reading.rules(), cell("rules"));
    }

    void reportsFaultsInRules_data() {
        addColumns({"text", "problems"});
        addRow("several", {"$s = a $t = :b -> $u = :c -> N(x=$1)",
                           "2:6 symbol-needs-sigil, 2:16 expected-transform, 2:34 no-such-item"});
        addRow("blank", {"$s = :a |", "2:9 blank-alternative"});
        addRow("half typed", {"$s =", "2:1 no-usable-alternative, 2:4 blank-alternative"});
        addRow("EBNF", {"$s = :a*", "2:8 unexpected-in-rule"});
        addRow("macros",
               {"$s = lst(:a) tlist(:a) list(:a, null, 5000) $t = list(list(:a))",
                "2:6 unknown-macro, 2:14 macro-arguments, 2:39 number-too-large, 2:55 nested-macro"});
        addRow("two dialects", {"$s = mlist(:a, 1) list(:a, :b, 1)", "2:19 only-in-new-dialect"});
        addRow("a macro's name", {"$s = $_gen0", "2:6 reserved-name"});
        addRow("outside expressions",
               {"(*:left) $s = :a -> $$ $t = $t <=> :b",
                "2:1 only-in-expression, 2:21 only-in-expression, 2:32 only-in-expression"});
        addRow("dead operators", {"$e = parser<expression> { $e = :n | $e :p $e | $e :q }",
                                  "2:40 powerless-operator, 2:48 missing-pivot"});
        addRow("bad expression rules", {"$e = parser<expression> { $f = :n (*:up) $e = :n <=> $e }",
                                        "2:27 foreign-rule, 2:36 expected-marker, 2:54 expected-operator"});
        addRow("both kinds", {"$e = :a $e = parser<expression> { $e = :n }", "2:9 expression-redefined"});
    }

    void reportsFaultsInRules() { PW_COMPARE_TEXT(withRules(cell("text")).problems(), cell("problems")); }

    void reportsFaultsInLexers_data() {
        addColumns({"text", "problems"});
        addRow("several", {"r'a' :a r'b' -> @m r'(c' -> :c",
                           "2:1 expected-text, 2:17 undefined-mode, 2:22 missing-closer"});
        addRow("after an escape", {"\"\\\\d\\t(\" -> :a", "2:7 missing-closer"});
        addRow("inside a partial",
               {"r'{%_p%}' -> :a partials { r'a)' -> _p }", "2:31 unmatched-parenthesis"});
        addRow("partials", {"partials { r'{%_p%}' -> _p } r'{%_p%}' -> :a r'{%_q%}' -> :b",
                            "2:14 circular-partial, 2:48 undefined-partial"});
        addRow("groups", {"r'(a)' -> :a[1] :b[2] :c[]", "2:17 no-such-group"});
        addRow("options", {"r'a' {LOCALE} -> :a", "2:7 unknown-option"});
        addRow("no Python", {"enum { java: \"a\" } -> :a", "2:1 no-python-pattern"});
        addRow("old code", {"<code> x </code>", "2:1 only-in-old-dialect"});
        addRow("host code", {"r'a' -> f(:a) g() code<python> << E def post_filter(): '} E",
                             "2:9 host-call-not-run, 2:15 host-call-not-run, 2:41 hook-not-run"});
    }

    void reportsFaultsInLexers() { PW_COMPARE_TEXT(withLexer(cell("text")).problems(), cell("problems")); }

    void offersFixes_data() {
        addColumns({"text", "fixed"});
        addRow("percent", {"grammar { parser { $s = :a :b -> N(x=%1) } }",
                           "grammar { parser { $s = :a :b -> N(x=$1) } }"});
        addRow("bare quotes", {"grammar { lexer { 'a' -> :a } }", "grammar { lexer { r'a' -> :a } }"});
        addRow("typographic arrow", {"grammar { lexer { r'a' → :a } }", "grammar { lexer { r'a' -> :a } }"});
    }

    void offersFixes() {
        const Reading reading(Format::Hermes, cell("text"));
        QCOMPARE(reading.diagnostics.size(), 1U);
        QCOMPARE(reading.fixed(), cell("fixed"));
    }

    void namesOtherNotations_data() {
        addColumns({"text", "notation"});
        addRow("ANTLR", {"grammar T;\ns : 'a' ;", "ANTLR"});
        addRow("Yacc", {"%token A\n%%\ns : A ;", "Yacc"});
        addRow("BNF", {"<s> ::= a", "BNF"});
    }

    void namesOtherNotations() {
        const Reading reading(Format::Hermes, cell("text"));
        PW_COMPARE_TEXT(reading.problems(), "1:1 other-notation");
        QCOMPARE(reading.diagnostics.front().arguments.front(), cell("notation"));
    }

    void carriesOnPastAnOpenLexer() {
        const Reading reading(Format::Hermes, "grammar { lexer { r'a' -> :a parser { $s = :a } }");
        PW_COMPARE_TEXT(reading.problems(), "1:17 missing-closer");
        PW_COMPARE_TEXT(reading.rules(), "s: item0=a -> item0");
    }

    void tellsTheDialect() {
        QVERIFY(isOld("a.hgr", "parser { $s = list(:a) } lexer<c> { }"));
        QVERIFY(!isOld("a.gr", "lexer { }"));
        QVERIFY(isOld("a.hgr", "parser { $s = mlist(:a, 2) }"));
        QVERIFY(!isOld("a.zgr", "parser { $s = list(:a, null, 2) }"));
        QVERIFY(isOld("a.gr", "parser { $s = list(:a) }"));
        QVERIFY(!isOld("a.hgr", "parser { $s = list(:a) }"));
    }

    void keepsHostCode() {
        const Grammar grammar = withLexer("r'a' -> f(:a[]) code<java> << END } # \" END").grammar;
        QCOMPARE(grammar.hostBlocks.at(0).code.set + ':' + grammar.hostBlocks.at(0).code.text,
                 "java: } # \" ");
        QCOMPARE(grammar.lexer.value_or(LexerSpec()).rules.at(0).code.text, "f(:a[])");
    }

    void refusesPartialsThatKeepDoubling() {
        std::string text = "r'{%_p60%}' -> :a partials { r'a' -> _p0";
        for (int level = 0; level < 60; ++level) {
            text += QStringLiteral(" r'{%_p%1%}{%_p%1%}' -> _p%2").arg(level).arg(level + 1).toStdString();
        }
        QVERIFY(withLexer(text + '}').problems().endsWith(u" partials-too-long"));
    }
};

PW_TEST(HermesReaderTest)

} // namespace pw::test

#include "test_hermes_reader.moc"
