#include "readers/reading.h"
#include "readers/rows.h"
#include "support/test_main.h"

namespace pw::test {
namespace {

const char* const head = "%token <Nat> A\n%token B C EOF %eof EOF %start s\n";

QString lexed(const std::string& directives, std::string_view input) {
    return tokensOf(Format::Lig, head + directives + "\n%%\ns :: T\n| A B C { 0 }", {}, input);
}

} // namespace

class LigReaderTest : public QObject {
    Q_OBJECT

private slots:
    void expandsMacros_data() {
        addColumns({"body", "rules"});
        addRow("shared", {"x=list(A) B list(A)", "s: x=list_A B list_A {}; list_A: {} | x=A xs=list_A {}"});
        addRow("nested",
               {"option(nonempty_list(A))",
                "s: option_nonempty_list_A {}; nonempty_list_A: x=A {} | x=A xs=nonempty_list_A {}; "
                "option_nonempty_list_A: {} | x=nonempty_list_A {}"});
        addRow("trailing separator",
               {"separated_list(B, A)", "s: separated_list_B_A {}; separated_list_B_A: {} | x=A {} | x=A B "
                                        "xs=separated_list_B_A {}"});
        addRow("name in use", {"option(A) { 0 }\noption_A :: T\n|",
                               "s: option_A' {}; option_A: {}; option_A': {} | x=A {}"});
    }

    void expandsMacros() {
        const Reading reading(Format::Lig, std::string(head) + "%%\ns :: T\n| " + cell("body") + " { 0 }");
        QCOMPARE(reading.problems(), "");
        PW_COMPARE_TEXT(reading.rules(), cell("rules"));
    }

    void keepsWhatAnExportNeeds() {
        const Reading reading(Format::Lig,
                              std::string(head) +
                                  "%header { old } %header {import X} %lexerheader {def f := {}}\n"
                                  "%option module_prefix A.B\n%token <{ s : List <x> }> D\n"
                                  "%lexer { | 'a' as m => { .A 1 } eof => { .EOF } }\n%%\n"
                                  "s :: Nat → Nat -- why\r\n !!rust{ u8 }\n | list(A) { {\"}\"{} }");
        const Grammar& grammar = reading.grammar;
        QCOMPARE(reading.problems(), "");
        QCOMPARE(reading.tokens(), "$end A B C EOF D");
        QCOMPARE(grammar.tokens.back().valueType, "{ s : List <x> }");
        QCOMPARE(grammar.hostBlocks.size(), 2U);
        QCOMPARE(grammar.hostBlocks.front().code.text, "import X");
        QCOMPARE(grammar.hostBlocks.back().code.text, "def f := {}");
        QVERIFY((grammar.exportOptions == decltype(grammar.exportOptions){{"module_prefix", "A.B"},
                                                                          {"eof", "EOF"},
                                                                          {"tokentype", "Tok"}}));
        QCOMPARE(grammar.lexer->rules.front().binder, "m");
        QCOMPARE(grammar.lexer->rules.back().code.text, " .EOF ");
        QCOMPARE(grammar.rules.front().valueType, "Nat → Nat");
        QCOMPARE(grammar.rules.front().alternatives.front().elements.back().code.text, " {\"}\"{} ");
        QCOMPARE(grammar.rules.back().valueType, "List (Nat)");
    }

    void lexes_data() {
        addColumns({"lexer", "input", "tokens"});
        addRow("patterns", {"let d = ['0'-'9'] | '\\u7b'\n| d+ (ε | \"é\\.\") => { Tok.A 0 } -- c\n"
                            "| [^ 'x' ' '] | 'x' _ => { .B } | ' '? => skip",
                            "1{é. x\n€", "A:1{é. B:x\n B:€"});
        const char* const comments =
            "rule main { | 'a' => { .A 0 } | '(' => skip enter note | '[' => { .B } ↓ "
            "main | ']' => { .C } ↱ }\n"
            "rule note { | '(' => skip enter note | ')' => skip leave | _ => skip }";
        addRow("modes", {comments, "a(a(a)a)[a]", "A:a B:[ A:a C:]"});
        addRow("open mode", {comments, "a((a)", "A:a !5"});
        addRow("open start mode", {comments, "[a", "B:[ A:a !2"});
        addRow("nothing to leave", {comments, "a]a", "A:a !1"});
    }

    void lexes() {
        PW_COMPARE_TEXT(lexed("%lexer {" + cell("lexer") + "\n}", cell("input")), cell("tokens"));
    }

