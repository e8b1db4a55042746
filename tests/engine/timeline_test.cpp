#include "output/contest_text.h"
#include "output/step_reason.h"
#include "run/profile.h"
#include "run/step_search.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {
namespace {

Run traceWindow(const Parser& parser, const std::string& text, StepWindow window) {
    Input input(text);
    input.recorded = window;
    return parser.trace(input);
}

/// Everything that holds after a step, in terms that do not depend on the window.
QString sight(const Parser& parser, const Run& run, const std::string& input, uint32_t number) {
    const Timeline& timeline = run.timeline;
    const uint32_t step = timeline.stepNumbered(number);
    const std::optional<uint32_t> held = timeline.lookaheadAfter(step);
    QString text = explainStep(parser, run, input, step) + QString(" at %1, %2 nodes, holding %3, stack")
                                                               .arg(timeline.positionAfter(step))
                                                               .arg(timeline.nodeCountAfter(step))
                                                               .arg(held ? timeline.numberOf(*held) : 0);
    for (const uint32_t entry : timeline.stackAfter(step, 100)) {
        text += QString(" %1").arg(timeline.numberOf(entry));
    }
    return text;
}

/// Calls `check` with short runs of random grammars, under both machines.
template <class Check>
void forRandomRuns(const Check& check) {
    for (uint32_t seed = 0; seed < rounds(60) && !QTest::currentTestFailed(); ++seed) {
        const RandomGrammar grammar = RandomGrammar::make(seed, false);
        for (const Algorithm algorithm : {Algorithm::Ielr, Algorithm::Ll, Algorithm::Peg}) {
            const Compiled compiled = compileText(Format::Yacc, grammar.yaccText(), algorithm);
            if (compiled->analysis() == nullptr) {
                continue;
            }
            const Parser parser(compiled);
            uint32_t count = 0;
            for (const std::string& sentence : grammar.sentences(5)) {
                if (const Run run = parser.trace(sentence); run.timeline.size() < 200 && ++count <= 4) {
                    check(parser, sentence, run);
                }
            }
        }
    }
}

/// Where the tree under a node lies, top down, as far as `pruned` has it.
bool isPrunedFrom(const Tree& pruned, Tree::Node ours, const Tree& whole, Tree::Node theirs) {
    for (std::vector<std::pair<Tree::Node, Tree::Node>> work{{ours, theirs}}; !work.empty();) {
        const auto [a, b] = work.back();
        work.pop_back();
        if (pruned.name(a) != whole.name(b) || pruned.span(a) != whole.span(b) ||
            pruned.children(a).size() != (pruned.isElided(a) ? 0 : whole.children(b).size())) {
            return false;
        }
        for (size_t i = 0; i < pruned.children(a).size(); ++i) {
            work.emplace_back(pruned.children(a)[i], whole.children(b)[i]);
        }
    }
    return true;
}

QString verdictAt(Format format, const char* grammar, const std::string& input, uint32_t offset) {
    const auto parser = std::make_shared<const Parser>(compileText(format, grammar));
    const Run run = parser->trace(input);
    const Cancellation never;
    RunReader reader(run.timeline, nullptr, never);
    const std::optional<ScanSite> site =
        scanSiteOf(run.timeline, findOffset(reader, offset).value_or(reader.lastNumber()),
                   listScanSites(*parser, input, never));
    const ContestJudge judge(parser, never);
    return site ? describeContest(judge, judge.judge(input, *site, never), input) : QString();
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    static void aStepReachedBackwardsEqualsOneReachedForwards() {
        forRandomRuns([](const Parser& parser, const std::string& input, const Run& whole) {
            QStringList forwards;
            for (uint32_t number = 0; number < whole.timeline.size(); ++number) {
                forwards << sight(parser, whole, input, number);
            }
            Run window = traceWindow(parser, input, {0, 1});
            for (uint32_t number = whole.timeline.size(); number-- > 0;) {
                if (!window.timeline.holds(number)) {
                    window = traceWindow(parser, input, windowAround(number, Direction::Back, 3));
                }
                QCOMPARE(window.timeline.totalSteps(), whole.timeline.size());
                QCOMPARE(sight(parser, whole, input, number), forwards[number]);
                QCOMPARE(sight(parser, window, input, number), forwards[number]);
            }
        });
    }

    static void aLateWindowOfALongRunAgreesWithTheWhole() {
        for (const Algorithm algorithm : {Algorithm::Lalr, Algorithm::Peg}) {
            const Parser parser(
                compileText(Format::Pwg, "s : '(' (p 'x' | p 'y')* ')' ;\np : 'a' ;\n", algorithm));
            const std::string input = '(' + QByteArray("ay").repeated(200'000).toStdString() + ')';
            const Run whole = parser.trace(input);
            const uint32_t first = whole.timeline.size() - 30;
            QVERIFY(first > 1'000'000);
            const Run window = traceWindow(parser, input, {first, 30});
            for (uint32_t number = first; number < whole.timeline.size(); ++number) {
                QCOMPARE(sight(parser, window, input, number), sight(parser, whole, input, number));
            }
        }
    }

    static void searchesAndProfilesCrossWindows() {
        forRandomRuns([](const Parser& parser, const std::string& input, const Run& run) {
            const Cancellation never;
            const Recorder recorder = [&](StepWindow window, const Cancellation&) {
                return traceWindow(parser, input, window).timeline;
            };
            const Timeline start = recorder({0, 2}, never);
            RunReader whole(run.timeline, recorder, never);
            RunReader windowed(start, recorder, never, 8);
            const bool isTopDown = !parser.compilation().lr;
            for (uint32_t from = 0; from <= whole.lastNumber(); ++from) {
                for (const Stride move : {Stride::Token, Stride::Action, Stride::Over, Stride::Out}) {
                    for (const Direction direction : {Direction::Back, Direction::Forward}) {
                        const std::optional<uint32_t> found =
                            findStride(whole, isTopDown, from, move, direction);
                        QCOMPARE(findStride(windowed, isTopDown, from, move, direction), found);
                        QVERIFY(!found || from == 0 ||
                                (direction == Direction::Back ? *found < from : *found > from));
                    }
                }
            }
            const auto steps = [&](RunReader& reader) {
                std::vector<uint32_t> counts;
                for (const RuleCost& cost : profileOf(parser.compilation(), reader)) {
                    counts.insert(counts.end(), {cost.steps, cost.wastedIn, cost.wastedBy});
                }
                return counts;
            };
            QCOMPARE(steps(windowed), steps(whole));
        });
    }

    static void theNewestNodesMakeTheTopOfTheWholeTree() {
        forRandomRuns([](const Parser& parser, const std::string&, const Run& run) {
            for (uint32_t step = 0; step < run.timeline.size(); ++step) {
                const Tree whole = parser.treeAfter(run, step, TreeKind::Concrete);
                const Tree pruned = parser.treeAfter(run, step, TreeKind::Concrete, 1 + (step % 4));
                QCOMPARE(pruned.roots().size(), whole.roots().size());
                for (size_t root = 0; root < whole.roots().size(); ++root) {
                    QVERIFY(isPrunedFrom(pruned, pruned.roots()[root], whole, whole.roots()[root]));
                }
            }
        });
    }

    static void saysWhyATokenWon() {
        const char* words =
            "%token NAME /[a-zA-Z]+/\n%token IF /if/\n%skip / +/\ns : (NAME | IF | 'do')* ;\n";
        QCOMPARE(verdictAt(Format::Pwg, words, "x if", 2),
                 R"("if" is read as NAME. IF matches just as much, but NAME is written first.)");
        QCOMPARE(verdictAt(Format::Pwg, words, "do", 0),
                 R"("do" is read as 'do'. NAME matches just as much, but the literal 'do' beats a pattern.)");
        QCOMPARE(verdictAt(Format::Pwg, words, "dog", 1),
                 R"("dog" is read as NAME. 'do' matches only "do", and the longest match wins.)");
        QCOMPARE(verdictAt(Format::Pwg, words, "Do", 0),
                 R"("Do" is read as NAME. 'do' differs in upper and lower case.)");
        QVERIFY(verdictAt(Format::Pwg, "%token TAG /<.*?>/\ns : TAG* ;\n", "<a><b>", 0)
                    .startsWith(R"("<a>" is read as TAG.)"));
        QCOMPARE(verdictAt(Format::Pwg, words, "a ?", 2), R"(No rule matches at "?".)");
        QCOMPARE(verdictAt(Format::Rex, "S ::= 'if' '=' Name\n<?TOKENS?>\nName ::= [a-z]+\n", "if=if", 3),
                 R"("if" is read as Name. 'if' matches "if", but the parser cannot take it here.)");
    }
};

PW_TEST(TimelineTest)

} // namespace pw::test

#include "timeline_test.moc"
