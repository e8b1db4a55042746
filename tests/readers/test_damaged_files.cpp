#include "readers/reading.h"
#include "readers/rows.h"
#include "support/test_main.h"

namespace pw::test {
namespace {

Reading readAs(const std::string& name, const std::string& text) {
    const std::optional<Format> format = formatOfFile(name);
    return format ? Reading(*format, text) : Reading(Format::Yacc, "%token A\n%%\ns: A '+'", text);
}

/// What later stages rely on: spans within the text, and something to run unless an error says why not.
bool isSound(const Reading& reading) {
    const auto isInside = [&](Span span) {
        return span.begin <= span.end && span.end <= reading.sources.buffer().size();
    };
    const bool areSpansInside = std::ranges::all_of(reading.diagnostics, [&](const Diagnostic& each) {
        return isInside(each.span) && (!each.fix || isInside(each.fix->span));
    });
    return areSpansInside && (reading.grammar.start || reading.diagnostics.hasErrors());
}

} // namespace

class DamagedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void survivesDamage_data() {
        addColumns({"name", "text"});
        addRow("pwg", {"a.pwg", "%regex D /[[:digit:]\\p{Nd}]/\n%token N /{D}+(?i:e|\\x{41}){1,3}/s Q '\"' "
                                "-> push(m)\n%mode m { %skip /./ -> pop }\n"
                                "%left '+' %expect 0\ne : l=e '+' r=e %prec '+' -> A([l, ...r], \"t\", "
                                "null)\n | list(N, ',' | Q)? (x=N -> x)* ; // é"});
        addRow(
            "textbook",
            {"a.bnf",
             "1. E -> TE' | <a b> # note\nE' → +TE′ | ε\n  | 'x' “y”\nT ::= (E) || id /* c */\nA1 -> aA1b"});
        addRow(
            "REx",
            {"a.ebnf",
             "<?a x?>S ::= (A^t / 'é' <?a y?>)* B? /*ws:explicit*/ B ::= \"b\" | A\n<?TOKENS?>\n"
             "A ::= [^a-c#x41-#x5A] - (C | .) & $ | C+\nC? ::= #x20 .* /*ws:definition*/\n. ::= [ -~] // c\n"
             "A^t << A 'b' D \\\\ 'b' D ::= $ [a] == [b]<?ENCORE?><?a z?>"});
        addRow("lig",
               {"a.lig",
                "%lexerheader { def f (s : String) : Tok := let n := 1; match s with\n"
                "  | \"a\" | \"\\x62\" => (.B) | w => if h : w ∈ k then .B else if w == \"c\" then g else .A "
                "⟨w, h⟩ def g := fun s => .B }\n"
                "%token <T<x>> A /- c -/ %token B E %eof E %start s %option module_prefix a.b\n"
                "%lexer { let d = [^ 'a'-'z' '\\u41'] -- c\n"
                "rule m { | (d | \"x\\n\" ε)+ _? as s => { f s } enter m | 'é' => skip ↱ } eof => { .E } }\n"
                "%%\n"
                "s :: T\n"
                " | x=separated_list(B, option(A)) s { {x} } !!rust{ } | { 0 }"});
        addRow("TMeta",
               {"a.tmeta",
                "'@tmeta complete=true\n"
                "Rem\n"
                "End Rem\n"
                "Const D$ = \"[0-9]\", E:String = D + \"~q\"\n"
                "Function S:TLexRule(r$, a(l:TLexer), t$ = \"\") Return TLexRule.CreateSimple(r, a, t)\n"
                "TLexer.withRules([R(E + \"|(a)\", Store, \"n\", \"M\"), .. ' c\n"
                "S(\"#\", TLexAction.Incl, \"<>\"), TLexRule.Create(\"é\", Mode, \"M\", \"\", \"x\")]) "
                "l.SetGuardMode True\n"
                "Field grammar:TMap { A = \"%n ! (B | %!n+)* B? : @a < - ^\" B = \"%n A* : @ @b\" }"});
        addRow("Hermes",
               {"a.hgr",
                "grammar { lexer { partials { r'[a-z]' -> _l } r'({%_l%})é' {DOTALL} -> f(:a[1]) :b[] @m\n"
                "mode<m> { enum { python: \"\\\\d\\x41\" (I) } -> null %pop } code<c> << E x E } # c\n"
                "parser { $s = list($e, :c, 2) optional(:a) -> S(x=$0, y=$1) | tlist(:a, :b) | :_empty\n"
                "$e = parser<expression> { (*:left) $e = $e :p $e (-:unary) $e = :p $e\n"
                "(*:right) $e = :a :b -> $1 <=> :q $e -> Q(l=$$, m=$0, r=$3) } } }"});
        addRow("yacc", {"a.y", "%{ int x; %}\n%union { int i; }\n%token <i> A 300 _(\"a\") E 0\n%left '+' "
                               "\"a\"\n%define lr.type ielr\n%%\n"
                               "s[r]: s '+' { f(\"}\", R\"(})\"); } A %prec '\\n'\n | %empty | error "
                               "<t>{}[m] \"\\u00e9\" ;\n%%\nx"});
        addRow(
            "flex",
            {"a.l",
             "%option caseless\n%x S\n%top{ }\n%{\n#define R(t) do { return t##A; } while (0)\n%}\nD "
             "[0-9]{-}[a]\n%%\n"
             "^{D}+/\"a\" R();\n<S>{\n(?x: a | b ){2}$ |\n<<EOF>> { if (x) BEGIN(0); else switch (y) { case "
             "1: break; } }\n}\n"
             ".\\x41? %{ return (int) yytext[0]; %}\nb return p::make_A('\\n');\n%%\nint f() { input(); }"});
    }

