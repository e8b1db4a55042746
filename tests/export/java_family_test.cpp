#include "built_export.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {
namespace {

const QStringList javacOptions{
    "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-Xlint:all", "-Werror", "-d", "."};

QString sourcePath(const QString& name) {
    return PARSEWRIGHT_SOURCE_DIR "/" + name;
}

/// Exports of several grammars, and code that uses them.
class Project : public Workspace {
public:
    explicit Project(const char* target) : m_target(target) {}

    /// Returns what the command line complained of.
    QString add(const QString& grammar, const QStringList& options = {}) const {
        const Finished exported =
            run(PARSEWRIGHT_CLI, QStringList{"export", grammar, "--target", m_target, "-o", "."} + options);
        return exported.status == 0 ? QString() : exported.error;
    }

    QString addFixtures() const {
        QString faults;
        for (const QFileInfo& file :
             QDir(sourcePath("tests/export/java_family")).entryInfoList(QDir::Files)) {
            if (formatOfFile(file.fileName().toStdString())) {
                faults += add(file.filePath());
            } else {
                write(file.fileName(), fileText(file.filePath()));
            }
        }
        return faults;
    }

    /// Compiles what there is. `name` is a module without its ending, or a class.
    Finished runMain(const QString& name, const QStringList& arguments = {}) const {
        if (m_target != "java") {
            return run("node", QStringList{name + ".mjs"} + arguments);
        }
        const Finished built = run("javac", javacOptions + QDir(path({})).entryList({"*.java"}));
        return built.status != 0 ? built : run("java", QStringList{"-cp", ".", name} + arguments);
    }

private:
    QString m_target;
};

/// The fenced blocks of a page of the manual. Its grammars are exported.
struct Manual {
    Manual(const Project& project, const QString& page) {
        static const QRegularExpression block(QStringLiteral(R"(^```(\w+) ?(\S*)\n(.*?)^```)"),
                                              QRegularExpression::MultilineOption |
                                                  QRegularExpression::DotMatchesEverythingOption);
        faults = project.add(sourcePath("resources/examples/calc.pwg"));
        for (const QRegularExpressionMatch& match :
             block.globalMatch(toQString(fileText(sourcePath(page))))) {
            if (!match.captured(2).isEmpty()) {
                faults += project.add(project.write(match.captured(2), match.captured(3).toStdString()));
            } else if (match.captured(1) == "text") {
                output += match.captured(3);
            } else {
                examples << match.captured(3);
            }
        }
    }

    QString faults;
    QStringList examples;
    QString output;
};

} // namespace

/// The Java and JavaScript exports as libraries, with users' code. AgreementTest has their trees and errors.
class JavaFamilyTest : public QObject {
    Q_OBJECT

    static void addTargets() {
        QTest::addColumn<QByteArray>("target");
        QTest::newRow("java") << QByteArray("java");
        QTest::newRow("javascript") << QByteArray("javascript");
    }

    static void verifyPrints(const Finished& finished, const QString& out) {
        const QString differs = difference(finished, {0, out, {}});
        QVERIFY2(differs.isEmpty(), qPrintable(differs));
    }

private slots:
    void servesAsLibrary_data() { addTargets(); }

    void servesAsLibrary() {
        QFETCH(QByteArray, target);
        const Project project(target);
        QCOMPARE(project.addFixtures(), "");
        verifyPrints(project.runMain(target == "java" ? "Api" : "api"), "done\n");
    }

    void declarationsSuitTypeScript() {
        const Project project("javascript");
        QCOMPARE(project.addFixtures(), "");
        verifyPrints(project.run("tsc", {"--noEmit", "--strict", "--lib", "es2022", "--module", "node16",
                                         "declarations.mts"}),
                     "");
    }

    void moduleWithoutMainNeedsNoNode() {
        const Project project("javascript");
        QCOMPARE(project.add(sourcePath("resources/examples/json.tmeta"), {"--trace"}), "");
        QVERIFY(!toQString(fileText(project.path("json.mjs")))
                     .contains(QRegularExpression(R"(\b(import|Buffer|process)\b)")));
    }

