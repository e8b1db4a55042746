#include "parsewright/combinators.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {

using namespace parsewright;

class LibraryTest : public QObject {
    Q_OBJECT

    static constexpr const char* examples = PARSEWRIGHT_SOURCE_DIR "/resources/examples/";

    static std::string termOf(const Builder& builder, const char* input) {
        return builder.build().parse(input).roots.at(0).term();
    }

private slots:
    static void nodesOutliveTheirGrammarAndResult() {
        const Node root = parsewright::Grammar::fromFile(std::string(examples) + "calc.pwg")
                              .parse("f(1, 2) * 3")
                              .roots.at(0);
        QCOMPARE(root.name(), "Mul");
        QCOMPARE(root[0].text(), "f(1, 2)");
        QCOMPARE(root[0][1].kind(), Node::Kind::List);
        QCOMPARE(root[0][1].term(), R"([Num("1"), Num("2")])");
        QCOMPARE(root[1][0].name(), "NUM");
        QCOMPARE(root[1].begin(), 10U);
        QCOMPARE(root.label(0), "");
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, root[2]);
    }

    static void errorsArePlaced() {
        const auto grammar = parsewright::Grammar::fromText("S -> a S | b", "g.bnf");
        QVERIFY(grammar.accepts("a a b"));
        const Result result = grammar.parse("a\n b b");
        QVERIFY(!result.isAccepted && result.roots.empty());
        QCOMPARE(result.problems.at(0).line, 2U);
        QCOMPARE(result.problems.at(0).column, 4U);
        try {
            parsewright::Grammar::fromText("s : 'a'\n  missing ;");
            QFAIL("accepted");
        } catch (const GrammarError& error) {
            QCOMPARE(error.problems().at(0).line, 2U);
            QVERIFY(QString(error.what()).startsWith("grammar.pwg:2:3: error:"));
        }
        QVERIFY_THROWS_EXCEPTION(GrammarError, parsewright::Grammar::fromFile("absent.pwg"));
    }

    static void piecesGroupAsTheyAreWritten() {
        Builder builder;
        const Piece pair =
            (literal("a").as("x") >> (literal("b") | literal("c")).as("y")).builds("P", {"y", "x"});
        builder.rule("s", (pair.separatedBy(literal(",")).as("all") >> literal(";").oneOrMore().optional() >>
                           (literal("!") | nothing()))
                              .gives("all"));
        QCOMPARE(termOf(builder, "a b, a c;;"), R"([P("b", "a"), P("c", "a")])");
        QCOMPARE(termOf(builder, "!"), "[]");
    }

    static void textStaysText() {
        Builder builder;
        const Piece path = builder.token("a `path` ;", "/[a-z/]+\\/\n");
        builder.rule("null", (literal("'\\\n").as("a b") >> path.as("%")).builds("K ->", {"%", "a b"}));
        const Node root = builder.build().parse("'\\\n/usr/lib/\n").roots.at(0);
        QCOMPARE(root.name(), "K ->");
        QCOMPARE(root[0].text(), "/usr/lib/\n");
    }
};

PW_TEST(LibraryTest)

} // namespace pw::test

#include "library_test.moc"
