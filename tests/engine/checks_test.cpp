#include "support/grammars.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void problemsAreNamedAndLocated_data() {
        QTest::addColumn<Format>("format");
        QTest::addColumn<QString>("grammar");
        QTest::addColumn<QString>("problems");
        const auto pwg = [](const char* name, const char* text, const char* problems) {
            QTest::newRow(name) << Format::Pwg << text << problems;
        };
        const auto yacc = [](const char* name, const char* text, const char* problems) {
            QTest::newRow(name) << Format::Yacc << text << problems;
        };
        pwg("clean", "s : 'a' s | ;", "");
        pwg("undefined", "s : 'a' t u ;", "1:9 undefined-symbol, 1:11 undefined-symbol");
        pwg("unused rule", "s : 'a' ;\nt : 'a' ;", "2:1 unused-rule");
        pwg("unused token", "%token T /t/\ns : 'a' ;", "1:8 unused-token");
        pwg("unproductive", "s : 'a' | t ;\nt : 'a' t ;", "2:1 unproductive-rule");
        pwg("unproductive start", "s : s t ;\nt : 'a' ;", "1:1 unproductive-start");
        pwg("token that never wins", "%token A /[a-z]+/\n%token B /if|do/\ns : A B ;",
            "2:10 token-never-wins");
        pwg("token that can be empty", "%token A /a*/\ns : A ;", "1:10 token-matches-empty");
        pwg("token without text", "%token A /[^\\s\\S]/\ns : A ;", "1:10 token-matches-no-text");
        pwg("idle precedence", "%left '+'\ns : 'a' '+' 'a' ;", "1:7 useless-precedence");
        pwg("shift/reduce", "e : e '+' e | 'n' ;", "1:5 shift-reduce");
        pwg("declared conflict", "%expect 1\ne : e '+' e | 'n' ;", "");
        pwg("lexer past the limit", "%token A /(a|b)*a(a|b){30}/\ns : A ;", "1:10 lexer-too-large");
        yacc("reduce/reduce", "%%\ns: a | b;\na: 'x';\nb: 'x';", "4:4 reduce-reduce, 4:4 never-reduced");
        yacc("wrong count", "%expect 2\n%%\ne: e '+' e | 'n';", "1:1 expect-shift-reduce, 3:4 shift-reduce");
        yacc("count of one rule", "%expect 1\n%%\ne: e '+' e %expect 1 | 'n';", "");
        yacc("wrong count of one rule", "%expect 1\n%%\ne: e '+' e\n%expect 2 | 'n';",
             "4:1 expect-shift-reduce");
        yacc("self-deriving", "%expect 1\n%%\ns: t | 'a';\nt: s;", "3:4 self-deriving, 4:4 never-reduced");
    }

    void problemsAreNamedAndLocated() {
        QFETCH(Format, format);
        QFETCH(QString, grammar);
        QTEST(problemsOf(*compileText(format, grammar.toStdString())), "problems");
    }

    void conflictsAreErrorsOnlyWhereTheFormatSaysSo() {
        const Compiled pwg = compileText(Format::Pwg, "e : e '+' e | 'n' ;");
        QVERIFY(pwg->diagnostics.hasErrors());
        QVERIFY(pwg->lr);
        QVERIFY(!compileText(Format::Yacc, "%%\ne : e '+' e | 'n' ;")->diagnostics.hasErrors());
    }

    void aMisspeltNameGetsAFix() {
        const Compiled compiled = compileText(Format::Pwg, "s : epxr ; expr : 'a' ;");
        QCOMPARE(compiled->diagnostics.at(0).fix.value().text, "expr");
    }

    void aCancelledJobStops() {
        Cancellation cancellation;
        cancellation.request();
        QVERIFY_THROWS_EXCEPTION(Cancelled, compile({.grammar = {"g", "s : 'a' ;"}}, cancellation));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 Parser(compileText(Format::Pwg, "s : 'a' ;")).trace("a", cancellation));
    }
};

PW_TEST(ChecksTest)

} // namespace pw::test

#include "checks_test.moc"
