#include "folding.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {

class PassesTest : public QObject {
    Q_OBJECT

private slots:
    void rewrites_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* input, const char* rules, const char* outcome) {
            QTest::newRow(rules) << input << rules << outcome;
        };
        row("1+2+3", "pass p up { Add(Num(a), Num(b)) -> Num(int(a) + int(b)); }", R"(Num("6"))");
        row("1+2+3", "pass p down { Add(Num(a), Num(b)) -> Num(int(a) + int(b)); }",
            R"(Add(Num("3"), Num("3")))");
        row("1+2+3", "pass p down repeat { Add(Num(a), Num(b)) -> Num(int(a) + int(b)); }", R"(Num("6"))");
        row("1+2", "pass p down { Add(a, b) -> Sub(Mul(a, b), b); Mul(a, _) -> a; Sub(..) -> 0; }",
            R"(Sub(Num("1"), Num("2")))");
        row("1+(2+(3+4))", "pass p up repeat { Add(a, Add(b, c)) -> Add(Add(a, b), c); Num(n) -> n; }",
            R"(Add(Add(Add("1", "2"), "3"), "4"))");
        row("1+2", "pass p up repeat { Add(a, b) -> Add(a, b); }", R"(Add(Num("1"), Num("2")))");
        row("1+2", "pass p both { var n = 0; down _(..) -> n += 1; up Num(_) -> n; }", R"(Add("2", "3"))");
        row("f(1,2,3)", R"(pass p up { Num("1") -> delete; Num(n @ "2") -> splice([n, n]); })",
            R"(Call("f", ["2", "2", Num("3")]))");
        row("1", "pass p up { Num(n) -> splice([n, n]); }", R"("1", "1")");
        row("1", "pass p up { Num(n) -> delete; } pass q up { _ -> 1; end -> len(self); }", R"("0")");
        row("f(1,2,3)", "pass p up { Call(f, [a, ..rest, z]) -> node(f, z, ..rest, a); Num(n) -> n; }",
            R"(f("3", "2", "1"))");
        row("(1+2)*(1 + 2)-3*4", "pass p up { Mul(x, x) -> Square(x); Num(n) -> n; }",
            R"(Sub(Square(Add("1", "2")), Mul("3", "4")))");
        row("1+2", "pass p up { Add(a, b) -> Op(l=splice([a]), r=b); } pass q up { Num(n) -> splice([n]); }",
            R"(Op(l="1", r="2"))");
        row("1 + 2*3",
            "keys Op = Add | Mul; pass p up { n @ Op(a, b) -> Bin(op=key(n), a, b); %NUM(s) -> %NAME(s ++ "
            "s); Num(%NAME(s)) -> s; }",
            R"(Bin(op="Add", "11", Bin(op="Mul", "22", "33")))");
        row("1+2",
            "pass p up { Add(a, b) -> Op(l=a, r=b); } pass q up { Num(n) -> n; Op(r=r, l=l) -> [r, l, "
            "self.l]; }",
            R"(["2", "1", "1"])");
        row("1+2",
            "pass p up { Add(a, b) -> Op(l=a, r=b); } pass q up { Op(..all) -> Po(0, ..map(all, text)); }",
            R"(Po("0", l="1", r="2"))");
        row("1+2",
            "pass p up { Add(a, b) -> Op(l=a, r=b); } pass q up { Op(..all) -> rebuild(self, map(all, fn(x) "
            "-> x[0])); }",
            R"(Op(l="1", r="2"))");
        row("1+2",
            R"(pass p up { Add(a, b) -> Op(l=a, r=b); } pass q up { Num("1") -> delete; Op(l=null, r=r) -> self; Op(..) -> 0; })",
            R"(Op(r=Num("2")))");
        row("1 + 2*3",
            R"(var seen: [tree] = []; pass p up { Mul(..) -> push(seen, self); } pass q up { end -> error(last(seen), source(last(seen))); })",
            "4: 2*3");
        row("7 + 1/(2-2)",
            R"(pass p up { Sub(Num(a), Num(b)) -> Num(int(a) - int(b)); Div(_, d @ Num("0")) -> error(d, "zero"); })",
            "7: zero");
        row("7 + 1/0", "pass p up { Div(Num(a), Num(b)) -> int(a) / int(b); }", "4: division by zero");
        row("1 + 2", R"(pass p up { Add(a, b) -> at(b, a[0]); } pass q up { %NUM(s) -> error(s); })", "4: 1");
    }

    void rewrites() {
        QFETCH(QString, input);
        QFETCH(QString, rules);
        QTEST(Folding(input.toStdString()).outcome(rules.toStdString()), "outcome");
    }

    void namesTheRulesThatLoop() {
        const Folding folding("1 + 2");
        const auto rules = folding.compile(
            "pass p up repeat { Num(n) -> n; there: Add(a, b) -> Sub(a, b); Sub(a, b) -> Add(a, b); }");
        const FoldRun run = runPasses(*rules, folding.tree(), folding.input);
        QCOMPARE(run.failure->error.problem->code, "fold-too-much-work");
        QCOMPARE(run.failure->inRules.size(), 2);
        QCOMPARE(run.failure->inRules[0].arguments[0], "there");
        QCOMPARE(run.failure->inRules[1].arguments[0], "Sub(a, b)");
    }

    void refusesATreeTooLargeToPrint() {
        QCOMPARE(Folding("1" + QString("+1").repeated(60).toStdString())
                     .outcome("pass p up { Add(a, _) -> Add(a, a); }"),
                 "0: what the rules build has passed the limit on memory");
    }

    void foldsATreeAMillionDeep() {
        const Folding folding("0" + QString("+1").repeated(1'000'000).toStdString());
        QCOMPARE(folding.outcome(exampleText("calc.fold")), R"(Num("1000000"))");
        QCOMPARE(folding.outcome("pass p up { end -> [self == rebuild(self, self), len(text(self))]; }"),
                 R"(["true", "1000001"])");
    }

    void leavesASharedTreeAlone() {
        const Folding folding("1 + 2");
        const Tree tree = folding.tree();
        const FoldRun run = runPasses(*folding.compile(exampleText("calc.fold")), tree, folding.input);
        QCOMPARE(termOf(run.trees.back(), folding.input), R"(Num("3"))");
        QCOMPARE(termOf(tree, folding.input), termOf(run.trees.front(), folding.input));
        QCOMPARE(run.trees.back().span(run.trees.back().roots()[0]), (Span{0, 5}));
    }

    void runsOnTheTreesOfOtherFormats() {
        const Folding yacc(
            compileText(Format::Yacc, "%token ID \"name\"\n%%\nlist: list ID | list \"<=\" | ID;"),
            "ID <= ID");
        QCOMPARE(yacc.outcome("pass p up { list(x) -> [x]; list(all, '<=') -> all; list([..all], x @ %ID) -> "
                              "[..all, x]; }"),
                 R"(["ID", "ID"])");
        const Folding textbook(compileText(Format::Textbook, "E -> T E'\nE' -> + T E' | ε\nT -> id"),
                               "id + id");
        QCOMPARE(textbook.outcome("pass p up { `E'`() -> 1; `E'`(_, _, n) -> int(n) + 1; E(_, n) -> n; }"),
                 R"("2")");
    }
};

PW_TEST(PassesTest)

} // namespace pw::test

#include "passes_test.moc"