    void survivesDamage() {
        const std::string text = cell("text");
        QVERIFY(!readAs(cell("name"), text).diagnostics.hasErrors());
        for (size_t length = 0; length < text.size(); ++length) {
            QVERIFY2(isSound(readAs(cell("name"), text.substr(0, length))), text.substr(0, length).c_str());
        }
        Chooser choose(1);
        for (int round = 0; round < 3000; ++round) {
            std::string damaged = text;
            for (size_t edits = 1 + choose.below(4); edits > 0; --edits) {
                const size_t at = choose.below(damaged.size());
                const size_t from = choose.below(text.size());
                const size_t removed = choose.below(4);
                damaged.replace(at, removed,
                                choose.below(4) == 0 ? std::string(1, static_cast<char>(choose.below(256)))
                                                     : text.substr(from, choose.below(6)));
            }
            QVERIFY2(isSound(readAs(cell("name"), damaged)), damaged.c_str());
        }
    }

    void refusesDeepNesting_data() {
        addColumns({"name", "head", "unit", "code"});
        addRow("groups", {"a.pwg", "s : ", "(", "nested-too-deeply"});
        addRow("lists", {"a.pwg", "s : ", "list(", "nested-too-deeply"});
        addRow("arrows", {"a.pwg", "s : -> ", "N([...", "nested-too-deeply"});
        addRow("REx groups", {"a.ebnf", "s ::= ", "(", "nested-too-deeply"});
        addRow("lig macros",
               {"a.lig", "%token E %eof E %start s %%\ns :: T\n|", " list(", "nested-too-deeply"});
        addRow("Flex groups", {"a.l", "%%\n", "(", "nested-too-deeply"});
        addRow("Flex repeats", {"a.l", "%%\na", "+", "nested-too-deeply"});
        addRow("Flex statements", {"a.l", "%%\na ", "if (x) ", "unreadable-action"});
    }

    void refusesDeepNesting() {
        std::string text = cell("head");
        for (int count = 0; count < 50'000; ++count) {
            text += cell("unit");
        }
        const Reading reading = readAs(cell("name"), text);
        QCOMPARE(reading.diagnostics.size(), 1U);
        QCOMPARE(reading.diagnostics.front().problem->code, cell("code").c_str());
    }

    void refusesDeepPatterns() {
        PW_COMPARE_TEXT(Reading(Format::Pwg, "%skip /" + std::string(50'000, '(') + "/\ns : ;").problems(),
                        "1:208 nested-too-deeply");
    }

    void refusesDeepTextInDelimiters() {
        const std::string deep(50'000, '(');
        QCOMPARE(Reading(Format::Tmeta, "Field grammar:TMap { A = \"" + deep + "\" }").problems(),
                 "1:227 nested-too-deeply");
        QCOMPARE(Reading(Format::Lig, "%lexer { | " + deep + " } %token E %eof E %start s %% s :: T\n| { 0 }")
                     .problems(),
                 "1:212 nested-too-deeply");
    }

    void judgesTheNotationOfNoiseOnce() {
        std::string text = "S ::= 'a'";
        for (int count = 0; count < 300'000; ++count) {
            text += ",\n";
        }
        QCOMPARE(Reading(Format::Rex, text).diagnostics.back().problem->code, "too-many-errors");
    }

    void stopsReportingNoise() {
        const Reading reading(Format::Pwg, std::string(50'000, '$'));
        QCOMPARE(reading.diagnostics.size(), 101U);
        QCOMPARE(reading.diagnostics.back().problem->code, "too-many-errors");
    }
};

PW_TEST(DamagedFilesTest)

} // namespace pw::test

#include "test_damaged_files.moc"
