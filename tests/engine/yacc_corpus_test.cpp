#include "output/tree_text.h"
#include "support/grammars.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QTest>

namespace pw::test {

class YaccCorpusTest : public QObject {
    Q_OBJECT

    static Compiled small(const QString& name, std::optional<Algorithm> algorithm = {}) {
        return compileFile(corpusPath("yacc/small/" + name + ".y"), algorithm);
    }

    static QString members(const LrAnalysis& lr, const BitMatrix& sets, std::string_view rule) {
        const auto symbol =
            std::ranges::find(lr.grammar.symbols, rule, &Symbol::name) - lr.grammar.symbols.begin();
        QStringList names;
        sets[symbol].forEach(
            [&](uint32_t token) { names << toQString(lr.grammar.symbols.at(token).name).remove('\''); });
        names.sort();
        return names.join(' ');
    }

    static bool accepts(const Compiled& compiled, std::string_view input) {
        return !Parser(compiled).recognize(input).error;
    }

private slots:
    void initTestCase() { PW_NEED_CORPUS(); }

    void countsAreBisons() {
        const QStringList rows =
            toQString(fileText(corpusPath("yacc/expected.tsv"))).trimmed().split('\n').mid(1);
        QVERIFY(!rows.isEmpty());
        for (const QString& row : rows) {
            const QStringList cells = row.split('\t');
            const auto* name =
                std::ranges::find(algorithmNames, cells[1].toStdString(), &AlgorithmName::option);
            const Compiled compiled = compileFile(corpusPath("yacc/" + cells[0]), name->algorithm);
            const Resolution& found = compiled->lr->resolution;
            QCOMPARE(QString("%1\t%2\t%3\t%4\t%5")
                         .arg(cells[0], cells[1])
                         .arg(found.stateCount)
                         .arg(found.shiftReduceCount)
                         .arg(found.reduceReduceCount),
                     row);
        }
    }

    void firstPassesThroughNullableRules() {
        const Compiled compiled = small("nullable-chain");
        QCOMPARE(members(*compiled->lr, compiled->lr->sets.first, "s"), "x");
        QVERIFY(accepts(compiled, "x"));
        QVERIFY(!accepts(compiled, ""));
    }

    void setsReachTheirFixedPoint() {
        const Compiled compiled = small("nullable-mutual");
        const LrAnalysis& lr = *compiled->lr;
        for (const SymbolId rule : lr.grammar.symbolOfRule) {
            QVERIFY(lr.sets.nullable[rule]);
        }
        QCOMPARE(members(lr, lr.sets.first, "s"), "a b c d e");
        QCOMPARE(members(lr, lr.sets.follow, "b"), "$end a c e");
        QCOMPARE(members(lr, lr.sets.follow, "c"), "$end d");
    }

    void lalrLookaheadsAreExact() {
        QVERIFY(accepts(small("slr-lookahead"), "ii;"));
        QVERIFY(accepts(small("slr-lookahead"), "i;"));
    }

    void ielrKeepsWhatMergingLoses() {
        for (const Algorithm algorithm : {Algorithm::Ielr, Algorithm::CanonicalLr}) {
            for (const char* sentence : {"txa", "txba", "uxa", "uxba"}) {
                QVERIFY2(accepts(small("lr1-not-lalr", algorithm), sentence), sentence);
            }
            QVERIFY(accepts(small("merge-loses-sentence", algorithm), "baab"));
        }
        QVERIFY(!accepts(small("merge-loses-sentence", Algorithm::Lalr), "baab"));
    }

    void defaultReductionsKeepNonassocErrors() {
        QVERIFY(accepts(small("nonassoc"), "n<n"));
        QCOMPARE(outcomeOf(Parser(small("nonassoc")), "n<n<n"), "3: unexpected '<'; expected end of input");
    }

    void endlessEmptyRuleIsDiagnosedAndEnds() {
        const Compiled compiled = small("endless-empty");
        const auto found = std::ranges::find_if(compiled->diagnostics, [](const Diagnostic& diagnostic) {
            return diagnostic.problem->code == std::string_view("self-deriving");
        });
        QVERIFY(found != compiled->diagnostics.end());
        QCOMPARE(found->arguments[0], "many");
        QVERIFY(found->span.size() > 0);
        QVERIFY(Parser(compiled).trace("a").timeline.size() < 1000);
    }

    void expectedTokensAreExact() {
        QCOMPARE(outcomeOf(Parser(small("expected-tokens")), "aaa"), "2: unexpected 'a'; expected 'c', 'b'");
    }

    void deepTreePrints() {
        const std::string input = QByteArray("x;\n").repeated(76'000).toStdString();
        const Parser parser(small("deep-list"));
        const Tree tree = parser.tree(parser.parse(input), TreeKind::Concrete);
        uint32_t depth = 1;
        for (Tree::Node node = tree.roots()[0]; !tree.children(node).empty(); ++depth) {
            node = std::ranges::max(tree.children(node), {},
                                    [&](Tree::Node child) { return tree.kind(child) == Tree::Kind::Node; });
        }
        QCOMPARE(depth, 76'001);
        for (const auto write : {writeTerm, writeJson, writeIndented, writeXml}) {
            size_t size = 0;
            write(tree, input, [&](std::string_view piece) { size += piece.size(); });
            QVERIFY(size > input.size() && size < input.size() * 200);
        }
    }
};

PW_TEST(YaccCorpusTest)

} // namespace pw::test

#include "yacc_corpus_test.moc"
