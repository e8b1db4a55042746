#include "support/programs.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {

class InstallTest : public QObject {
    Q_OBJECT

    QString installed(const QString& name) const { return m_folder.path("the prefix/" + name); }

    QString faultsOf(const QString& program, const QStringList& arguments) const {
        const Finished finished = m_folder.run(program, arguments);
        return finished.status == 0 ? "" : program + " failed: " + finished.out + finished.error;
    }

    QString completions(const QString& previousWords, const QString& word) const {
        const QString script =
            R"(source "$0"; COMP_WORDS=("$1" $2 "$3"); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                                  _parsewright_cli "$1" "$3" "${COMP_WORDS[-2]}"; echo -n "${COMPREPLY[*]}")";
        return m_folder
            .run("bash", {"-c", script, installed("share/bash-completion/completions/parsewright-cli"),
                          installed("bin/parsewright-cli"), previousWords, word})
            .out;
    }

    Workspace m_folder;

private slots:
    void initTestCase() const {
        QCOMPARE(faultsOf("cmake", {"--install", PARSEWRIGHT_BUILD_DIR, "--prefix", installed("")}), "");
    }

    void theExampleBuildsAgainstWhatIsInstalled() const {
        QCOMPARE(
            faultsOf("cmake", {"-GNinja", "-Bbuild", "-S", installed("share/doc/parsewright/library-example"),
                               "-DCMAKE_PREFIX_PATH=" + installed("")}),
            "");
        QCOMPARE(faultsOf("cmake", {"--build", "build"}), "");
        const QString term = "Add(Num(\"1\"), Num(\"2\"))\n";
        QCOMPARE(m_folder.run(m_folder.path("build/sums"), {"1 + 2"}).out, term);
        QCOMPARE(m_folder.run(m_folder.path("build/calc"), {"{1 + 2}"}).out, term);
    }

    void theShellCompletesCommandsOptionsAndChoices() const {
        QCOMPARE(completions("", "pa"), "parse");
        QCOMPARE(completions("export", "--ou"), "--output");
        QCOMPARE(completions("export --target", "ja"), "java javascript");
        QCOMPARE(completions("check --algorithm", "lr"), "lr0 lr1");
        QCOMPARE(completions("parse --quiet", ""), "");
    }
};

PW_TEST(InstallTest)

} // namespace pw::test

#include "install_test.moc"
