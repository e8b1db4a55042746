#include "export/lean/numbering.h"
#include "package.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QTest>

namespace pw::test {

class LeanCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        PW_NEED_LEAN();
        PW_NEED_CORPUS();
        writeExport({{"calc/CalcAst.lean", "namespace Calc\nend Calc\n"},
                     {"MyProject/ExprAst.lean", "inductive Expr.Ast where\n  | number (value : Nat)\n"
                                                "  | add (left right : Ast)\n  deriving Repr\n"}},
                    LeanPackage::shared().path({}));
    }

    void provesAndGivesTheExpectedOutcomes_data() {
        QTest::addColumn<QString>("grammar");
        QTest::addColumn<QString>("actions");
        QTest::addColumn<QString>("show");
        const QString text = "fun value => (toString value).quote";
        QTest::newRow("calc") << "calc/calc.lig" << "" << text;
        QTest::newRow("expr") << "expr/Expr.lig" << "" << "fun value => ((repr value).pretty 1000).quote";
        QTest::newRow("spanuse") << "spanuse/SpanUse.lig" << "" << text;
        QTest::newRow("cedar") << "cedar/cedar.lig" << "none" << "fun _ => \"-\"";
        QTest::newRow("imp") << "imp/imp.lig" << "none" << "";
        QTest::newRow("c99") << "c99/c99.lig" << "none" << "";
        QTest::newRow("lig") << "lig/lig.lig" << "none" << "";
    }

    void provesAndGivesTheExpectedOutcomes() {
        QFETCH(QString, grammar);
        QFETCH(QString, actions);
        QFETCH(QString, show);
        const LeanPackage& package = LeanPackage::shared();
        const Compiled compiled = compileFile(corpusPath("lig/" + grammar));
        const Export exported = package.add(compiled, {.actions = actions.toStdString()});
        QVERIFY(fileOf(exported, "Verified.lean").text.find("theorem parser_complete ") != std::string::npos);
        QCOMPARE(package.faultsIn({"Verified"}), "");

        const lean::Numbering numbering(*compiled->lr);
        const QString counts = QString("%1\t%2\t%3\t%4\t%5\t")
                                   .arg(grammar)
                                   .arg(numbering.terminalCount())
                                   .arg(numbering.nonterminals().size())
                                   .arg(numbering.productions().size())
                                   .arg(numbering.states().size());
        QVERIFY2(toQString(fileText(corpusPath("lig/counts.tsv"))).contains(counts), qPrintable(counts));
        if (show.isEmpty()) {
            return;
        }

        const QString parser = toQString(fileOf(exported, "Parser.lean").name).chopped(5).replace('/', '.');
        package.write("Outcomes.lean", toQString(fileText(package.path("Outcomes.lean.in")))
                                           .replace("@PARSER@", parser)
                                           .replace("@BASE@", parser.section('.', -1).chopped(6))
                                           .replace("@SHOW@", show)
                                           .toStdString());
        const QString folder = corpusPath("lig/" + grammar.section('/', 0, 0));
        const QString expected = toQString(fileText(folder + "/expected.tsv"));
        QStringList arguments{"env", "lean", "--run", "Outcomes.lean", folder + "/inputs"};
        for (const QString& row : expected.split('\n', Qt::SkipEmptyParts).mid(1)) {
            arguments << row.section('\t', 0, 0);
        }
        const Finished ran = package.lake(arguments);
        QCOMPARE(ran.out + ran.error, expected);
    }

    void numbersStatesAsTheOriginalDoes() {
        const LeanPackage& package = LeanPackage::shared();
        package.add(compileFile(corpusPath("lig/calc/calc.lig")));
        QCOMPARE(package.faultsIn({"calc.CalcLexerRoundtrip", "Parser"}), "");
        package.write("Message.lean", "import calc.CalcParser\n#eval IO.print <| (CalcParser.errorMessage "
                                      "(CalcLexer.tokenize \"1 1\").toOption.get! \"1 1\").get!");
        QCOMPARE(
            package.check("Message.lean").trimmed(),
            "1:3: unexpected NUM; expected one of: PLUS, TIMES, RPAR, DIV, end of input (in parser state 2)");
    }
};

PW_TEST(LeanCorpusTest)

} // namespace pw::test

#include "corpus_test.moc"
