#include "base/random.h"
#include "lexer/determinize.h"
#include "playback/grammar_constructions.h"
#include "playback/regex_constructions.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "teach/text_table.h"
#include "teach/textbook_view.h"

#include <QTest>

#include <map>

namespace pw::test {
namespace {

using play::Construction;
using Words = std::multiset<std::string>;

constexpr const char* twoCs = "S -> C C\nC -> c C | d\n";

/// What a reader sees at the end.
std::vector<TextTable::Row> lastRowsOf(const Construction& construction) {
    return play::textTableAt(construction, construction.lastStep()).rows;
}

Words wordsIn(const std::string& text) {
    Words words;
    for (const QString& word : QString::fromStdString(text).split(' ', Qt::SkipEmptyParts)) {
        words.insert(word.toStdString());
    }
    words.erase("/");
    return words;
}

Words wordsFor(const LoweredGrammar& grammar, const std::vector<SymbolId>& tokens) {
    return wordsIn(joinedNames(grammar, tokens, " "));
}

Analysis analysisOf(const char* text) {
    return play::textbookAnalysisOf(compileText(Format::Textbook, text)->grammar);
}

QString reasonsOf(const Construction& construction) {
    QString reasons;
    for (const Construction::Step& step : construction.steps) {
        reasons += step.reason + '\n';
    }
    return reasons;
}

/// Every step has a reason, and nothing in a picture moves or hangs from a node that is not there.
void checkPlays(Construction construction) {
    play::layOutPictures(construction);
    for (uint32_t step = 0; step <= construction.lastStep(); ++step) {
        QVERIFY(construction.steps[step].reason.endsWith('.'));
        QVERIFY(!construction.steps[step].reason.contains('%'));
        for (uint32_t index = 0; index < construction.pictures.size(); ++index) {
            const play::Picture& picture = construction.pictures[index];
            QVERIFY(picture.layout);
            const Diagram frame = play::frameOf(construction, index, step).diagram;
            QCOMPARE(frame.width, picture.layout->width);
            for (const play::Picture::Edge& one : picture.edges) {
                QVERIFY(!one.life.holds(step) || (picture.nodes[one.edge.from].life.holds(step) &&
                                                  picture.nodes[one.edge.to].life.holds(step)));
            }
        }
    }
}

void checkSets(const Analysis& analysis) {
    const auto nullable = lastRowsOf(play::playNullable(analysis, {}));
    const auto first = lastRowsOf(play::playFirst(analysis, {}));
    const auto follow = lastRowsOf(play::playFollow(analysis, {}));
    const LoweredGrammar& grammar = analysis.grammar;
    for (size_t row = 0; const SymbolId symbol : nonterminalColumns(grammar)) {
        Words expected = wordsFor(grammar, tokensIn(grammar, analysis.sets.first[indexOf(symbol)]));
        if (analysis.sets.nullable[symbol]) {
            expected.insert("ε");
        }
        QCOMPARE(nullable[row][2], analysis.sets.nullable[symbol] ? "yes" : "no");
        QCOMPARE(wordsIn(first[row][3]), expected);
        QCOMPARE(wordsIn(follow[row++][4]),
                 wordsFor(grammar, tokensIn(grammar, analysis.sets.follow[indexOf(symbol)])));
    }
}

/// The grammar must have no precedence that cuts states off.
void checkStates(const Construction& construction, const Compilation& compilation, Algorithm algorithm) {
    const Compiled engine = compileAsTextbook(compilation, algorithm);
    const TextbookView view(*engine->lr);
    const std::vector<TextTable::Row> rows = lastRowsOf(construction);
    const bool hasLookaheads = itemsHaveLookaheads(algorithm);
    std::vector<std::string> names;
    for (const TextTable::Row& row : rows) {
        if (!row[0].empty()) {
            QVERIFY(row.size() < 5 || row[4] == std::to_string(names.size()));
            names.push_back(row[0].substr(0, row[0].find(' ')));
        }
    }
    QCOMPARE(names.size(), view.stateCount());
    auto row = rows.begin();
    for (const StateId state : view.states()) {
        for (const ShownItem& item : view.items(state)) {
            const SymbolId next = view.grammar().items[item.item].next;
            const bool moves = next != noSymbol && next != symbolOf(endOfInput);
            QVERIFY(row != rows.end());
            QCOMPARE(row->at(1), view.itemText(item, false));
            QVERIFY(!hasLookaheads || wordsIn(row->at(2)) == wordsFor(view.grammar(), item.lookahead));
            QCOMPARE((row++)->at(hasLookaheads ? 3 : 2),
                     moves ? names[indexOf(*engine->lr->automaton.target(state, next))] : "");
        }
    }
    QVERIFY(row == rows.end());
}

void checkAutomata(const Compilation& compilation) {
    const Analysis analysis = play::textbookAnalysisOf(compilation.grammar);
    checkStates(play::playLr0States(analysis, {}), compilation, Algorithm::Lr0);
    checkStates(play::playLr1States(analysis, {}), compilation, Algorithm::CanonicalLr);
    checkStates(play::playLookaheads(analysis, {}), compilation, Algorithm::Lalr);
    checkStates(play::playMerging(analysis, {}), compilation, Algorithm::Lalr);
}

void checkTable(const Compilation& compilation, Algorithm algorithm) {
    const Compiled engine = compileAsTextbook(compilation, algorithm);
    const TextbookView view(*engine->lr);
    const auto rows =
        lastRowsOf(play::playLrTable(play::textbookAnalysisOf(compilation.grammar), algorithm, {}));
    const std::vector<SymbolId> symbols = lrTableColumns(view.grammar());
    QCOMPARE(rows.size(), view.stateCount());
    for (const StateId state : view.states()) {
        for (size_t column = 0; column < symbols.size(); ++column) {
            Words expected;
            for (const TableEntry& entry : view.entries(state, symbols[column])) {
                expected.insert(entry.text());
            }
            QCOMPARE(wordsIn(rows[indexOf(state)][column + 1]), expected);
        }
    }
}

std::string randomRegex(Random& random, int depth) {
    if (depth == 0) {
        return random.among(std::vector<std::string>{"a", "b", "c", "a", "b", "[ab]", "[ac]", "()"});
    }
    const std::string one = randomRegex(random, depth - 1);
    switch (random.below(4)) {
    case 0:
        return '(' + one + '|' + randomRegex(random, depth - 1) + ')';
    case 1:
        return '(' + one + ')' +
               random.among(std::vector<std::string>{"*", "+", "?", "{2}", "{0,2}", "{2,}"});
    default:
        return one + randomRegex(random, depth - 1);
    }
}

/// Follows every path of the last frame's picture that spells the text.
bool pictureAccepts(const play::Picture& picture, const std::string& text) {
    std::set<std::pair<uint32_t, size_t>> reached{{0, 0}};
    for (std::vector work(reached.begin(), reached.end()); !work.empty();) {
        const auto [state, offset] = work.back();
        work.pop_back();
        if (offset == text.size() && picture.nodes[state].figure == Figure::Pill) {
            return true;
        }
        for (const play::Picture::Edge& one : picture.edges) {
            const std::string label = one.edge.label == "[a-c]" ? "abc" : one.edge.label;
            const bool reads = offset < text.size() && label.find(text[offset]) != std::string::npos;
            const std::pair next{one.edge.to, offset + (reads ? 1 : 0)};
            if (one.edge.from == state && (reads || label == "ε") && reached.insert(next).second) {
                work.push_back(next);
            }
        }
    }
    return false;
}

void checkRegex(const std::string& regex) {
    const play::Expressions expressions = play::typedExpression(regex);
    // A difference is the engine's one automaton whose start may accept.
    Patterns patterns = expressions.patterns;
    const Dfa dfa = buildDifference(
        patterns, patterns.difference(expressions.all[0].pattern, patterns.literal("z")), {}, {});
    const std::array pictures{play::playThompson(expressions, {}).pictures[0],
                              play::playSubsets(expressions, {}).pictures[1],
                              play::playMinimization(expressions, {}).pictures[1]};
    QCOMPARE(pictures[2].nodes.size(), dfa.stateCount() - 1);
    for (const std::string& text : allStrings("abc", 4)) {
        uint32_t state = dfa.starts[0];
        for (const char letter : text) {
            state = dfa.target(state, dfa.classOf[static_cast<uint8_t>(letter)]);
        }
        for (const play::Picture& picture : pictures) {
            QVERIFY2(pictureAccepts(picture, text) == (dfa.winner[state] != Dfa::noRule),
                     std::string(regex).append(" on ").append(text).c_str());
        }
    }
}

QString refusalOf(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const play::Unplayable& unplayable) {
        return unplayable.reason;
    }
    return {};
}

} // namespace