    void readsKeywords_data() {
        const char* const picked = "B:b A:bb C:c A:d";
        addColumns({"header", "action", "tokens"});
        addRow("match", {"", R"(match s with | "b" => .B | "c" | "9" => Tok.C | w => .A w.length)", picked});
        addRow("if", {"", R"(if s == "b" then .B else if s = "x" || s == "c" then (.C) else .A 0)", picked});
        addRow("function",
               {"/- def f := .C /- -/ -/\nprivate def f (w : String) : Tok :=\n  let n := 1\n  match w "
                "with\n  | \"b\" => .B\n  | \"c\" => g\n  | _ => .A n\ndef g : Tok := .C",
                "f s", picked});
        addRow("equations",
               {R"(def f : String → Tok | "b" => .B | "\x63" => .C | _ => .A 0)", "f s", picked});
        addRow("one token anyway",
               {"", "match s.toNat? with | some n => .A n | none => .A 0", "A:b A:bb A:c A:d"});
        addRow("other text", {R"(def f : String → Tok | "b" => .B | _ => .A 0)", "f s.toLower", "!0"});
        addRow("unknown fallback", {"", R"(match s with | "b" => .B | _ => imported s)", "B:b !2"});
        addRow("unknown test", {"", "if s ∈ words then .B else .A 0", "!0"});
        addRow("recursion", {"def f (s : String) : Tok := f s", "f s", "!0"});
    }

    void readsKeywords() {
        const std::string lexer = "%lexer { | ['a'-'z']+ as s => { " + cell("action") + " } | ' ' => skip }";
        PW_COMPARE_TEXT(lexed(lexer + "%lexerheader {" + cell("header") + "}", "b bb c d"), cell("tokens"));
    }

    void readsEscapesInKeywords() {
        const std::string escaped = "match s with | \"\\\\\" => .B | \"\\\"\" => .C | _ => .A 0";
        QCOMPARE(lexed("%lexer { | _ as s => { " + escaped + " } }", "a\\\""), "A:a B:\\ C:\"");
        const std::string unreadable = "match s with | \"\\q\" => .B | _ => .A 0";
        QCOMPARE(lexed("%lexer { | _ as s => { " + unreadable + " } }", "a"), "!0");
    }

    void addsOnlyKeywordsThatTheRuleMatches() {
        QCOMPARE(lexed(R"(%lexer { | ('a' 'b'?)+ as s => { match s with | "aba" | "b" => .B | _ => .C } })",
                       "abab"),
                 "C:abab");
        QCOMPARE(lexed(R"(%lexer { | ('a' 'b'?)+ as s => { match s with | "aba" | "bb" => .B | _ => .C } })",
                       "bb"),
                 "!0");
    }

    void reportsFaults_data() {
        addColumns({"text", "problems"});
        addRow("directives", {"%left A\n%option fast\n%token B\n%%\ns :: T\n| { 0 }",
                              "3:1 yacc-directive, 4:9 unknown-option, 5:8 repeated-name"});
        addRow("no rules", {"%%", "3:1 missing-rules"});
        addRow("alternatives",
               {"%%\ns :: T\n| A\n| A* { 0 }\n| 'a' { 0 }\n| x=A x=EOF { 0 }\n| many(A) { 0 }\n"
                "| list(A, B) { 0 }\nA :: T\n| {",
                "5:3 missing-action, 6:4 ebnf-operator, 7:3 quoted-token, 8:7 repeated-name, "
                "8:9 end-token-in-rule, 9:3 unknown-macro, 10:3 macro-arguments, "
                "11:1 token-has-rule, 12:3 unclosed-code"});
        addRow("one line", {"%%\ns :: T | A { 0 }", "4:6 bar-on-type-line"});
        addRow("Yacc rule", {"%%\ns : A ;", "4:1 expected-rule"});
        addRow("lexer", {"%lexer {\nlet a = ['z'-'a']\n| a => skip\n| b => skip\n| '\\q' => skip\n"
                         "| 'a' => skip enter m\n| 'b' => { f }\n}\n%%\ns :: T\n| { 0 }",
                         "4:10 reversed-range, 6:3 undefined-regex, 7:4 invalid-escape, 8:21 undefined-mode, "
                         "9:11 unreadable-action"});
    }

    void reportsFaults() {
        PW_COMPARE_TEXT(Reading(Format::Lig, head + cell("text")).problems(), cell("problems"));
    }

    void namesWhatIsMissing() {
        QCOMPARE(Reading(Format::Lig, "%%\ns :: T\n| { 0 }").problems(),
                 "1:1 missing-directive, 1:1 missing-directive");
        QCOMPARE(Reading(Format::Lig, "E -> E + T\nT -> id").problems(), "1:1 expected-directive");
    }
};

PW_TEST(LigReaderTest)

} // namespace pw::test

#include "test_lig_reader.moc"
