#include "export/lean/header.h"
#include "export/lean/lean_text.h"
#include "package.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QRegularExpression>
#include <QTest>

#include <numeric>

namespace pw::test {
namespace {

Export exportOf(const std::string& pwgGrammar, ExportOptions options = {},
                std::optional<Algorithm> algorithm = {}) {
    options.target = "lean";
    return exportParser(compileText(Format::Pwg, pwgGrammar, algorithm), options);
}

} // namespace

/// What needs no Lean.
class LeanExportTest : public QObject {
    Q_OBJECT

private slots:
    void refusesWhatItCannotProve() {
        QCOMPARE(codesOf(exportOf("s : 'a' ;", {}, Algorithm::Ll).problems), "lean-needs-lr1");
        QCOMPARE(codesOf(exportOf("s : 'a' ;", {.withTrace = true}).problems), "lean-lacks-trace");
        const std::string lookahead = "%token A /a(?=b)/\ns : A 'b' ;";
        QCOMPARE(codesOf(exportOf(lookahead).problems), "lean-lacks-lexer");
        QCOMPARE(codesOf(exportOf(lookahead, {.withMain = true}).problems),
                 "lean-lacks-lexer lean-main-needs-lexer");
    }

    void aTokenTypeNeedsAnEndTokenAndPlainAlternatives() {
        const std::string type = "%export tokentype \"Tok\"\n%type \"Nat\" s\n%declare EOF [predefined] A\n";
        const std::string both = type + "%export eof \"EOF\"\n";
        QCOMPARE(codesOf(exportOf(both + "s : A {{ 1 }} ;").problems), "");
        QCOMPARE(codesOf(exportOf(type + "s : A {{ 1 }} ;").problems), "lean-bad-setting");
        for (const char* rule : {"s : A? {{ 1 }} ;", "s : A {{ 1 }} | ;"}) {
            const Export exported = exportOf(both + rule);
            QCOMPARE(codesOf(exported.problems), "lean-untyped-alternative");
            QVERIFY(toQString(fileOf(exported, "Parser.lean").text).contains("Runtime.Term"));
        }
    }

    void saysWhichTheoremsPrecedenceCosts() {
        const Export exported = exportOf("%left '+'\ne : e '+' e | 'n' ;");
        QCOMPARE(codesOf(exported.problems), "lean-incomplete");
        const QString proofs = toQString(fileOf(exported, "Verified.lean").text);
        QVERIFY(proofs.contains("theorem parser_sound") && proofs.contains("theorem parser_ne_err"));
        QVERIFY(!proofs.contains("theorem parser_complete") && proofs.contains("Absent: parser_complete"));
    }

    void settingsNameAndPlaceTheModules() {
        const Export exported = exportOf("s : 'a' ;", {.settings = {{"module_prefix", "My.Own"},
                                                                    {"base", "Tiny"},
                                                                    {"source_dir", "src"},
                                                                    {"verified_module", "Proofs.Tiny"}}});
        QCOMPARE(toQString(exported.files[0].name), "src/My/Own/TinyParser.lean");
        QVERIFY(toQString(fileOf(exported, "src/Proofs/Tiny.lean").text)
                    .contains("import My.Own.Parsewright.Proofs\n"));
        QVERIFY(toQString(fileOf(exported, "src/My/Own/Parsewright/Driver.lean").text)
                    .contains("import My.Own.Parsewright.Grammar\n"));
        QCOMPARE(codesOf(exportOf("s : 'a' ;", {.settings = {{"prefix", "A"}}}).problems),
                 "lean-unknown-setting");
        for (const char* name : {"module_prefix", "source_dir", "parser_module"}) {
            QCOMPARE(codesOf(exportOf("s : 'a' ;", {.settings = {{name, "../up"}}}).problems),
                     "lean-bad-setting");
        }
    }

    void usesModulesUnlessAnImportIsPlain() {
        const auto isModule = [](const QString& fixture) {
            const Export exported = exportParser(
                compileFile(PARSEWRIGHT_SOURCE_DIR "/tests/lean/fixtures/" + fixture), {.target = "lean"});
            return lean::readHeader(exported.files[0].text).isModule;
        };
        QVERIFY(isModule("Words/Total.lig"));
        QVERIFY(isModule("Words/Block.lig"));
        QVERIFY(!isModule("Demo/Sum.lig"));
    }

    void nothingEscapesTheKernelButTheChecks() {
        const QRegularExpression escape(
            R"(\b(sorry|axiom|unsafe|implemented_by|extern|partial def|opaque)\b)");
        for (const SourceFile& file : exportOf("s : 'a' ;", {.withMain = true}).files) {
            const QString text = toQString(file.text);
            QVERIFY2(!text.contains(escape), file.name.c_str());
            QCOMPARE(text.contains("native_decide"), file.name.ends_with("Verified.lean"));
        }
    }

    void partsAHeader() {
        const lean::Header header =
            lean::readHeader("-- import No\npublic import A.B\nimport all C\nopen A\n  B\n"
                             "namespace N\nopen Inner\nend N\nopen D in\ndef x := 1\n");
        QCOMPARE(header.imports, (std::vector<std::string>{"A.B", "C"}));
        QVERIFY(header.body.starts_with("\nopen A"));
        QCOMPARE(toQString(header.opens), "open A\n  B\n");
    }

    void writesSetsAsDecimalMasks() {
        std::vector<uint32_t> members(100);
        std::iota(members.begin(), members.end(), 0);
        lean::NumberRows rows;
        rows.addMask({});
        rows.addMask(std::array{0U, 30U});
        rows.addMask(std::array{64U});
        rows.addMask(members);
        QCOMPARE(toQString(rows.literal()).trimmed(),
                 "\"0 1073741825 18446744073709551616 1267650600228229401496703205375\"");
    }
};

PW_TEST(LeanExportTest)

} // namespace pw::test

#include "export_test.moc"