class ConstructionsTest : public QObject {
    Q_OBJECT

private slots:
    static void setsAndAutomataEndAsTheEnginesDo() {
        for (uint32_t seed = 0; seed < rounds(40) && !QTest::currentTestFailed(); ++seed) {
            const Compiled compiled = compileText(Format::Yacc, RandomGrammar::make(seed, false).yaccText());
            checkSets(play::writtenAnalysisOf(compiled->grammar));
            checkAutomata(*compiled);
        }
    }

    static void uselessRulesAndRepeatsChangeNothing() {
        const Compiled useless =
            compileText(Format::Textbook, "S -> A b | U c\nA -> a | ε\nU -> u U\nV -> A v\n");
        const Compiled repeats = compileText(Format::Pwg, "s : ('a' | t)* 'b'? t+ ;\nt : 'c' s? 'd' ;\n");
        for (const Compiled& compiled : {useless, repeats}) {
            checkSets(play::writtenAnalysisOf(compiled->grammar));
            checkAutomata(*compiled);
        }
    }

    static void tablesEndAsTheEnginesDo() {
        for (uint32_t seed = 0; seed < rounds(30) && !QTest::currentTestFailed(); ++seed) {
            const Compiled compiled =
                compileText(Format::Yacc, RandomGrammar::make(seed, seed % 2 == 0).yaccText());
            for (const Algorithm algorithm :
                 {Algorithm::Lr0, Algorithm::Slr, Algorithm::Lalr, Algorithm::CanonicalLr}) {
                checkTable(*compiled, algorithm);
            }
            QCOMPARE(lastRowsOf(play::playLlTable(play::writtenAnalysisOf(compiled->grammar), {})),
                     llTextTable(*compileAsTextbook(*compiled, Algorithm::Lalr)).rows);
        }
    }

