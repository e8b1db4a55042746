#include "output/tree_text.h"
#include "readers/reading.h"
#include "readers/rows.h"
#include "support/grammars.h"
#include "support/test_main.h"

#include <QRegularExpression>

namespace pw::test {

class TmetaReaderTest : public QObject {
    Q_OBJECT

private slots:
    void lexes_data() {
        addColumns({"rules", "rest", "input", "tokens"});
        addRow("a class wins a tie", {"R(\"[a-z]+\", Store, \"w\"), R(\"end\", Store), S(\"if\", Store)", "",
                                      "end eND END if IF", "end:end end:eND w:END if:if w:IF"});
        addRow("case", {"R(\"[a-z]+\", Store, \"w\")", "l.setcasesensitivity(true)", "aBc", "w:a w:c"});
        addRow("Perl's match", {"R(\"(a|ab)\", Store, \"a\"), R(\"<.*?>\", Store, \"t\")", "", "ab<x><y>",
                                "a:a t:<x> t:<y>"});
        addRow("outside ASCII", {"R(\"[^ ]+\", Store, \"w\")", "", "éa aé", "w:a w:aé"});
        addRow("error", {"S(\"a\", Store), S(\"$\", TLexAction.Error, \"no\")", "", "a $", "a:a !2"});
        addRow("constants", {"R(Digit + \"+\" + tail, Keep, \"n\")",
                             "Const DIGIT:String = \"[0-9]\", Tail$ = \"~q~~\"\nGlobal Keep(l:TLexer) = "
                             "TLexAction.Store",
                             "12\"~", "n:12\"~"});
        const char* const comments =
            "R(\"<\", Mode, \"C\"), R(\">\", Mode, \"\", \"C\"), R(\"[a-z]\", Store, \"w\")";
        addRow("guessed mode", {comments, "", "a<b>c", "w:a w:c"});
        addRow("set class", {comments, "'@tmeta fourth=start", "a<b>c", "w:a w:b w:c"});
        addRow("declared class", {comments,
                                  "Function R:TLexRule(r:String, a(l:TLexer), res$ = \"\", ic$ = \"\")\n"
                                  "Return TLexRule.Create(r, a, res, \"\", ic)\nEnd Function",
                                  "a<b>c", "w:a w:b w:c"});
        addRow("remarks", {"TLexRule.CreateSimple(\"'\", Store, \"q\")",
                           "Rem\nField grammar:TMap { ?\n End Rem\n' Field grammar:TMap {", "'", "q:'"});
    }

    void lexes() {
        const std::string text = "l = TLexer.withRules([..\r\n" + cell("rules") + " ..\n])\n" + cell("rest");
        PW_COMPARE_TEXT(tokensOf(Format::Tmeta, text, {}, cell("input")), cell("tokens"));
    }

    void filters_data() {
        addColumns({"rule", "input", "tree"});
        addRow("positions", {"%w %c %w : @ - @", "w c w", "R|  @0: w|  @1: w"});
        addRow("join leaves", {"%w %n : @both <", "w n", "R|  both: |    @0: w|    @1: n"});
        addRow("join Nil", {"%w* %n : @xs <", "n", "R|  xs: |    @0: n"});
        addRow("join twice", {"%w* %n %c? : @xs < <", "w n c", "R|  xs: |    @0: w|    @1: n|    @2: c"});
        addRow("unwrap", {"%w (%c %w)* : @L @R ^", "w", "w"});
        addRow("groups",
               {"%w (%c %w)* : @L @R ^", "w c w", "R|  L: w|  R: |    @0: |      @0: c|      @1: w"});
        addRow("placeholder", {"%c %w* %n? : - @ws @n", "c", "R|  ws: [NIL]"});
        addRow("placeholder goes", {"%c %w* %n? : - @ws @n", "c n", "R|  n: n"});
        addRow("Nil", {"%c %w* : ~ @ ^", "c", "[NIL]"});
        addRow("a list takes the name", {"%c %w* : - @ ^", "c w", "R|  @0: w"});
        addRow("Nil ends a repeat",
               {"(%w | Gone)* %c? %n?\" Gone = \"%c : -", "w c n", "R|  @0: |    @0: w|  @1: c|  @2: n"});
    }

    void filters() {
        const Parser parser(
            compileText(Format::Tmeta, "Field grammar:TMap { Top = \"R\" R = \"" + cell("rule") + "\" }"));
        const std::string input = cell("input");
        const Run run = parser.parse(input);
        QVERIFY(!run.error);
        QString text;
        writeTmeta(parser.tree(run, TreeKind::Shaped), input,
                   [&](std::string_view piece) { text += toQString(piece); });
        text.replace(QRegularExpression("\\{ '(\\w)' : \\1 \\}"), "\\1").replace('\n', '|');
        PW_COMPARE_TEXT(text, "root: " + cell("tree"));
    }

    void reportsFaults_data() {
        addColumns({"text", "problems"});
        addRow("another notation", {"\ns : 'a' ;", "2:1 no-tmeta-grammar"});
        addRow("table", {"TLexer.withRules([\nR(\"a\", Mine),\nQ(\"a\"),\nR(x, Store),\nR(\"~x\", Store),\n"
                         "R(\"~q(\", Store),\nR(\"[|]a|b\", Store)\nS(\"i\", Incl),\nS(\"a\n])",
                         "2:8 unsupported-action, 3:1 expected-lexer-rule, 4:3 expected-string, "
                         "5:4 invalid-escape, 6:6 missing-closer, 7:8 unanchored-choice, 7:18 expected-text, "
                         "8:3 missing-delimiters, 9:3 unclosed-literal"});
        addRow("rules",
               {"Field grammar:TMap {\nA = \"%a %b : @\"\nB = \"%a | %b : @\"\nC = \"(%a\"\nD = \"%a |\"\n"
                "E = \"%a : <\"\nF = 1\nG = \"%a**\"\nG = \"%\"",
                "1:20 missing-closer, 2:12 filter-length, 3:14 filter-on-choice, 4:6 missing-closer, "
                "5:10 expected-element, 6:11 nothing-to-join, 7:5 expected-rule, "
                "8:9 unexpected-in-rule, 9:1 repeated-rule, 9:6 expected-name"});
        addRow("settings",
               {"'@tmeta fast\nl.SetGuardMode x\nField grammar:TMap { A = \"%a\" }\nField grammar:TMap {",
                "1:9 unknown-setting, 2:16 unknown-value, 4:1 second-block"});
    }

    void reportsFaults() {
        PW_COMPARE_TEXT(Reading(Format::Tmeta, cell("text")).problems(), cell("problems"));
    }

    void refusesConstantsThatKeepDoubling() {
        QString text = "Const c0$ = \"" + QString(1000, 'a') + "\"\n";
        for (int number = 1; number <= 40; ++number) {
            text += QString("Const c%1$ = c%2 + c%2\n").arg(number).arg(number - 1);
        }
        QCOMPARE(Reading(Format::Tmeta, text.toStdString() + "TLexer.withRules([S(c40, Store)])").problems(),
                 "42:21 strings-too-long");
    }
};

PW_TEST(TmetaReaderTest)

} // namespace pw::test

#include "test_tmeta_reader.moc"
