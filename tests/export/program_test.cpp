#include "built_export.h"
#include "support/test_main.h"

#include <QDir>
#include <QTest>

namespace pw::test {

/// Every target's main program takes what `parse` takes, and has its grammar's own tool's formats.
class ProgramTest : public QObject {
    Q_OBJECT

    static void addTargets() {
        QTest::addColumn<QString>("target");
        for (const QString& target : targetsFor(0, 0)) {
            QTest::newRow(qPrintable(target)) << target;
        }
    }

    void build(const QString& grammar) {
        QFETCH(QString, target);
        m_grammar = grammar;
        m_built.emplace(compileFile(grammar),
                        ExportOptions{.target = target.toStdString(), .withMain = true});
    }

    /// Gives all the inputs to one run of the program, and each to a run of `parse`.
    QString differenceOn(const std::vector<std::string>& inputs, const QStringList& options,
                         const QStringList& parseOptions = {}) const {
        QStringList files;
        Finished preview{0, {}, {}};
        for (const std::string& input : inputs) {
            files << "input" + QString::number(files.size());
            m_built->write(files.back(), input);
            const Finished one =
                m_built->run(PARSEWRIGHT_CLI, QStringList{"parse", m_grammar, files.back()} +
                                                  (parseOptions.empty() ? options : parseOptions));
            preview = {std::max(preview.status, one.status), preview.out + one.out,
                       preview.error + one.error};
        }
        return difference(m_built->runProgram(options + files), preview);
    }

    const QString m_examples = PARSEWRIGHT_SOURCE_DIR "/resources/examples/";
    Workspace m_workspace;
    QString m_grammar;
    std::optional<BuiltExport> m_built;

private slots:
    void rexPrintsXml_data() { addTargets(); }
    void rexPrintsXml() {
        build(m_workspace.write("sum.ebnf",
                                "Sum-of.all ::= Term ('+' Term)* Rest Rest ::= '!'? Term ::= Word | '<'\n"
                                "<?TOKENS?> Word ::= [a-z&>#xE9#x1]+ S ::= [ #xA#xD]+ /* ws: definition */"));
        QCOMPARE(m_built->fault(), "");
        const std::vector<std::string> inputs{" a&b + <\r\n+é>\x01 ! ", "a b", "a +", "\xEF\xBB\xBFx"};
        QCOMPARE(differenceOn(inputs, {}, {"--format", "xml"}), "");
        QCOMPARE(differenceOn(inputs, {"-i"}, {"--format", "xml", "--indent"}), "");
        QCOMPARE(differenceOn({inputs[0]}, {"--format=xml", "--indent"}), "");

        QCOMPARE(m_built->runProgram({"--format", "term", "{a}", "-"}, "a").out,
                 m_built->run(PARSEWRIGHT_CLI, {"parse", m_grammar, "-"}, "a").out.repeated(2));
        QVERIFY(m_built->runProgram({"{a +}"}).error.startsWith("<text>:1:4: error: "));
        QVERIFY(m_built->runProgram({"-"}, "+").error.startsWith("<stdin>:1:1: error: "));
        const Finished missing = m_built->runProgram({"missing", "{a}"});
        QCOMPARE(missing.status, 2);
        QVERIFY(missing.error.startsWith("error: cannot read missing") &&
                missing.out.contains("<Word>a</Word>"));
        m_built->write("wrong\x1B", "+");
        const QString complaints = m_built->runProgram({"wrong\x1B", "missing\x1B"}).error;
        QVERIFY(complaints.contains("wrong\uFFFD:1:1: error: ") && complaints.contains("missing\uFFFD: "));
        for (const QStringList& misuse : {QStringList(), {"--format", "tmeta", "{a}"}, {"--what", "{a}"}}) {
            const Finished usage = m_built->runProgram(misuse);
            QCOMPARE(usage.status, 2);
            QVERIFY(usage.error.startsWith("usage: "));
        }
    }

