#include "export/lean/lean_text.h"
#include "export/lean/theorems.h"
#include "package.h"
#include "support/test_main.h"
#include "text/composing.h"
#include "text/qt_strings.h"

#include <QRegularExpression>
#include <QTest>

#include <filesystem>

namespace pw::test {
namespace {

QStringList namesOf(const std::vector<lean::Theorem>& theorems, bool isProved) {
    QStringList names;
    for (const lean::Theorem& theorem : theorems) {
        if (theorem.isProved == isProved) {
            names << toQString(theorem.name);
        }
    }
    return names;
}

} // namespace

class LeanProofsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PW_NEED_LEAN(); }

    void eachTheoremRestsOnLeansAxiomsAndItsOwnChecks() {
        const LeanPackage& package = LeanPackage::shared();
        const Export exported = package.add("Demo/Sum.lig");
        const Finished built = package.lake({"build", "Verified", "Roundtrip"});
        QVERIFY2(built.status == 0, qPrintable(built.out));
        QStringList listed;
        for (const lean::Theorem& theorem : lean::theoremsIn(exported, built.out.toStdString())) {
            QVERIFY2(theorem.isProved, theorem.name.c_str());
            QStringList axioms = toQString(joined(theorem.axioms, ", ")).split(", ");
            axioms.removeIf([](const QString& axiom) {
                return QStringList{"propext", "Classical.choice", "Quot.sound"}.contains(axiom);
            });
            axioms.replaceInStrings(QRegularExpression(R"(^\w+\.(\w+)\._native\.native_decide\.ax_1_1$)"),
                                    "\\1");
            axioms.sort();
            listed << toQString(theorem.name) + ": " + axioms.join(' ');
        }
        const QStringList expected{"tables_safe: tables_safe",
                                   "tables_complete: tables_complete",
                                   "dfa_valid: dfa_valid",
                                   "parser_sound: ",
                                   "parser_err_free: tables_safe",
                                   "parser_ne_err: tables_safe",
                                   "parse_eq_dependent: ",
                                   "parse_eq_run: ",
                                   "diagnose_run_agrees: ",
                                   "verifiedGrammarView_agrees: verifiedGrammarView_agrees",
                                   "parser_complete_prefix: tables_complete",
                                   "parser_complete: tables_complete",
                                   "parser_unambiguous_trees: tables_complete",
                                   "parser_unambiguous: tables_complete",
                                   "lexer_longest_match: dfa_valid",
                                   "text_sound: dfa_valid",
                                   "text_iff: dfa_valid tables_complete",
                                   "lexes_NUM: lexes_NUM",
                                   "lexes_PLUS: lexes_PLUS",
                                   "parser_roundtrip_beq: parser_roundtrip_beq",
                                   "parser_roundtrip: parser_roundtrip_beq",
                                   "format_roundtrip: format_roundtrip",
                                   "text_roundtrip_beq: text_roundtrip_beq",
                                   "text_roundtrip: text_roundtrip_beq"};
        QCOMPARE(listed, expected);
        QCOMPARE(package.check("SumTheorems.lean"), "");
    }

    void oneAlteredNumberFailsItsCheck_data() {
        QTest::addColumn<QString>("module");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("check");
        QTest::newRow("shift") << "Parser" << "(shifts :=\n      \"0 2" << "(shifts :=\n      \"0 3"
                               << "tables_safe";
        QTest::newRow("reduction") << "Parser" << "\n1 0\n" << "\n0 0\n" << "tables_safe";
        QTest::newRow("goto") << "Parser" << "(gotos :=\n      \"0 1" << "(gotos :=\n      \"0 2"
                              << "tables_safe";
        QTest::newRow("lookaheads that run") << "Parser" << "\n1 0\n" << "\n1 8\n" << "tables_complete";
        QTest::newRow("lookaheads claimed") << "Verified" << "\n10\n" << "\n8\n" << "tables_complete";
        QTest::newRow("DFA edge") << "Lexer" << "\n1 0 0 0 4\n" << "\n1 0 0 3 4\n" << "dfa_valid";
        QTest::newRow("view") << "Verified" << "\"0 4 1 0\n" << "\"0 4 0 1\n" << "verifiedGrammarView_agrees";
    }

    void oneAlteredNumberFailsItsCheck() {
        QFETCH(QString, module);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, check);
        const LeanPackage& package = LeanPackage::shared();
        const Export exported = package.add("Demo/Sum.lig");
        const SourceFile& file = fileOf(exported, module.toStdString() + ".lean");
        QCOMPARE(toQString(file.text).count(before), 1);
        package.write(toQString(file.name), toQString(file.text).replace(before, after).toStdString());
        const Finished built = package.lake({"build", "Verified"});
        QVERIFY(built.status != 0);
        const std::vector<lean::Theorem> theorems = lean::theoremsIn(exported, built.out.toStdString());
        QVERIFY2(namesOf(theorems, false).contains(check), qPrintable(built.out));
        QVERIFY2(namesOf(theorems, true).contains("parser_sound"), qPrintable(built.out));
    }

    void verificationListsTheoremsAndPrintsTheGrammar() {
        const LeanPackage& package = LeanPackage::shared();
        package.add("Words/Total.lig");
        QCOMPARE(package.faultsIn({"Verified"}), "");
        const Workspace cache;
        std::filesystem::copy(package.path(".lake").toStdString(), cache.path(".lake").toStdString(),
                              std::filesystem::copy_options::recursive);

        const QString grammar = package.path("Words/Total.lig");
        const std::vector<NamedCheck> checks = proveInFolder(compileFile(grammar), {}, cache.path({}));
        const auto detailOf = [&](const char* name) {
            const auto check = std::ranges::find(checks, name, &NamedCheck::name);
            return check != checks.end() && check->hasPassed ? toQString(check->detail) : QString();
        };
        QVERIFY2(detailOf("Lean proves every theorem").contains("Build completed"), checks[0].detail.c_str());
        QVERIFY(detailOf("parser_unambiguous").contains(" : one.value = other.value\n"));
        QVERIFY(
            detailOf("The checked grammar, as BNF").startsWith("[0] total ::= values:list_VALUE    { fun"));
        QVERIFY(detailOf("The checked grammar, as Markdown").contains("| 0 | `total` | `Nat → Nat` |"));

        const std::string text = fileText(grammar);
        const NamedCheck alone = proveInFolder(compileText(Format::Lig, text), {}, cache.path({})).front();
        QVERIFY(alone.hasPassed);
        QVERIFY(toQString(alone.name).contains("without the actions") &&
                toQString(alone.name).contains("Words.Digit"));

        const QString illTyped = package.write(
            "Words/IllTyped.lig", toQString(text).replace("fun start", "fun (start : String)").toStdString());
        const std::vector<NamedCheck> failed = proveInFolder(compileFile(illTyped), {}, cache.path({}));
        QVERIFY(failed.size() > 1 && std::ranges::none_of(failed, &NamedCheck::hasPassed));
        QVERIFY2(toQString(failed[0].detail).contains("mismatch"), failed[0].detail.c_str());
    }
};

PW_TEST(LeanProofsTest)

} // namespace pw::test

#include "proofs_test.moc"
