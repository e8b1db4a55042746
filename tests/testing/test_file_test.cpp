#include "base/random.h"
#include "support/grammars.h"
#include "support/programs.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "testing/report_text.h"
#include "testing/test_writing.h"
#include "text/qt_strings.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {

class TestFileTest : public QObject {
    Q_OBJECT

    static constexpr auto sums =
        "%token N /[0-9]+/\n%skip /[ \\t\\r\\n]+/\n%left '+'\n"
        "e : l=e '+' r=e -> Add(l, r) | t=t -> t ;\nt : n=N -> Num(n) | '(' e=e ')' -> e ;";

    static TestReport run(std::string tests, std::string grammar = sums) {
        return runTestFile({.tests = {"t.pwtest", std::move(tests)},
                            .request = Request{.grammar = {"g.pwg", std::move(grammar)}}});
    }

    static constexpr auto folding =
        "pass add up { Add(Num(a), Num(b)) -> Num(text(int(a) + int(b))); }\n"
        "pass show up { z @ Num(n) if int(n) == 0 -> error(z, \"a zero\"); Num(n) -> n ++ \" \\n\"; }\n"
        "fn half(n: int): int = n / 2;";

    static TestReport runWithRules(std::string tests, std::string rules = folding) {
        return runTestFile({.tests = {"t.pwtest", std::move(tests)},
                            .request = Request{.grammar = {"g.pwg", sums}},
                            .rules = SourceFile{"r.fold", std::move(rules)}});
    }

    /// A letter for each test: passed, failed or not run.
    static QString verdictsOf(const TestReport& report) {
        QString letters;
        for (const TestResult& result : report.results) {
            letters += result.passes() ? 'p' : result.hasRun ? 'f' : 'n';
        }
        return letters;
    }