    void endlessReductionsAreFoundAfterManyDefaultOnes_data() { addTargets(); }
    void endlessReductionsAreFoundAfterManyDefaultOnes() {
        build(m_workspace.write("loop.y", "%left 'd'\n%left HIGH\n%%\ns: r x; r: 'a' r | 'b';\n"
                                          "x: e x 'c' | 'd'; e: %empty %prec HIGH;"));
        QCOMPARE(m_built->fault(), "");
        const Finished finished = m_built->runProgram({'{' + QString(300, u'a') + "bd}"});
        QCOMPARE(finished.status, 1);
        QVERIFY(finished.error.contains("would go round for ever"));
    }

    void hermesReadsAndPrintsTokens_data() { addTargets(); }
    void hermesReadsAndPrintsTokens() {
        build(m_examples + "formulas.hgr");
        QCOMPARE(m_built->fault(), "");
        for (const QString format : {"hermes-tree", "hermes-ast", "hermes-tokens"}) {
            QCOMPARE(differenceOn(
                         {fileText(m_examples + "formulas.txt"), "", "A1 = f() + \"é\" + \"\";", "A1 = ?"},
                         {"--format", format}),
                     "");
        }
        const std::string head =
            "[{\"terminal\": \"cell\", \"source_string\": \"QTE=\", \"line\": 3, \"col\": 7, \"x\": \"y\"},\n"
            "{\"terminal\": \"equals\", \"resource\": \"\\u00e9\\ud83d\\ude00\\/\"}, ";
        const std::vector<std::string> lists{head + "{\"terminal\": \"number\"}, {\"terminal\": \"semi\"}]",
                                             head + "{\"terminal\": \"semi\", \"line\": 4, \"col\": 2}]",
                                             "[]",
                                             head + "{\"terminal\": \"zzzzzzzz\"}]",
                                             head + "{\"line\": 1}]",
                                             "[{\"terminal\": \"" + std::string(50, 'z') + "\"}]",
                                             "[{\"terminal\": \"zzzzzz\\nz\"}]",
                                             "[{\"terminal\": \"a\\ud83d\"}]",
                                             "[{\"terminal\": \"cell\", \"source_string\": \"?\"}]",
                                             "[{\"terminal\": \"cell\", \"line\": 1.5}]",
                                             "[{\"terminal\": \"zz\", \"line\": x}]",
                                             "[{\"terminal\": \"cell\", \"line\": 000000000001}]",
                                             "[{\"source_string\": \"QUFB=\"}]",
                                             "[{\"terminal\": \"\\u  00\\u  41\"}]",
                                             "[{\"terminal\": \"cell",
                                             "[{\"terminal\": \"cell\"} {",
                                             "[] []"};
        QCOMPARE(differenceOn(lists, {"--tokens", "--format", "hermes-ast"}), "");
    }

    void tmetaIncludesFiles_data() { addTargets(); }
    void tmetaIncludesFiles() {
        build(m_workspace.write("words.tmeta",
                                "TLexer.withRules([R(\"[a-z]+\", Store, \"w\"), S(\";\", Store, \"semi\"),\n"
                                "R(\"#<[^>]*>\", Incl, \"<>\"), S(\"$\", Error)])\n"
                                "Field grammar:TMap { All = \"%w* %semi : @ - ^\" }"));
        QCOMPARE(m_built->fault(), "");
        QVERIFY(QDir().mkdir(m_built->path("sub")));
        m_built->write("sub/outer", "\n b #<inner> d");
        m_built->write("sub/inner", "\xEF\xBB\xBFz\r\n");
        m_built->write("sub/self", "z #<../sub/self>");
        m_built->write("sub/dollar", "\n\n $");
        m_built->write("sub/two", "; y");
        for (int number = 0; number < 41; ++number) {
            const std::string next = "#<twice" + std::to_string(number + 1) + '>';
            m_built->write("twice" + QString::number(number), number < 40 ? next + next : "a");
        }
        for (const QString format : {"tmeta", "tokens", "json"}) {
            QCOMPARE(differenceOn({"a #<sub/outer> e\n#<sub/inner>;", "a #<sub/two>", "a #<sub/outer>"},
                                  {"--format", format}),
                     "");
        }
        QCOMPARE(
            differenceOn({"#<sub/dollar> $", "#<sub/self>", " #<none>", "#<sub>", "#<>", "#<twice0>"}, {}),
            "");
    }
};

PW_TEST(ProgramTest)

} // namespace pw::test

#include "program_test.moc"
