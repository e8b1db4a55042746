#include "base/random.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "testing/tree_diff.h"
#include "text/qt_strings.h"

#include <QTest>

namespace pw::test {

class TreeDiffTest : public QObject {
    Q_OBJECT

    using Change = TreeDiff::Change;

    static QString printed(const char* before, const char* after) {
        QStringList lines;
        for (const DiffLine& line : diffLines(TermTree::read(before), TermTree::read(after), 50)) {
            lines << static_cast<char>(line.kind) + toQString(line.text);
        }
        return lines.join('|');
    }

    static std::string randomTerm(Random& random, int depth) {
        if (depth == 0 || random.oneIn(4)) {
            return random.among(
                std::vector<std::string>{"a", "\"b, )\"", "\"a long text that fills some of the line\""});
        }
        const bool isList = random.oneIn(3);
        std::string term = isList ? "[" : random.oneIn(2) ? "F(" : "x=G(";
        for (uint32_t count = random.below(4); count > 0; --count) {
            term += randomTerm(random, depth - 1) + (count > 1 ? ", " : "");
        }
        return term + (isList ? "]" : ")");
    }

    /// The nodes that both trees have, each with its depth.
    static QStringList keptOf(const TermTree& tree, const TreeDiff::Side& side) {
        QStringList kept;
        for (uint32_t node = 0; node < tree.size(); ++node) {
            const auto depth =
                std::ranges::count_if(std::span(tree.nodes()).first(node),
                                      [&](const TermTree::Node& one) { return one.end > node; });
            if (side.changes[node] == Change::None || side.changes[node] == Change::Inside) {
                kept << QString::number(depth) + toQString(tree[node].head);
            }
        }
        return kept;
    }

private slots:
    void showsOnlyWhatDiffers() {
        QCOMPARE(printed("A(N(1), N(2))", "A(N(1), N(3))"), " A(|   N(1)|-  N(2)|+  N(3)| )");
        QCOMPARE(printed("[a, b, c, N(d), e]", "[a, b, c, x, N(d), e]"), " [|   …|   c|+  x|   N(d)|   …| ]");
        QCOMPARE(printed("A(B(_, 1), N(2))", "A(B(N(9), 1), M(2))"), " A(|   B(N(9), 1)|-  N(2)|+  M(2)| )");
    }

    void aSubtreeThatARewriteKeepsIsMoved() {
        const TreeDiff diff = diffTrees(TermTree::read("S(Mul(V(x), N(1)))"), TermTree::read("S(V(x))"));
        using enum TreeDiff::Change;
        QVERIFY(diff.before.changes == (std::vector{Inside, Own, Moved, Moved, Own, Own}));
        QVERIFY(diff.after.changes == (std::vector{Inside, Moved, Moved}));
    }

    void whatIsNotMarkedIsCommonToBoth() {
        Random random(3);
        for (uint32_t round = 0; round < rounds(1000); ++round) {
            const std::string one = "R(" + randomTerm(random, 4) + ')';
            const std::string other = "R(" + randomTerm(random, 1 + static_cast<int>(round % 4)) + ')';
            const TermTree before = TermTree::read(one);
            const TermTree after = TermTree::read(other);
            const TreeDiff diff = diffTrees(before, after);
            QCOMPARE(keptOf(before, diff.before), keptOf(after, diff.after));
            QCOMPARE(matches(before, after), one == other);
            QCOMPARE(diff.before.changes[0] == Change::None, one == other);
            QCOMPARE(
                std::ranges::all_of(diffLines(before, after, 500),
                                    [](const DiffLine& line) { return line.kind == DiffLine::Kind::Same; }),
                one == other);
            std::string laidOut;
            for (const std::string& line : before.lines()) {
                laidOut += line + '\n';
            }
            QCOMPARE(TermTree::read(laidOut).line(0), one);
        }
    }

    void aShapedTreeIsItsPrintedTerm() {
        const Parser parser(compileFile(PARSEWRIGHT_SOURCE_DIR "/resources/examples/json.tmeta"));
        const std::string input = R"({"a": [1, null, "x, y"], "b": {}})";
        const TermTree terms = TermTree::of(parser.tree(parser.parse(input), TreeKind::Shaped), input);
        QCOMPARE(toQString(terms.line(0)), outcomeOf(parser, input));
        QVERIFY(matches(TermTree::read(terms.line(0)), terms));
    }
};

PW_TEST(TreeDiffTest)

} // namespace pw::test

#include "tree_diff_test.moc"
