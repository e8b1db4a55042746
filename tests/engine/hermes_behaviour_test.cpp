#include "output/hermes_text.h"
#include "readers/rows.h"
#include "run/token_list.h"
#include "support/grammars.h"
#include "support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <random>

namespace pw::test {
namespace {

const char* const expressions = "$e = parser<expression> {"
                                " (*:right) $e = $e <=> :q $e :c $e -> If(c=$0, t=$2, f=$4)"
                                " (*:left) $e = $e :p $e -> P(l=$0, r=$2) | $e :m $e -> M(l=$0, r=$2)"
                                " (-:right) $e = $e :w $e -> W(l=$0, r=$2)"
                                " (*:unary) $e = :m $e -> Neg(x=$1)"
                                " (*:left) $e = :f <=> :l list($e, :k) :r -> Call(f=$0, with=$2)"
                                " (-:left) $e = $e <=> :i $e :j -> At(a=$$, i=$2)"
                                " $e = :l $e :r -> $1 | :n $e -> Not(x=$1) | :x }";

Compiled withRules(const std::string& rules, std::optional<Algorithm> algorithm = {}) {
    return compileText(Format::Hermes, "grammar { parser { " + rules + " } }", algorithm);
}

/// The term without quotes or blanks, or the offset of the error.
QString briefly(const Compiled& compilation, std::string_view input) {
    return outcomeOf(Parser(compilation), input).remove(QRegularExpression("[\" ]|: .*|\\w+="));
}

} // namespace

class HermesBehaviourTest : public QObject {
    Q_OBJECT

private slots:
    void parsesAlikeTopDownAndBottomUp_data() {
        addColumns({"rules", "input", "outcome"});
        addRow("left", {expressions, "x p x m x", "M(P(x,x),x)"});
        addRow("mixed at one power", {expressions, "x p x w x p x", "W(P(x,x),P(x,x))"});
        addRow("unary", {expressions, "m f l r p x", "P(Neg(Call(f,[])),x)"});
        addRow("a prefix without a marker", {expressions, "n x p x", "Not(P(x,x))"});
        addRow("right", {expressions, "x q x c x q f c f", "If(x,x,If(x,f,f))"});
        addRow("a whole expression inside", {expressions, "x i x p x j", "At(x,P(x,x))"});
        addRow("a call of any operand", {expressions, "l f r l x k r", "Call(f,[x])"});
        addRow("a missing operand", {expressions, "x p", "3"});
        addRow("items of a head", {"$e = parser<expression> { (*:left) $e = :l $e :r -> $1 <=> :b :x"
                                   " -> Cast(all=$$, open=$0, close=$2, x=$4) $e = :x }",
                                   "l x r b x", "Cast(x,l,r,x)"});
        addRow("a minimum", {"$s = tlist(:a, :t, 2)", "a t a t a t", "[a,a,a]"});
        addRow("too few", {"$s = list(:a, :k, 2)", "a k", "3"});
        addRow("two separators", {"$s = list(:a, :k)", "a k k", "4"});
        addRow(
            "lists of lists and nulls",
            {"$s = tlist($t, :t) $t = :l list(:a) -> $1 | :o optional(:a) -> $1", "l a t o t", "[[a],null]"});
        addRow("old lists", {"$s = mslist(:a, :k, 2) otlist(:b, :k, 2) -> S(a=$0, b=$1)", "a k a b k b k",
                             "S([a,k,a],[b,b])"});
    }

    void parsesAlikeTopDownAndBottomUp() {
        for (const Algorithm algorithm : {Algorithm::Ll, Algorithm::Lalr}) {
            const Compiled compilation = withRules(cell("rules"), algorithm);
            QVERIFY2(!problemsOf(*compilation).contains(QRegularExpression("reduce|first")),
                     qPrintable(problemsOf(*compilation)));
            PW_COMPARE_TEXT(briefly(compilation, cell("input")), cell("outcome"));
        }
    }

    void eachExpressionParserHasItsOwnPowers() {
        const Compiled compilation = withRules("$s = $a :k $b -> S(a=$0, b=$2)"
                                               " $a = parser<expression> { (*:left) $a = $a :p $a -> P(l=$0, "
                                               "r=$2) (*:left) $a = $a :t $a -> T(l=$0, r=$2) $a = :x }"
                                               " $b = parser<expression> { (*:left) $b = $b :t $b -> T(l=$0, "
                                               "r=$2) (*:left) $b = $b :p $b -> P(l=$0, r=$2) $b = :x }");
        PW_COMPARE_TEXT(briefly(compilation, "x t x p x k x t x p x"), "S(P(T(x,x),x),T(x,P(x,x)))");
    }

    void onlyTheNewDialectCollapsesEveryEmptyRule() {
        const std::string rules = "parser { $s = $t :z $t = optional(:a) list(:b) -> T(a=$0, b=$1) } }";
        PW_COMPARE_TEXT(briefly(compileText(Format::Hermes, "grammar { lexer { } " + rules), "z"), "null");
        PW_COMPARE_TEXT(briefly(compileText(Format::Hermes, "grammar { lexer<c> { } " + rules), "z"),
                        "T(null,[])");
    }

