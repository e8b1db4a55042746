#include "fold/machine.h"
#include "folding.h"
#include "runtime/fold_heap.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {

class ExpressionsTest : public QObject {
    Q_OBJECT

    /// What has been carved from the heap and is not free again.
    static int64_t bytesHeld(const pw_fold& state) {
        auto bytes = static_cast<int64_t>(state.heap_bytes) - (state.unused_end - state.unused);
        for (uint32_t size = 0; size < PW_SIZE_CLASSES; ++size) {
            for (auto at = reinterpret_cast<uintptr_t>(state.freed[size]); at != 0; at = pw_slots_of(at)[0]) {
                bytes -= (int64_t{pw_slot_count(size)} + 1) * 8;
            }
        }
        return bytes;
    }

private slots:
    void givesEachValue() {
        for (const Calculation& calculation : calculations()) {
            QCOMPARE(calculation.line + (" = " + valueOf(calculationRules, calculation.line)),
                     QString(calculation.line) + " = " + calculation.value);
        }
    }

    void freesAllThatItMakes() {
        const auto rules = compileRules({"rules", calculationRules}, nullptr);
        const Cancellation never;
        for (const Calculation& calculation : calculations()) {
            if (calculation.value[0] == '!' || QString(calculation.line).contains("A(")) {
                continue;
            }
            const auto line = withLine(*rules, {"line", "{ " + std::string(calculation.line) + "; 0 }"});
            fold::Machine machine(line->program, std::nullopt, {}, never);
            // The first call leaves the ends of the heap's chunks unused.
            QVERIFY(!machine.attempt([&] { machine.call(line->line); }));
            const int64_t before = bytesHeld(machine.state());
            machine.call(line->line);
            QVERIFY2(bytesHeld(machine.state()) == before, calculation.line);
        }
    }

    void namesFunctionsThatLoop() {
        const auto rules = compileRules(
            {"rules", "fn a(): int = b(); fn b(): int = a(); fn once(): int = 1 + a();"}, nullptr);
        const Evaluation evaluation = evaluate(*rules, {"line", "once()"});
        QCOMPARE(evaluation.failure->error.problem->code, "fold-too-much-work");
        QCOMPARE(evaluation.failure->inRules.size(), 2);
        QCOMPARE(evaluation.failure->inRules[0].arguments[0] + evaluation.failure->inRules[1].arguments[0],
                 "ab");
    }

    void stopsWhatDoubles() {
        QCOMPARE(valueOf("fn f(s: text): text = f(s ++ s);", R"(f("a"))").left(10), "!too-much-");
    }

    void addsToAnEntryWhoseKeyIsWorkedOutOnce() {
        const std::string rules = "var n = 0; var m: map(word); fn next(): text = { n += 1; text(n) };";
        QCOMPARE(
            valueOf(rules, R"({ m["1"] = 10; m["2"] = 20; m[next()] += 5; m["2"] -= 1; [m["1"], m["2"]] })"),
            "[15, 19]");
        QCOMPARE(valueOf(rules, R"(m["1"] += 1)"), "!not-in-map");
    }

    void buildsALongTable() {
        const std::string words = QString(R"("a", )").repeated(50'000).toStdString();
        QCOMPARE(valueOf("", "slice([" + words + R"("b", ..["c"]], 49999, 50002))"), R"(["a", "b", "c"])");
        QCOMPARE(valueOf("", "slice([" + words + "A()], 49999, 50001)"), R"(["a", A()])");
    }

    void canBeCancelled() {
        Cancellation cancellation;
        cancellation.request();
        QVERIFY_THROWS_EXCEPTION(Cancelled, evaluate(*compileRules({"rules", "fn f(): int = f();"}, nullptr),
                                                     {"line", "f()"}, 10, cancellation));
    }

    void passesTheWordsCases() {
        const std::string words = exampleText("words.fold");
        const std::vector<std::pair<std::string, QString>> cases = wordsCases();
        QCOMPARE(cases.size(), 26);
        for (const auto& [line, value] : cases) {
            QCOMPARE(valueOf(words, line), value);
        }
        QCOMPARE(valueOf(words, "sumAcc(0, range(10000000))"), "49999995000000");
    }
};

PW_TEST(ExpressionsTest)

} // namespace pw::test

#include "expressions_test.moc"
