#include "diagnostics/wording.h"
#include "export/export.h"
#include "folding.h"
#include "support/programs.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {

class RulesExportTest : public QObject {
    Q_OBJECT

    static bool exported(const Workspace& folder, const Compiled& grammar, const std::string& target,
                         const SourceFile& rules) {
        const Export result =
            exportParser(grammar, {.target = target, .withMain = grammar != nullptr, .rules = rules});
        writeExport(result.files, folder.path("."));
        for (const Diagnostic& problem : result.problems) {
            qWarning() << messageOf(problem);
        }
        return !result.isRefused();
    }

    /// What the compiler has to say, under the sanitizers.
    static QString build(const Workspace& folder, const QStringList& sources) {
        const bool isC = sources[0].endsWith(".c");
        const Finished compiler =
            folder.run(isC ? "gcc" : "g++",
                       sources + QStringList{isC ? "-std=c99" : "-std=c++17", "-Wall", "-Wextra",
                                             "-Wpedantic", "-Wshadow", "-fsanitize=address,undefined",
                                             "-fno-sanitize-recover", "-o", "program", "-lm"});
        return compiler.status == 0 ? compiler.error : "failed: " + compiler.error;
    }

    static bool canBuildWasm() {
        return isInstalled("clang") && isInstalled("wasm-ld") && isInstalled("node");
    }

    /// A function for each calculation, which says whether it has its value; and the lines that calling them
    /// prints.
    static std::pair<std::string, QString> calculationsAsFunctions() {
        std::string rules = calculationRules + std::string("fn check(number: int): bool = match number {\n");
        QString lines;
        for (size_t i = 0; const auto& [line, value] : calculations()) {
            const bool fails = value[0] == '!';
            rules +=
                std::to_string(i++) + " -> " +
                (fails ? "{ " + std::string(line) + "; false }" : '(' + std::string(line) + ") == " + value) +
                ";\n";
            const Evaluation evaluation =
                evaluate(*compileRules({"rules", calculationRules}, nullptr), {"line", line});
            lines += (fails ? messageOf(evaluation.failure->error) : "1") + '\n';
        }
        return {rules + "_ -> false };", lines};
    }

    static QString withoutPlaces(QString lines) {
        return lines.remove(QRegularExpression("sums\\.fold:\\d+:\\d+: "));
    }

private slots:
    void calculatesAsTheInterpreterDoes() {
        const Workspace folder;
        const auto [rules, lines] = calculationsAsFunctions();
        const std::string count = std::to_string(calculations().size());
        QVERIFY(exported(folder, nullptr, "c", {"sums.fold", rules}));
        folder.write("main.c", "#include \"sums.h\"\n#include <stdio.h>\nint main(void) { sums_rules* rules "
                               "= sums_open_rules();\n"
                               "for (int i = 0; i < " +
                                   count +
                                   "; ++i) { const bool is_right = sums_check(rules, i);\n"
                                   "puts(sums_rules_error(rules) ? sums_rules_error(rules) : is_right ? "
                                   "\"1\" : \"0\"); } sums_close_rules(rules); return 0; }\n");
        QCOMPARE(build(folder, {"main.c", "sums.c"}), "");
        const Finished run = folder.run(folder.path("program"), {});
        QCOMPARE(withoutPlaces(run.out) + run.error, lines);
        if (!canBuildWasm()) {
            QSKIP("There is no clang, lld or node.");
        }
        QVERIFY(exported(folder, nullptr, "wasm", {"sums.fold", rules}));
        folder.write("main.mjs", "import { load } from './sums.mjs'; const rules = await load();\n"
                                 "for (let i = 0; i < " +
                                     count +
                                     "; ++i) { try { console.log(+rules.check(i)); } catch (error) { "
                                     "console.log(error.message); } }");
        const Finished node = folder.run("node", {"main.mjs"});
        QCOMPARE(withoutPlaces(node.out) + node.error, lines);
    }

