#include "support/grammars.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {

class ShapingTest : public QObject {
    Q_OBJECT

private slots:
    void calculator() {
        const Parser parser(compileFile(PARSEWRIGHT_SOURCE_DIR "/resources/examples/calc.pwg"));
        QCOMPARE(outcomeOf(parser, "f(1, 2) * 3"), "Mul(Call(\"f\", [Num(\"1\"), Num(\"2\")]), Num(\"3\"))");
        QCOMPARE(outcomeOf(parser, "f()"), "Call(\"f\", [])");
        QCOMPARE(outcomeOf(parser, "1-2-(3)"), "Sub(Sub(Num(\"1\"), Num(\"2\")), Num(\"3\"))");
        QCOMPARE(outcomeOf(parser, "f(1,2)", TreeKind::Concrete),
                 "expr(\"f\", \"(\", expr(\"1\"), \",\", expr(\"2\"), \")\")");
    }

    void terms_data() {
        QTest::addColumn<QString>("grammar");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("term");
        QTest::newRow("absent option") << "s : 'a' 'b'? 'c'* ;" << "a" << "s('a', null, [])";
        QTest::newRow("present option") << "s : 'a' 'b'? 'c'* ;" << "abcc" << "s('a', 'b', ['c', 'c'])";
        QTest::newRow("groups") << "s : ('a' | 'b' 'c')+ ;" << "bca" << "s([['b', 'c'], 'a'])";
        QTest::newRow("label in a group") << "s : 'a' (',' x='b')? -> S(x) ;" << "a,b" << "S('b')";
        QTest::newRow("label in an absent group") << "s : 'a' (',' x='b')? -> S(x) ;" << "a" << "S(null)";
        QTest::newRow("arrow in a group")
            << "s : x=('a' y='b' -> B(y))* -> x ;" << "abab" << "[B('b'), B('b')]";
        QTest::newRow("right-recursive list")
            << "s : x='a' r=s -> [x, ...r] | -> [] ;" << "aaa" << "['a', 'a', 'a']";
        QTest::newRow("splice in a node")
            << "s : x='a'* y='b'? -> S(...x, ...y, \"t\", null) ;" << "aa" << "S('a', 'a', 't', null)";
        QTest::newRow("list used twice")
            << "s : x='a'+ -> S(x, [...x, ...x]) ;" << "aa" << "S(['a', 'a'], ['a', 'a', 'a', 'a'])";
        QTest::newRow("shared repetition") << "s : 'a'+ 'b' | 'a'+ 'c' ;" << "aac" << "s(['a', 'a'], 'c')";
    }

    void terms() {
        QFETCH(QString, grammar);
        QFETCH(QString, input);
        QVERIFY(!compileText(Format::Pwg, grammar.toStdString())->diagnostics.hasErrors());
        QTEST(outcomeOf(grammar.toStdString(), input.toStdString()).replace('"', '\''), "term");
    }

    void manyOptionsStaySmallAndKeepTheirValues() {
        std::string elements;
        QStringList values;
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            elements += {' ', letter, '=', '\'', letter, '\'', '?'};
            values << (letter == 'b' || letter == 'y' ? QString("\"%1\"").arg(letter) : "null");
        }
        const Compiled plain = compileText(Format::Pwg, "s :" + elements + ";");
        QCOMPARE(problemsOf(*plain), "");
        QVERIFY(plain->lr->grammar.productions.size() < 400);
        QCOMPARE(outcomeOf(Parser(plain), "by"), "s(" + values.join(", ") + ")");
        QCOMPARE(outcomeOf(Parser(plain), "by", TreeKind::Concrete), "s(\"b\", \"y\")");
        QCOMPARE(outcomeOf("s :" + elements + " -> S(y, m, b);", "by"), "S(\"y\", null, \"b\")");
    }

    void midRuleActionsLeaveNoChild() {
        const Parser parser(compileText(Format::Yacc, "%%\ns: 'a' { f(); } 'b' { g(); };"));
        QCOMPARE(outcomeOf(parser, "ab"), "s(\"a\", \"b\")");
        QCOMPARE(outcomeOf(parser, "ab", TreeKind::Concrete), "s(\"a\", \"b\")");
    }

    void aLongListIsGatheredOnce() {
        const Parser parser(compileText(Format::Pwg, "s : x='a' r=s -> [x, ...r] | -> [] ;"));
        const Tree tree = parser.tree(parser.parse(std::string(100'000, 'a')), TreeKind::Shaped);
        QCOMPARE(tree.children(tree.roots()[0]).size(), 100'000);
        QVERIFY(tree.terms().children.count < 400'000);
    }

    void spansLeaveOutBlanks() {
        const Parser parser(compileText(Format::Pwg, "s : 'x' t 'y' ; t : e 'a' e ; e : ;"));
        const Tree tree = parser.tree(parser.parse(" x  a  y "), TreeKind::Concrete);
        QCOMPARE(tree.span(tree.roots()[0]), (Span{1, 8}));
        QCOMPARE(tree.span(tree.children(tree.roots()[0])[1]), (Span{4, 5}));
    }
};

PW_TEST(ShapingTest)

} // namespace pw::test

#include "shaping_test.moc"
