#include "export/lean/theorems.h"
#include "package.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QRegularExpression>
#include <QTest>

#include <filesystem>

namespace pw::test {
namespace {

QStringList namesOf(const std::vector<NamedCheck>& theorems, bool hasPassed) {
    QStringList names;
    for (const NamedCheck& theorem : theorems) {
        if (theorem.hasPassed == hasPassed) {
            names << toQString(theorem.name);
        }
    }
    return names;
}

} // namespace

class LeanProofsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { PW_NEED_LEAN(); }

    void eachTheoremRestsOnLeansAxiomsAndItsOwnChecks() {
        const LeanPackage& package = LeanPackage::shared();
        const Export exported = package.add("Demo/Sum.lig");
        const Finished built = package.lake({"build", "Verified", "Roundtrip"});
        QVERIFY2(built.status == 0, qPrintable(built.out));
        QStringList listed;
        for (const NamedCheck& theorem : lean::theoremsIn(exported, built.out.toStdString())) {
            QVERIFY2(theorem.hasPassed, theorem.name.c_str());
            QStringList axioms = toQString(theorem.detail).split(", ");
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
        const std::vector<NamedCheck> theorems = lean::theoremsIn(exported, built.out.toStdString());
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

        const LeanVerification found =
            verifyInLean(compileFile(package.path("Words/Total.lig")), {}, cache.path({}));
        QCOMPARE(codesOf(found.problems), "");
        QCOMPARE(namesOf(found.theorems, false), QStringList());
        QVERIFY(namesOf(found.theorems, true).contains("parser_unambiguous"));
        QVERIFY2(found.bnf.starts_with("[0] total ::= values:list_VALUE    { fun start"), found.bnf.c_str());
        QVERIFY2(toQString(found.markdown).contains("| 0 | `total` | `Nat → Nat` |"), found.markdown.c_str());

        const LeanVerification alone = verifyInLean(
            compileText(Format::Lig, fileText(package.path("Words/Total.lig"))), {}, cache.path({}));
        QCOMPARE(codesOf(alone.problems), "lean-checks-without-actions");
        QCOMPARE(namesOf(alone.theorems, false), QStringList());
    }
};

PW_TEST(LeanProofsTest)

} // namespace pw::test

#include "proofs_test.moc"