    void passesValuesInAndOut() {
        const Workspace folder;
        const SourceFile rules{"shapes.fold", R"(type Shape = Dot | Named(float, text, [Shape]);
            fn name(class: text, shape: Shape): Shape = Named(0.5, class ++ "é", [shape, Dot]);
            fn half(n: int): int = 1 / n;)"};
        QVERIFY(exported(folder, nullptr, "cpp", rules));
        folder.write("main.cpp", R"(#include "shapes.hpp"
            #include <iostream>
            int main() {
                shapes_rules::Rules rules;
                const shapes_rules::Shape shape = rules.name("a", rules.name("b", rules.Dot()));
                const shapes_rules::ListOfShape parts = rules.Named_2(shape);
                std::cout << rules.Named_0(shape) << rules.Named_1(rules.memberOfListOfShape(parts, 0)) << rules.lengthOfListOfShape(parts) << rules.isDot(shape);
                try { rules.half(0); } catch (const shapes_rules::RuleError& error) { std::cout << ' ' << error.what(); }
            })");
        QCOMPARE(build(folder, {"main.cpp", "shapes.cpp"}), "");
        QCOMPARE(folder.run(folder.path("program"), {}),
                 (Finished{0, "0.5bé20 shapes.fold:3:36: division by zero", ""}));
        if (!canBuildWasm()) {
            QSKIP("There is no clang, lld or node.");
        }
        QVERIFY(exported(folder, nullptr, "wasm", rules));
        folder.write("main.mjs", R"(import { load } from './shapes.mjs'; const rules = await load();
            const shape = rules.name("a", rules.name("", { tag: "Dot", fields: [] }));
            console.log(shape.fields[1], JSON.stringify(shape.fields[2][0]));)");
        QCOMPARE(
            folder.run("node", {"main.mjs"}).out,
            R"(aé {"tag":"Named","fields":[0.5,"é",[{"tag":"Dot","fields":[]},{"tag":"Dot","fields":[]}]]})"
            "\n");
    }

    void runsPassesInMain_data() {
        QTest::addColumn<QString>("target");
        for (const char* target : {"c", "cpp", "wasm"}) {
            QTest::newRow(target) << target;
        }
    }

    void runsPassesInMain() {
        QFETCH(QString, target);
        if (target == "wasm" && !canBuildWasm()) {
            QSKIP("There is no clang, lld or node.");
        }
        const Workspace folder;
        const Compiled grammar = compileFile(PARSEWRIGHT_SOURCE_DIR "/resources/examples/tiny.pwg");
        const std::string rules = exampleText("tiny.fold");
        QVERIFY(exported(folder, grammar, target.toStdString(), {"tiny.fold", rules}));
        QStringList arguments{"{print 1 / 0;}", folder.write("in.txt", exampleText("tiny.txt"))};
        if (target == "wasm") {
            arguments.prepend("tiny.mjs");
        } else {
            QCOMPARE(build(folder, {"tiny." + target}), "");
        }
        const Finished run = folder.run(target == "wasm" ? "node" : folder.path("program"), arguments);
        QCOMPARE(run,
                 (Finished{1, Folding(grammar, exampleText("tiny.txt")).outcome(rules) + '\n',
                           "<text>:1:11: error: division by zero\n    print 1 / 0;\n              ^\n"}));
        if (target == "wasm") {
            folder.write("main.mjs", R"(import { load } from './tiny.mjs'; const parser = await load();
                const node = parser.rewrite("print 1 + x;", "desugar").root.child(0).child(0);
                console.log(node.name, node.child(0).name, node.child(0).text, parser.rewrite("\nbreak;").errors[0].line, parser.parse(";").toTerm(), parser.rules.op("a"));)");
            QCOMPARE(folder.run("node", {"main.mjs"}).out, "Print '+' 1 + x 2 Block([Skip()])   a\n\n");
        }
    }

    void makesASmallModuleOfWords() {
        if (!canBuildWasm()) {
            QSKIP("There is no clang, lld or node.");
        }
        const Workspace folder;
        QVERIFY(exported(folder, nullptr, "wasm", {"words.fold", exampleText("words.fold")}));
        QCOMPARE_LE(QFileInfo(folder.path("words.wasm")).size(), 824);
        QString script =
            R"(import { load } from './words.mjs'; const { first, sumAcc, range, exports } = await load();
            const Nil = { tag: "Nil", fields: [] }, Cons = (...fields) => ({ tag: "Cons", fields });
            const show = (value) => (value.tag === "Cons" ? `Cons(${value.fields.map(show).join(", ")})` : (value.tag ?? `${value}`));
            const all = () => [)";
        QString lines;
        for (const auto& [line, value] : wordsCases()) {
            script += toQString(line).replace(QRegularExpression("(\\d+)"), "\\1n") + ",\n";
            lines += value + '\n';
        }
        script += R"(];
            all().forEach((value) => console.log(show(value)));
            const size = exports.memory.buffer.byteLength;
            for (let round = 0; round < 300; ++round) all();
            console.log(exports.memory.buffer.byteLength - size, `${exports.sumAcc(0n, exports.range(10000000n))}`);)";
        folder.write("main.mjs", script.toStdString());
        QCOMPARE(folder.run("node", {"main.mjs"}), (Finished{0, lines + "0 49999995000000\n", ""}));
    }

    void refusesFaultyRules() {
        const Export result =
            exportParser(nullptr, {.target = "c", .rules = SourceFile{"a.fold", "fn f(): int = x;"}});
        QVERIFY(result.isRefused() && result.files.empty());
        QCOMPARE(problemsOf(*result.rules), "1:15 unbound-variable");
    }
};

PW_TEST(RulesExportTest)

} // namespace pw::test

#include "export_test.moc"
