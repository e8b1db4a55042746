#include "support/grammars.h"
#include "support/programs.h"
#include "support/test_main.h"

#include <QFileInfo>
#include <QTest>

namespace pw::test {

class ExportTest : public QObject {
    Q_OBJECT

    Finished cli(const QStringList& arguments, const QByteArray& input = {}) const {
        return m_workspace.run(PARSEWRIGHT_CLI, arguments, input);
    }

    /// Returns what the compiler says.
    QString build(const QStringList& sources) const {
        const QStringList options{"-std=c++17",
                                  "-Wall",
                                  "-Wextra",
                                  "-Werror",
                                  "-pedantic",
                                  "-fsanitize=address,undefined",
                                  "-fno-sanitize-recover=all",
                                  "-o",
                                  "program"};
        const Finished compiler = m_workspace.run(PARSEWRIGHT_CXX, options + sources);
        return compiler.status == 0 ? compiler.error : "failed: " + compiler.error;
    }

    void compareWithParse(const QString& grammar, const QByteArrayList& inputs) const {
        QCOMPARE(cli({"export", grammar, "--target", "cpp", "--main", "-o", "out"}).status, 0);
        QCOMPARE(build({"out/" + QFileInfo(grammar).completeBaseName() + ".cpp"}), "");
        for (const QByteArray& input : inputs) {
            for (const QStringList& options :
                 {QStringList{"-"}, {"-", "--format", "json"}, {"-", "--quiet"}}) {
                const Finished exported = m_workspace.run(m_workspace.path("program"), options, input);
                const Finished preview = cli(QStringList{"parse", grammar} + options, input);
                QCOMPARE(exported.error, preview.error);
                QCOMPARE(exported, preview);
            }
        }
    }

    const QString m_calc = PARSEWRIGHT_SOURCE_DIR "/resources/examples/calc.pwg";
    Workspace m_workspace;

private slots:
    void calculatorAgreesWithParse() {
        compareWithParse(m_calc,
                         {"f(1, 2) * 3", "", "1 +", "1 2",
                          "\xEF\xBB\xBF"
                          "1\r\n",
                          "1 + é", "1 + \xFF", QByteArray(100'000, '(') + "1" + QByteArray(100'000, ')')});
        const QString program = m_workspace.path("program");
        QCOMPARE(m_workspace.run(program, {"{f(1, 2) * 3}"}).out,
                 "Mul(Call(\"f\", [Num(\"1\"), Num(\"2\")]), Num(\"3\"))\n");
        QCOMPARE(m_workspace.run(program, {"missing"}).status, 2);
        QVERIFY(m_workspace.run(program, {}).error.startsWith("usage: "));
    }

    void backtrackingPatternsAgreeWithParse() {
        const QString grammar = m_workspace.write(
            "tags.pwg", "%token CALL /\\w+(?=\\s*\\()/ NAME /\\w+/ TAG /<(\\pL+)>.*?<\\/\\1>/i\n"
                        "%skip /\\s+/\ns : (CALL '(' ')' | NAME | TAG)* ;");
        compareWithParse(grammar, {"f g () <É>x</é>", "<a>x</b>", "<a>\xFF</a>", "f (", ""});
        QVERIFY(fileText(m_workspace.path("out/tags.cpp")).find("pw_match_pattern") != std::string::npos);
        QCOMPARE(cli({"export", m_calc, "-o", "plain"}).status, 0);
        QCOMPARE(fileText(m_workspace.path("plain/calc.cpp")).find("pw_match_pattern"), std::string::npos);
    }

    void otherMachinesAgreeWithParse_data() {
        QTest::addColumn<QString>("grammar");
        QTest::newRow("LL(3)") << "%algorithm ll(3)\n%left '+'\ns : 'a' 'b' 'c' | 'a' 'b' e ; e : l=e '+' "
                                  "r=e -> Add(l, r) | '(' e ')' | 'n' ;";
        QTest::newRow("PEG") << "%algorithm peg\ns : 'a' 'b' e '+' e | 'a' 'b' ! e | 'a' 'b' 'c' ; e : '(' e "
                                "')' 'c' | '(' e ^')' | 'n' ;";
        QTest::newRow("contextual LALR(2)")
            << "%algorithm lalr(2)\n%lexer contextual\n%token WORD /[d-z(][a-z()+]*/\n%whitespace ' '\ns : x "
               "'b' 'c' | y 'b' WORD ; x : 'a' ; y : 'a' ;";
    }

    void otherMachinesAgreeWithParse() {
        QFETCH(QString, grammar);
        compareWithParse(
            m_workspace.write("machine.pwg", grammar.toStdString()),
            {"a b c", "ab n+n", "ab(n", "a b", "", "ab" + QByteArray(300, '(') + "n" + QByteArray(300, ')')});
    }

    void glrAgreesWithParse() {
        const QString grammar =
            m_workspace.write("forks.y", "%glr-parser\n%%\ns: | s l; l: a 'y' 'y' | b 'y' 'z' | e l 'w' "
                                         "%dprec 1; a: 'x'; b: 'x'; e: 'e' | 'e' 'e' 'e' 'v';");
        compareWithParse(grammar, {"", "xyy xyz", "exyzw", "xy", "xyx", "x?"});
    }

    void recoveryAgreesWithParse() {
        const QString grammar = m_workspace.write("lines.y", "%%\ns: | s l; l: 'a' 'b' ';' | error ';';");
        compareWithParse(grammar, {"ab;", "aa; ab; ?; ab;", "ab; a", ";;;b"});
    }

    void oddNamesStayText() {
        const QString grammar = m_workspace.write("2 naïve {{class}}.y",
                                                  "%%\nint: '\"' '\\\\' | \"?\?/\" \"*/\" | \"é\" | error;");
        compareWithParse(grammar, {"\"\\", "?\?/ */", "é", "x", ""});
    }

    void theLibraryWalksATree() {
        QCOMPARE(cli({"export", m_calc, "--target", "cpp", "-o", "library"}).status, 0);
        m_workspace.write(
            "use.cpp",
            "#include \"library/calc.hpp\"\n#include <iostream>\n"
            "int main() {\n"
            "  const auto result = calc_parser::parse(\"1 + 23\");\n"
            "  std::cout << result.root().name() << result.root()[1][0].text() << result.toTerm();\n"
            "  const auto error = calc_parser::recognize(\"1\\n+\").error();\n"
            "  std::cout << error.line << error.column << error.expected.at(0);\n"
            "}\n");
        QCOMPARE(build({"use.cpp", "library/calc.cpp"}), "");
        QCOMPARE(m_workspace.run(m_workspace.path("program"), {}).out,
                 "Add23Add(Num(\"1\"), Num(\"23\"))22NUM");
    }

    void onlyExportsAreReplaced() {
        QCOMPARE(cli({"export", m_calc, "-o", "."}).status, 0);
        QCOMPARE(cli({"export", m_calc, "-o", "."}).status, 0);
        const QString own = m_workspace.write("calc.cpp", "// mine\n");
        QCOMPARE(cli({"export", m_calc, "-o", "."}).status, 2);
        QCOMPARE(fileText(own), "// mine\n");
    }

    void aGrammarWithErrorsWritesNothing() {
        QCOMPARE(cli({"export", m_workspace.write("sum.pwg", "e : e '+' e | 'n' ;"), "-o", "none"}).status,
                 1);
        QVERIFY(!QFileInfo::exists(m_workspace.path("none")));
    }
};

PW_TEST(ExportTest)

} // namespace pw::test

#include "export_test.moc"
