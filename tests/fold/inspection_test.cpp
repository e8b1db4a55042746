#include "fold/inspection.h"
#include "folding.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {

class InspectionTest : public QObject {
    Q_OBJECT

    /// The kind, the text at its place, and what was found there.
    static QString verdictOn(const std::string& input, const std::string& text, uint32_t rule) {
        const Folding folding(input);
        const auto rules = folding.compile(text);
        const RuleVerdict verdict =
            whyNotFired(*rules, folding.tree(), input, rule, folding.tree().roots()[0]);
        return QString::fromStdString(std::to_string(int(verdict.kind)) + ' ' +
                                      std::string(rules->sources.text(verdict.place)) + " | " +
                                      verdict.found);
    }

private slots:
    void showsEachFiringInTheWholeTree() {
        const Folding folding("f(1+2, 5, 3*1)");
        const auto rules = folding.compile("var n = 0; pass p up { var m: map(int); Add(a, _) | Mul(a, _) -> "
                                           "{ n += 1; enter(m); m[a] = n; a }; Num(\"5\") -> delete; }");
        const FoldRun run = runPasses(*rules, folding.tree(), folding.input, {.recordsFirings = true});
        QCOMPARE(run.firings.size(), 3);
        QCOMPARE(termOf(run.trees[0].below(run.firings[2].before), folding.input),
                 R"(Mul(Num("3"), Num("1")))");
        QString earlier = termOf(run.trees.front(), folding.input);
        for (uint64_t firing = 0; firing < run.firings.size(); ++firing) {
            const FiringState state = stateAtFiring(*rules, folding.tree(), folding.input, firing);
            QCOMPARE(termOf(state.before, folding.input), earlier);
            earlier = termOf(state.after, folding.input);
        }
        QCOMPARE(earlier, termOf(run.trees.back(), folding.input));
        const FiringState last = stateAtFiring(*rules, folding.tree(), folding.input, 2);
        QCOMPARE(last.bindings.at(0).name + '=' + last.bindings.at(0).text, R"(a=Num("3"))");
        QCOMPARE(last.variables.at(0).text + ' ' + last.variables.at(1).text, R"(2 {} {"1": 1} {"3": 2})");
    }

    void saysWhyARuleDidNotFire() {
        const std::string calc = exampleText("calc.fold");
        QCOMPARE(verdictOn("1 + 2", calc, 0), "0 Add(Num(a), Num(b)) | ");
        QCOMPARE(verdictOn("(1 + 2) + f()", calc, 0), R"(1 Num(b) | Call("f", []))");
        QCOMPARE(verdictOn("1 - 2", calc, 0), R"(1 Add(Num(a), Num(b)) | Sub(Num("1"), Num("2")))");
        QCOMPARE(verdictOn("1 * (1 + 1)", calc, 1), "2 int(n) == 1 | ");
        QCOMPARE(verdictOn("1 + 2", "pass p up { Add(a, b) if a != b && a == b -> a; }", 0), "2 a == b | ");
        QCOMPARE(verdictOn("1 + 2", "pass p up { Add(_, Num(n)) -> n; Add(a, _) -> a; }", 1),
                 "3 Add(_, Num(n)) | ");
        QCOMPARE(verdictOn("1 + 2", "pass p up { Num(_) -> error(\"no\"); Add(a, _) -> a; }", 1), "4  | ");
    }
};

PW_TEST(InspectionTest)

} // namespace pw::test

#include "inspection_test.moc"