    void faultsInActionsNameTheGrammarsLine_data() { addTargets(); }

    void faultsInActionsNameTheGrammarsLine() {
        QFETCH(QByteArray, target);
        const Project project(target);
        const QByteArray grammar = "s : 'a'\n  @" + target + " {{ $$ = 1;\n\n    $$ = = 2; }} ;\n";
        QCOMPARE(project.add(project.write("faulty.pwg", grammar.toStdString()), {"--main"}), "");
        const Finished finished = project.runMain("faulty", {"{a}"});
        QVERIFY2(finished.status != 0 && finished.error.contains("faulty.pwg:4"), qPrintable(finished.error));
    }

    void programRunsActions_data() { addTargets(); }

    void programRunsActions() {
        QFETCH(QByteArray, target);
        const Project project(target);
        const std::string grammar = "s : n='a' @java {{ System.out.print($n + \"\\n\"); }}\n"
                                    "  @javascript {{ console.log($n); }} ;\n";
        const std::string rex =
            "S ::= 'a' <?java System.out.print(e0 + \"\\n\");?> <?javascript console.log(e0);?>";
        for (const auto& [file, text, out] :
             {std::tuple{"acts.pwg", grammar, "a\n"}, {"rex.ebnf", rex, "1\n"}}) {
            QCOMPARE(project.add(project.write(file, text), {"--main", "--trace"}), "");
            const Finished finished = project.runMain(QFileInfo(file).baseName(), {"--quiet", "{a}", "{b}"});
            QCOMPARE(finished.out, out);
            QCOMPARE(finished.status, 1);
            QCOMPARE(finished.error.count("<trace>"), 2);
        }
    }

    void javaClassTakesNoNameThatItUses() {
        const Project project("java");
        QCOMPARE(project.add(project.write("String.pwg", "s : 'a' ;\n"), {"--main"}), "");
        verifyPrints(project.runMain("String_2", {"{a}"}), "s(\"a\")\n");
    }

    void aGrammarsNameEndsNoComment() {
        const Project project("javascript");
        const QString name = QStringLiteral("a\u2028b.pwg");
        QCOMPARE(project.add(project.write(name, "s : 'a' ;\n"), {"--main"}), "");
        verifyPrints(project.runMain("a_b", {"{a}"}), "s(\"a\")\n");
    }

    void javaMethodsStayWithinTheirLimit() {
        std::string grammar = "s : r0 ;\n";
        for (int rule = 0; rule < 4000; ++rule) {
            grammar += QStringLiteral("r%1 : 'x' r%2 @java {{ $$ = %1; }} ;\n")
                           .arg(rule)
                           .arg(rule + 1)
                           .toStdString();
        }
        const Project project("java");
        QCOMPARE(project.add(project.write("Large.pwg", grammar + "r4000 : 'y' ;\n"), {"--main"}), "");
        verifyPrints(project.runMain("Large", {"--quiet", '{' + QString(4000, u'x') + "y}"}), "");
    }

    void javaManualIsTrue() {
        const Project project("java");
        const Manual manual(project, "docs/export-java.md");
        QCOMPARE(manual.faults, "");
        project.write("Manual.java",
                      ("import java.util.*;\nclass Manual { public static void main(String[] words) {{\n" +
                       manual.examples.join("}{\n") + "}}}\n")
                          .toStdString());
        verifyPrints(project.runMain("Manual"), manual.output);
    }

    void javaScriptManualIsTrue() {
        const Project project("javascript");
        const Manual manual(project, "docs/export-javascript.md");
        QCOMPARE(manual.faults, "");
        std::string imports;
        for (qsizetype number = 0; number < manual.examples.size(); ++number) {
            project.write(QStringLiteral("%1.mjs").arg(number), manual.examples[number].toStdString());
            imports += "import './" + std::to_string(number) + ".mjs';\n";
        }
        project.write("manual.mjs", imports);
        verifyPrints(project.runMain("manual"), manual.output);
    }
};

PW_TEST(JavaFamilyTest)

} // namespace pw::test

#include "java_family_test.moc"
