#include "support/programs.h"
#include "support/test_main.h"

#include <QRegularExpression>
#include <QTest>

namespace pw::test {

class RexParserTest : public QObject {
    Q_OBJECT

    /// What follows the XML declaration, without the automata's numbers and with apostrophes for quotes.
    QString xml(const QString& command, std::string_view grammar, const QByteArray& input,
                const QStringList& options = {}, const QString& name = "g.ebnf") const {
        const QStringList arguments{command, m_workspace.write(name, grammar), "-", "--format", "xml"};
        const Finished finished = m_workspace.run(PARSEWRIGHT_CLI, arguments + options, input);
        return finished.out.section("?>", 1)
            .remove(QRegularExpression(" (tokenset|state|class)=\"[0-9]+\""))
            .replace('"', '\'');
    }

    static QString scans(const QString& trace) {
        return trace.split('\n').filter(QRegularExpression("<(next|done|fail)")).join("").remove("    ");
    }

    Workspace m_workspace;

private slots:
    void aTokenMayBeEmpty() {
        const std::string_view grammar = "S ::= '<' Text '>' <?TOKENS?> Text ::= [a-z]*";
        for (const char* algorithm : {"ll", "lalr"}) {
            QCOMPARE(xml("parse", grammar, "<>", {"--algorithm", algorithm}),
                     "<S><TOKEN>&lt;</TOKEN><Text/><TOKEN>&gt;</TOKEN></S>");
        }
    }

    void aNonGreedyFragmentEndsEarly() {
        const std::string fragment = " Note? ::= '<' .* '>'";
        QCOMPARE(xml("parse", "S ::= T+ <?TOKENS?> T ::= [a-z]+ | Note" + fragment, "<a>bc<>"),
                 "<S><T>&lt;a&gt;</T><T>bc</T><T>&lt;&gt;</T></S>");
        QCOMPARE(xml("parse", "S ::= T+ <?TOKENS?> T ::= Note '!'" + fragment, "<a>!<>!"),
                 "<S><T>&lt;a&gt;!</T><T>&lt;&gt;!</T></S>");
    }

    void backtrackingLooksLessFarThanATie() {
        const std::string_view grammar =
            "S ::= A '!' | B '?' A ::= '(' (A | 'x') B ::= '(' (B | 'x' | N) <?TOKENS?> N ::= [a-z]";
        QVERIFY(m_workspace.run(PARSEWRIGHT_CLI, {"check", m_workspace.write("g.ebnf", grammar)})
                    .error.contains("say which is preferred"));
        const std::string_view apart =
            "S ::= A '!' | B '?' A ::= '(' (A | 'x') B ::= '(' (B | N) <?TOKENS?> N ::= [a-z]";
        QCOMPARE(xml("parse", apart, "(x?", {"--backtrack"}),
                 "<S><B><TOKEN>(</TOKEN><N>x</N></B><TOKEN>?</TOKEN></S>");
    }

    void indentsTheTree() {
        QCOMPARE(xml("parse", "S ::= A 'b' A ::= 'a' E E ::=", "ab", {"--indent"}),
                 "\n<S>\n  <A>\n    <TOKEN>a</TOKEN>\n    <E/>\n  </A>\n  <TOKEN>b</TOKEN>\n</S>");
    }

    void tracesTrialsAndFailures() {
        QCOMPARE(
            xml("trace", "S ::= A | B A ::= 'a' 'x' B ::= 'a' 'y'", "a", {"--backtrack", "--lookahead", "1"})
                .split('\n')
                .filter(QRegularExpression("<(parse|try|fail|/trace)"))
                .join("")
                .remove("  "),
            "<parse startnonterminal='S'/><try startnonterminal='A' input=''a''/><try terminal=''a''/><fail "
            "begin='1' end='1'/>"
            "<parse startnonterminal='B' input=''a''/><parse terminal=''a''/><fail begin='1' end='1'/>");
    }

    void tracesAllOfTheLookahead() {
        QVERIFY(
            xml("trace", "S ::= A | 'a' 'c' A ::= 'a' 'b'", "ab")
                .contains(
                    "<parse startnonterminal='A' input=''a' 'b''/>\n  <parse terminal=''a'' input=''b''/>"));
    }

    void tracesCodePoints() {
        QCOMPARE(scans(xml("trace", "S ::= T <?TOKENS?> T ::= [é<]+", "é<")),
                 "<next offset='0' codepoint='233' result='T'/><next offset='1' char='&lt;' codepoint='60' "
                 "result='T'/>"
                 "<next offset='2' codepoint='0'/><done result='T' begin='0' end='2'/>");
    }

    void rescansInTheModeOfTheToken() {
        const std::string_view grammar =
            "%token A /a/ -> push(m)\n%mode m { %token B /a/ -> pop }\ns : A B ;";
        QCOMPARE(scans(xml("trace", grammar, "aa", {}, "g.pwg")),
                 "<next offset='0' char='a' codepoint='97' result='A'/><done result='A' begin='0' end='1'/>"
                 "<next offset='1' char='a' codepoint='97' result='B'/><done result='B' begin='1' end='2'/>"
                 "<next offset='2' codepoint='0'/><done result='$end' begin='2' end='2'/>");
    }
};

PW_TEST(RexParserTest)

} // namespace pw::test

#include "rex_parser_test.moc"