    static QString accepted(const std::string& tests, Verdicts verdicts) {
        return toQString(replaced(tests, acceptOutput(run(tests), 0, verdicts)));
    }

private slots:
    void inputsKeepTheirBytes_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QByteArray>("input");
        const auto row = [](const char* name, const QByteArray& lines, const QByteArray& input) {
            QTest::newRow(name) << lines << input;
        };
        row("no final line end", "| a\n| b", "a\nb");
        row("a final line end", "| a\n|", "a\n");
        row("empty", "|", "");
        row("blanks", "|   a \t", "  a \t");
        row("separators", "| === x\n| --- tree\n| # c\n| | d", "=== x\n--- tree\n# c\n| d");
        row("escapes", "\"a\\r\"\n\"\\xFF\\u00e9\\t\\\"\\\\\\n\" ", "a\r\n\xFF\xC3\xA9\t\"\\\n");
        row("comments and empty lines", "| a\n# c\n\n| b", "a\nb");
    }

    void inputsKeepTheirBytes() {
        QFETCH(QByteArray, lines);
        QFETCH(QByteArray, input);
        for (const char* ending : {"\n", "\r\n", "\r"}) {
            const TestFile file =
                readTestFile(QByteArray("=== t\n" + lines).replace("\n", ending).toStdString());
            QVERIFY(file.diagnostics.empty());
            QCOMPARE(QByteArray::fromStdString(*file.tests.at(0).input), input);
        }
    }

    void anyInputSurvivesWritingAndACarelessEditor() {
        const std::vector<std::string> pieces{"1",
                                              "+",
                                              " ",
                                              "\t",
                                              "\n",
                                              "\r",
                                              "\r\n",
                                              "===",
                                              "---",
                                              "|",
                                              "\"",
                                              "\\",
                                              "#",
                                              "\xFF",
                                              "\xC3",
                                              "é",
                                              "😀",
                                              "\xC2\xA0",
                                              "\xE2\x80\xA8",
                                              "\xEF\xBB\xBF",
                                              "\x7F",
                                              std::string(1, '\0'),
                                              "start:"};
        const Parser parser(compileText(Format::Pwg, sums));
        Random random(1);
        for (uint32_t round = 0; round < rounds(300); ++round) {
            std::string input;
            for (uint32_t count = random.below(8); count > 0; --count) {
                input += random.among(pieces);
            }
            QString text = toQString(testText({&parser}, input, input, ""));
            text.replace(QChar::Nbsp, ' ').replace(QChar::LineSeparator, '\n');
            text.remove(QRegularExpression("[ \t]+(?=\n)")).replace("\n", "\r\n");
            const TestReport report = run(text.trimmed().toStdString());
            QCOMPARE(verdictsOf(report), "p");
            QVERIFY2(report.file.tests[0].input == input, qPrintable(text));
        }
    }

    void faultsAreLocated_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("verdicts");
        QTest::newRow("setting") << "gramar: x\n===\n| 1" << "1:1 test-unknown-setting" << "n";
        QTest::newRow("twice") << "start: e\nstart: e" << "2:1 test-setting-twice" << "";
        QTest::newRow("algorithm") << "algorithm: lr9" << "1:12 test-setting-value" << "";
        QTest::newRow("lookahead") << "lookahead: 0" << "1:12 test-setting-value" << "";
        QTest::newRow("no bar") << "===\n1\n===\n| 1" << "2:1 test-stray-line" << "np";
        QTest::newRow("mistyped test") << "===\n| 1\n--- tree\nA\n== b" << "5:1 test-misplaced-line" << "n";
        QTest::newRow("no place") << "===\n| 1\n--- error\nno" << "4:1 test-error-without-place" << "n";
        QTest::newRow("escape") << "===\n\"\\q\"" << "2:1 test-bad-quoted-line" << "n";
        QTest::newRow("open quote") << "===\n\"a\\\"" << "2:1 test-bad-quoted-line" << "n";
        QTest::newRow("expectation") << "===\n| 1\n--- trie" << "3:1 test-unknown-expectation" << "n";
        QTest::newRow("no pass") << "===\n| 1\n--- after" << "3:1 test-needs-argument" << "n";
        QTest::newRow("same line") << "===\n| 1\n--- error 1:1" << "3:1 test-needs-nothing" << "n";
        QTest::newRow("no input") << "=== a\n--- tree" << "1:1 test-without-input" << "n";
        QTest::newRow("lost heading")
            << "===\n| 1\n--- accepted\n| 2" << "4:1 test-accepted-with-text" << "n";
        QTest::newRow("start") << "===\nstart: q\n| 1\n===\n| 1" << "2:8 unknown-start" << "np";
    }

    void faultsAreLocated() {
        QFETCH(QString, text);
        const TestReport report = run(text.toStdString());
        QCOMPARE(report.file.diagnostics.size(), 1U);
        const Diagnostic& found = report.file.diagnostics[0];
        const Location place = report.sources.locate(found.span.begin);
        QTEST(QString("%1:%2 %3").arg(place.line).arg(place.column).arg(found.problem->code), "fault");
        QTEST(verdictsOf(report), "verdicts");
    }

    void expectations_data() {
        QTest::addColumn<QString>("test");
        QTest::addColumn<bool>("passes");
        const auto row = [](const char* test, bool passes) {
            QTest::newRow(QByteArray(test).simplified()) << test << passes;
        };
        row("| 1+2", true);
        row("| 1+", false);
        row("| 1+\n--- accepted", false);
        row("| 1+2\n--- tree\nAdd (\n\tNum(\"1\") ,Num( \"2\" ) )", true);
        row("| 1+2\n--- tree\nAdd(_, Num(\"2\"))", true);
        row("| 1+2\n--- tree\nAdd(_)", false);
        row("| 1+2\n--- tree\nAdd(Num(\"1\"), Num(\"2 \"))", false);
        row("| 1+2\n--- tree\nAdd(Num(\"1\"), Num(\"2\")", false);
        row("| 1\n--- tree", false);
        row("| 1\n--- concrete\ne(t(\"1\"))", true);
        row("| + 1\n--- tokens\n'+'   \"+\"\nN \"1\"", true);
        row("| + 1\n--- tokens\n'+' \"+\"", false);
        row("| 1 ?\n--- tokens\nN \"1\"", false);
        row("| 1 +\n|\t+\n--- error\n2:2", true);
        row("| 1 1\n--- error\n1:3 expected", true);
        row("| 1 1\n--- error\n1:3 division", false);
        row("| 1 1\n--- error\n1:33", false);
        row("| 1 1\n--- error", false);
        row("| 1\n--- error\n1:1", false);
        row("start: t\n| 1+2\n--- error\n1:2", true);
    }

    void expectations() {
        QFETCH(QString, test);
        QFETCH(bool, passes);
        for (const char* algorithm : {"lalr", "glr", "ll", "peg"}) {
            const QString text = QString("algorithm: %1\n=== t\n").arg(algorithm) + test;
            QCOMPARE(verdictsOf(run(text.toStdString())), passes ? "p" : "f");
        }
    }

    void acceptingRewritesOnlyWhatDiffers() {
        const QString before =
            "# top\r\n===  a \r\n|1\r\n--- concrete\r\ne( _ )\r\n---  tree\r\nNum(\r\n# why\r\n\"2\")\r\n\r\n"
            "# next\r\n=== b\r\n| 3\r\n--- tree\r\nx";
        QCOMPARE(accepted(before.toStdString(), Verdicts::Kept),
                 QString(before).replace("Num(\r\n# why\r\n\"2\")", "# why\r\n  Num(\"1\")"));
    }

    void anErrorIsAcceptedOnlyOnRequest() {
        const std::string broken = "=== a\n| 1 1\n--- tree\n  x\n--- concrete\n  y\n";
        QCOMPARE(accepted(broken, Verdicts::Kept), toQString(broken));
        QCOMPARE(accepted(broken, Verdicts::MayChange), "=== a\n| 1 1\n--- error\n  1:3\n");
        QCOMPARE(accepted("=== a\n| 1 1", Verdicts::MayChange), "=== a\n| 1 1\n--- error\n  1:3");
        QCOMPARE(accepted("=== a\n| 1\n--- error\n1:1\n", Verdicts::MayChange),
                 "=== a\n| 1\n--- tree\n  Num(\"1\")\n");
    }

    void oddNamesPassOnceAccepted() {
        const std::string grammar = "S -> === A) # , \"\nA) -> --- [ | ε";
        std::string text = "===\n| === --- [ # , \"\n--- tree\n--- tokens\n";
        const auto runIt = [&] {
            return runTestFile({.tests = {"t", text},
                                .request = Request{.format = Format::Textbook, .grammar = {"g", grammar}}});
        };
        QCOMPARE(verdictsOf(runIt()), "f");
        text = replaced(text, acceptAllOutput(runIt()));
        QCOMPARE(verdictsOf(runIt()), "p");
    }

    void aDeepTreeIsComparedAndAccepted() {
        std::string input = "1";
        for (int count = 0; count < 50'000; ++count) {
            input += "+1";
        }
        std::string text =
            testText({std::make_unique<Parser>(compileText(Format::Pwg, sums)).get()}, "deep", input, "");
        QCOMPARE(verdictsOf(run(text)), "p");
        text.replace(text.find("| 1"), 3, "| 2");
        const TestReport report = run(text);
        QCOMPARE(report.results[0].failures.at(0).difference, (Span{0, 1}));
        QVERIFY(QString(failuresText(report, 0).c_str()).contains("Num(\"2\")"));
        QCOMPARE(verdictsOf(run(replaced(text, acceptAllOutput(report)))), "p");
    }

    void generatedTestsPassAndCoverTheRest() {
        std::string text = "=== one\n| 1";
        const std::vector<std::string> tests = generatedTests(run(text));
        QCOMPARE(tests.size(), 2U);
        for (const std::string& test : tests) {
            text += appendTo(text, test).text;
        }
        const TestReport report = run(text);
        QCOMPARE(verdictsOf(report), "ppp");
        QVERIFY(report.coverage->missed().empty());
    }

    void aRecoveredErrorReachesItsProduction() {
        const TestReport report = runTestFile(
            {.tests = {"t", "===\n| b ; a ; b ;\n--- error\n1:1\n"},
             .request = Request{.format = Format::Yacc,
                                .grammar = {"g", "%token b\n%%\ns: %empty | s 'a' ';' | s error ';';"}}});
        QCOMPARE(report.results[0].failures.at(0).output->lines, (std::vector<std::string>{"1:1", "1:9"}));
        QVERIFY(report.coverage->missed().empty());
    }

    void rulesAreTested_data() {
        QTest::addColumn<QString>("test");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("acceptedEnd");
        const auto row = [](const char* test, const char* verdict, const char* acceptedEnd = "") {
            QTest::newRow(QByteArray(test).simplified()) << test << verdict << acceptedEnd;
        };
        row("| 1+2\n--- after add\nNum(\"3\")", "p");
        row("| 1+2\n--- after add\nNum(\"4\")", "f", "add\n  Num(\"3\")");
        row("| 1+2\n--- after none", "n");
        row("| 0+0\n--- after add\nNum(\"0\")\n--- error\n1:1 zero", "p");
        row("| (0)", "f", "--- error\n  1:2 a zero");
        row("| 1+2\n--- value", "f", "value\n  \"3 \\n\"");
        row("| 1+2\n--- text\n| 3\n|", "f", "text\n  \"3 \"\n  |");
        row("| 1+2\n--- text\n  \"3 \\n\"", "p");
        row("--- call half(8)\n4", "p");
        row("--- call half(8)\nerror:", "f", "half(8)\n  4");
        row("--- call half(1) / 0\nerror: zero", "p");
        row("--- call halve(8)\nerror:", "f", "error:");
    }

    void rulesAreTested() {
        QFETCH(QString, test);
        QFETCH(QString, acceptedEnd);
        const std::string text = ("rules: r.fold\n=== t\n" + test).toStdString();
        const TestReport report = runWithRules(text);
        QTEST(verdictsOf(report), "verdict");
        const QString after = toQString(replaced(text, acceptOutput(report, 0, Verdicts::MayChange)));
        QVERIFY2(after.endsWith(acceptedEnd), qPrintable(after));
    }

    void onlyPassesThatAreCheckedCountAsFired() {
        const auto firedBy = [](const std::string& test) {
            return runWithRules("rules: r.fold\n===\n" + test).haveFired;
        };
        QCOMPARE(firedBy("| 1+2\n--- tree"), (std::vector{false, false, false}));
        QCOMPARE(firedBy("| 1+2\n--- after add"), (std::vector{true, false, false}));
        QCOMPARE(firedBy("| 1+2\n===\n| 0"), (std::vector{true, true, true}));
    }

    void aResultPastTheLimitIsRefused() {
        const TestReport report = run("===\n| " + std::string(9 << 20, '1') + "\n--- tree");
        const TestFailure& failure = report.results[0].failures.at(0);
        QCOMPARE(failure.diagnostic.notes.at(0).problem->code, "test-result-too-long");
        QVERIFY(!failure.output);
    }

    void brokenRulesStopOnlyTheTestsThatNeedThem() {
        const TestReport report =
            runWithRules("rules: r.fold\n===\n| 1\n===\n| 1\n--- tree\n_", "\npass p up { Num(a) -> b; }");
        QCOMPARE(verdictsOf(report), "np");
        QVERIFY2(errorsText(report).starts_with("r.fold:2:23: error"), errorsText(report).c_str());
        QCOMPARE(verdictsOf(run("===\n| 1\n--- value")), "n");
    }

    void bundledExamplesPassAndReachEverything() {
        const QFileInfoList files =
            QDir(PARSEWRIGHT_SOURCE_DIR "/resources/examples").entryInfoList({"*.pwtest"});
        QVERIFY(files.size() >= 9);
        for (const QFileInfo& file : files) {
            const TestReport report =
                runTestFile({.tests = {file.filePath().toStdString(), fileText(file.filePath())}});
            QVERIFY2(report.file.diagnostics.empty(), errorsText(report).c_str());
            QVERIFY2(!report.results.empty() && report.passedCount() == report.results.size(),
                     qPrintable(file.fileName()));
            QVERIFY2(std::ranges::count(report.haveFired, false) == 0, qPrintable(file.fileName()));
            QVERIFY2(!report.coverage || report.coverage->missed().empty(), qPrintable(file.fileName()));
        }
    }

    void theManualsExamplesPass() {
        const QString manual = toQString(fileText(PARSEWRIGHT_SOURCE_DIR "/docs/testing.md"));
        int count = 0;
        for (const QRegularExpressionMatch& block :
             QRegularExpression("(?s)```pwtest\n(.*?)```").globalMatch(manual)) {
            const QString text = block.captured(1);
            const TestReport report = runTestFile(
                {.tests = {PARSEWRIGHT_SOURCE_DIR "/resources/examples/manual.pwtest",
                           (text.startsWith("===") ? "grammar: calc.pwg\n" + text : text).toStdString()}});
            QVERIFY2(!report.hasErrors() && report.passedCount() == report.results.size(), qPrintable(text));
            ++count;
        }
        QVERIFY(count >= 2);
    }
};

PW_TEST(TestFileTest)

} // namespace pw::test

#include "test_file_test.moc"
