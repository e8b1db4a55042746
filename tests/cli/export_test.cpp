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

    const QString m_calc = PARSEWRIGHT_SOURCE_DIR "/resources/examples/calc.pwg";
    Workspace m_workspace;

private slots:
    void onlyExportsAreReplaced() {
        QCOMPARE(cli({"export", m_calc, "-o", "."}).status, 0);
        QCOMPARE(cli({"export", m_calc, "-o", "."}).status, 0);
        const QString own = m_workspace.write("calc.cpp", "// mine\n");
        QCOMPARE(cli({"export", m_calc, "-o", "."}).status, 2);
        QCOMPARE(fileText(own), "// mine\n");
    }

    void onlyWhatTheGrammarNeedsIsWritten() {
        const QString grammar = m_workspace.write("tags.pwg", "%token TAG /<(\\w+)>.*?<\\/\\1>/\ns : TAG* ;");
        QCOMPARE(cli({"export", grammar, "-o", "out"}).status, 0);
        QCOMPARE(cli({"export", m_calc, "-o", "out"}).status, 0);
        QVERIFY(fileText(m_workspace.path("out/tags.cpp")).find("pw_match_pattern") != std::string::npos);
        QCOMPARE(fileText(m_workspace.path("out/calc.cpp")).find("pw_match_pattern"), std::string::npos);
    }

    void refusalsAreNamed() {
        const auto refusal = [&](const QStringList& options) {
            const Finished finished = cli(QStringList{"export", m_calc, "-o", "none"} + options);
            return finished.status == 1 && !QFileInfo::exists(m_workspace.path("none")) ? finished.error : "";
        };
        QVERIFY(refusal({"--target", "python", "--algorithm", "glr"})
                    .contains("GLR parser cannot be exported to Python"));
        QVERIFY(refusal({"--target", "python", "--rules", m_calc})
                    .contains("FOLD rules cannot be exported to Python"));
        QVERIFY(refusal({"--actions", "eval"}).contains("no action set eval"));
        QCOMPARE(cli({"export", "-o", "none"}).status, 2);
    }

    void webAssemblySaysWhatToInstall() {
        const Finished finished =
            m_workspace.run("env", {"PATH=" + m_workspace.path("empty"), PARSEWRIGHT_CLI, "export", m_calc,
                                    "--target", "wasm", "-o", "none"});
        QCOMPARE(finished.status, 1);
        QVERIFY(finished.error.contains("apt install clang lld"));
        QVERIFY(!QFileInfo::exists(m_workspace.path("none")));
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
