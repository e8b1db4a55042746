#include "package.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {

/// Grammars with Lean actions, used as programs use them. The assertions are in the fixtures.
class LeanActionsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PW_NEED_LEAN(); }

    void parserBuildsWithoutItsProofs() {
        const LeanPackage& package = LeanPackage::shared();
        const Export exported = package.add("Demo/Sum.lig");
        QCOMPARE(codesOf(exported.problems), "");
        package.write("Demo/SumVerified.lean", "not Lean");
        QCOMPARE(package.faultsIn({}), "");
        QCOMPARE(package.check("SumApi.lean"), "");
    }

    void headersModesAndSpansWorkWithWindowsLineEnds() {
        const LeanPackage& package = LeanPackage::shared();
        const QString grammar = toQString(fileText(package.path("Words/Block.lig")));
        package.write("Words/Block.lig",
                      QString(grammar).replace("\n", "\r\n").replace("\n ", "\n\t").toStdString());
        const Export exported = package.add("Words/Block.lig");
        QCOMPARE(package.faultsIn({"Verified", "Roundtrip"}), "");
        QCOMPARE(package.check("BlockApi.lean"), "");
        const QString roundtrips = toQString(fileOf(exported, "LexerRoundtrip.lean").text);
        QVERIFY(roundtrips.contains("theorem lexes_LET") && roundtrips.contains("theorem lexes_NAME"));
        QVERIFY(roundtrips.contains("gives only NEVER"));
    }

    void handWrittenLexerInAModuleKeepsTheTablesPrivate() {
        const LeanPackage& package = LeanPackage::shared();
        package.add("Words/Total.lig");
        QCOMPARE(package.faultsIn({"Verified"}), "");
        QCOMPARE(package.check("TotalApi.lean"), "");
    }

    void aPrinterThatLosesBracketsFailsItsRoundtrip() {
        const LeanPackage& package = LeanPackage::shared();
        package.add("Demo/Sum.lig");
        const std::string printer = fileText(package.path("Demo/SumUnparse.lean"));
        const QString nested = "[.add (.number 1) (.add (.number 2) (.number 3)), ";
        package.write("Demo/SumUnparse.lean",
                      toQString(printer).replace("[.number 7, ", nested).toStdString());
        const QString faults = package.faultsIn({"Roundtrip"});
        package.write("Demo/SumUnparse.lean", printer);
        QVERIFY2(faults.contains("is false"), qPrintable(faults));
    }

    void theManualsLakefileRegeneratesStaleModules() {
        const QString manual = toQString(fileText(PARSEWRIGHT_SOURCE_DIR "/docs/export-lean.md"));
        const QString lakefile =
            QRegularExpression("```lean\n(import Lake\n[^`]*(`[^`]+)*)```").match(manual).captured(1);
        const Workspace project;
        QDir(project.path({})).mkdir("Demo");
        project.write("lakefile.lean",
                      QString(lakefile).replace("parsewright-cli", PARSEWRIGHT_CLI).toStdString());
        project.write("Demo.lean", "import Demo.SumParser\n#eval SumParser.parseText \"20\"\n");
        for (const QString name : {"Demo/Sum.lig", "Demo/SumAst.lean"}) {
            project.write(name, fileText(LeanPackage::shared().path(name)));
        }
        QCOMPARE(project.run(findLake(), {"build", "grammars"}).status, 0);
        const QString grammar = toQString(fileText(project.path("Demo/Sum.lig")));
        project.write("Demo/Sum.lig",
                      QString(grammar).replace("{ .number n }", "{ .number (n + 1) }").toStdString());
        const Finished built = project.run(findLake(), {"build"});
        QVERIFY2(built.out.contains("number 21"), qPrintable(built.out + built.error));
        QVERIFY(!QFile::exists(project.path("lakefile.toml")));
    }
};

PW_TEST(LeanActionsTest)

} // namespace pw::test

#include "actions_test.moc"