    void noTextIsNoMember() {
        for (const std::string list : {"list($t)", "list($t, :k)"}) {
            PW_COMPARE_TEXT(briefly(withRules("$s = " + list + " :z $t = optional(:a)"), "z"), "[]");
            PW_COMPARE_TEXT(briefly(withRules("$s = " + list + " :z $t = optional(:a)"), "a z"), "[a]");
        }
    }

    void undoesTheEscapesOfStrings() {
        const Compiled compilation = compileText(
            Format::Hermes,
            "grammar { lexer { \"\\\\d\\d\\b\\u00e9\\\"\" -> :a r'\\\\' -> :b } parser { $s = :a :b } }");
        QVERIFY(!Parser(compilation).recognize("1٢\bé\"\\").error);
    }

    void printsAnyGrammarsTree() {
        const Parser parser(compileText(Format::Pwg, "s : x='é' 'b' -> N(x, [], E(), [null, \"t\"]) ;"));
        const std::string input = "\n éb";
        std::string output;
        HermesText{parser, input, Landmarks(input, "in")}.writeTree(
            parser.tree(parser.parse(input), TreeKind::Shaped), TreeKind::Shaped,
            [&](std::string_view bytes) { output += bytes; });
        PW_COMPARE_TEXT(
            toQString(output),
            "(N:\n  <in:2:2 'é' \"w6k=\">,\n  [],\n  (E:\n\n  ),\n  [\n    None,\n    \"t\"\n  ]\n)");
    }

    void landmarksAgreeWithCounting() {
        std::mt19937 random(1);
        std::string text;
        while (text.size() < 3000) {
            text += random() % 90 == 0 ? "\n" : std::array{"a", "é", "€", "😀", "\xFF"}[random() % 5];
        }
        const Landmarks landmarks(text, "in");
        Sources sources;
        sources.add({"in", text});
        for (uint32_t at = 0; at < text.size(); at = pw_next_character(text.data(), at, text.size())) {
            QCOMPARE(landmarks.at(text, at).line, sources.locate(at).line);
            QCOMPARE(landmarks.at(text, at).column, sources.locate(at).column);
        }
    }

    void readsTokenListsThatQtWrites() {
        const Compiled compilation = withRules("$s = :a");
        std::mt19937 random(1);
        QByteArray bytes;
        for (int size = 0; size < 20; ++size, bytes += static_cast<char>(random())) {
            const QString resource = QString("é\"\\😀") + QChar(size + 1);
            const QJsonObject token{{"terminal", "a"},  {"resource", resource},
                                    {"line", size + 1}, {"col", 7},
                                    {"id", 3},          {"source_string", QString(bytes.toBase64())}};
            const TokenList list = readTokenList(QJsonDocument(QJsonArray{token}).toJson().toStdString(),
                                                 compilation->grammar, "list");
            QVERIFY(!list.fault);
            QCOMPARE(list.text, bytes.toStdString());
            const pw_landmark place = list.landmarks.at(list.text, 0);
            QCOMPARE(QString::fromUtf8(place.resource, place.resource_size), resource);
            QCOMPARE(place.line, static_cast<uint32_t>(size + 1));
        }
        const TokenList escaped = readTokenList(
            "[{\"line\":1,\"terminal\":\"\\u0061\",\"resource\":\"\\u00E9\\u20ac\\ud83d\\ude00\"}]",
            compilation->grammar, "list");
        QCOMPARE(escaped.landmarks.at(escaped.text, 0).resource, "é€😀");
    }

    void locatesFaultsInTokenLists_data() {
        addColumns({"before", "after"});
        addRow("no list", {" ", "a a"});
        addRow("a last comma", {"[{\"terminal\": \"a\"},", "]"});
        addRow("no comma", {"[{\"terminal\": \"a\"} ", "{\"terminal\": \"a\"}]"});
        addRow("no terminal", {"[", "{\"line\": 1}]"});
        addRow("another terminal", {"[{\"terminal\": ", "\"b\"}]"});
        addRow("the end as a terminal", {"[{\"terminal\": ", "\"$end\"}]"});
        addRow("plain text", {"[{\"source_string\": ", "\"a+b!\"}]"});
        addRow("half a character", {"[{\"resource\": \"", "\\ud83d\"}]"});
        addRow("a huge line", {"[{\"line\": ", "99999999999999999999999}]"});
        addRow("more text", {"[]\r\n", "[]"});
    }

    void locatesFaultsInTokenLists() {
        const TokenList list =
            readTokenList(cell("before") + cell("after"), withRules("$s = :a")->grammar, "list");
        QCOMPARE(list.fault.value_or(Diagnostic()).span.begin, cell("before").size());
    }

    void refusesEveryTruncatedTokenList() {
        const Compiled compilation = withRules("$s = :a");
        const std::string json =
            "[{\"terminal\": \"\\u0061\", \"line\": 12, \"source_string\": \"YQ==\"}, {\"terminal\": \"a\"}]";
        for (size_t size = 0; size <= json.size(); ++size) {
            QCOMPARE(readTokenList(json.substr(0, size), compilation->grammar, "list").fault.has_value(),
                     size < json.size());
        }
    }
};

PW_TEST(HermesBehaviourTest)

} // namespace pw::test

#include "hermes_behaviour_test.moc"