    static void playsARealGrammar() {
        PW_NEED_CORPUS();
        const Compiled jq = compileFile(corpusPath("yacc/jq.y"));
        checkStates(play::playLookaheads(play::textbookAnalysisOf(jq->grammar), {}), *jq, Algorithm::Lalr);
        checkTable(*jq, Algorithm::Lalr);
    }

    static void regularExpressionsEndInTheEnginesAutomaton() {
        for (uint32_t seed = 0; seed < rounds(40) && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            checkRegex(randomRegex(random, 3));
        }
    }

    static void tokensEndInTheLexersAutomaton() {
        const Compiled compiled =
            compileText(Format::Pwg, "%token NAME /[a-z][a-z0-9]*/\n%token NUM /[0-9]+(\\.[0-9]+)?/\n"
                                     "%skip /[ ]+/\ns : NAME | NUM | 'if' | 'in' | '<' | '<=' ;\n");
        const Construction minimal = play::playMinimization(play::expressionsOf(compiled->grammar, {}), {});
        QCOMPARE(minimal.pictures[1].nodes.size(), compiled->dfa->stateCount() - 1);
    }

    static void givesTheDragonBooksAutomataForItsExpression() {
        const play::Expressions expressions = play::typedExpression("(a|b)*abb");
        QCOMPARE(play::playThompson(expressions, {}).pictures[0].nodes.size(), 11U);
        const std::vector<TextTable::Row> subsets{{"A", "0 1 2 4 7", "", "B", "C"},
                                                  {"B", "1 2 3 4 6 7 8", "", "B", "D"},
                                                  {"C", "1 2 4 5 6 7", "", "B", "C"},
                                                  {"D", "1 2 4 5 6 7 9", "", "B", "E"},
                                                  {"E", "1 2 4 5 6 7 10", "accept", "B", "C"}};
        QCOMPARE(lastRowsOf(play::playSubsets(expressions, {})), subsets);
        QVERIFY(reasonsOf(play::playMinimization(expressions, {})).contains("A stands for all of {A, C}"));
    }

    static void namesTheConflictThatMergingMakes() {
        QVERIFY(reasonsOf(play::playMerging(analysisOf(twoCs), {})).contains("I3 and I6 have the same core"));
        const Analysis analysis = analysisOf("S -> a A d | b B d | a B e | b A e\nA -> c\nB -> c\n");
        QVERIFY(reasonsOf(play::playMerging(analysis, {}))
                    .contains("on d, I6+9 can now reduce by both A → c and B → c"));
    }

    static void everyStepHasAReasonAndAWholePicture() {
        const Analysis analysis = analysisOf("S -> A B S | c\nA -> a A | ε\nB -> A | b\n");
        for (const auto make : {play::playNullable, play::playFirst, play::playFollow, play::playLr0States,
                                play::playLr1States, play::playLookaheads, play::playLlTable}) {
            checkPlays(make(analysis, {}));
        }
        checkPlays(play::playMerging(analysisOf(twoCs), {}));
        checkPlays(play::playLrTable(analysis, Algorithm::Slr, {}));
        for (const auto make : {play::playThompson, play::playSubsets, play::playMinimization}) {
            checkPlays(make(play::typedExpression("(a|é|)+b?c{2}"), {}));
        }
    }

    static void readsABooksEpsilonAndBlanks() {
        const auto minimal = [](const char* text) {
            return lastRowsOf(play::playMinimization(play::typedExpression(text), {}));
        };
        QCOMPARE(minimal("(a | ε) b"), minimal("(a|)b"));
        QVERIFY(minimal("(a|[ε])b") != minimal("(a|)b"));
    }

    static void saysWhatCannotBePlayed() {
        QVERIFY(refusalOf([] { play::typedExpression("é(a"); }).startsWith("At character 2"));
        QVERIFY(refusalOf([] { play::typedExpression("(a)\\1"); }).contains("back-reference"));
        QVERIFY(refusalOf([] {
                    play::playThompson(play::typedExpression("(a{300}){300}"), {});
                }).contains("too large"));
    }
};

PW_TEST(ConstructionsTest)

} // namespace pw::test

#include "constructions_test.moc"
