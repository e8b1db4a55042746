#include "derive/language_comparison.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QTest>

namespace pw::test {

/// What parsers of random grammars accept, beside a plain enumeration of the language.
class LanguageTest : public QObject {
    Q_OBJECT

    static constexpr size_t longest = 4;

    static void compareWithEnumeration(const RandomGrammar& grammar, const Parser& parser) {
        // A parser that looks further may stop at another token.
        const bool isErrorExact = parser.compilation().method.lookahead == 1;
        const std::set<std::string> sentences = grammar.sentences(longest);
        const std::set<std::string> prefixes = grammar.prefixes(longest);
        for (const std::string& input : allStrings(grammar.tokens, longest)) {
            const std::string context = grammar.yaccText() + input;
            const Run run = parser.recognize(input);
            QVERIFY2(run.error.has_value() != sentences.contains(input), context.c_str());
            if (!isErrorExact || !run.error || run.error->span.begin == longest) {
                continue;
            }
            const std::string read = input.substr(0, run.error->span.begin);
            QVERIFY2(read == input || !prefixes.contains(input.substr(0, read.size() + 1)), context.c_str());
            QStringList expected;
            for (const char token : grammar.tokens) {
                if (prefixes.contains(read + token)) {
                    expected << QString("'%1'").arg(token);
                }
            }
            if (sentences.contains(read)) {
                expected << "end of input";
            }
            QStringList listed = toQString(run.error->arguments[1]).split(", ");
            listed.sort();
            QVERIFY2(listed == expected, context.c_str());
        }
    }

private slots:
    void parsersWithoutConflictsAreExact() {
        uint32_t tried = 0;
        for (uint32_t seed = 0; seed < rounds(1500) && !QTest::currentTestFailed(); ++seed) {
            const RandomGrammar grammar = RandomGrammar::make(seed, false);
            for (const Algorithm algorithm : {Algorithm::Lr0, Algorithm::Slr, Algorithm::Lalr,
                                              Algorithm::Pager, Algorithm::Ielr, Algorithm::CanonicalLr}) {
                const Compiled compiled = compileText(Format::Yacc, grammar.yaccText(), algorithm);
                if (compiled->lr->resolution.conflicts.empty()) {
                    compareWithEnumeration(grammar, Parser(compiled));
                    ++tried;
                }
            }
        }
        QVERIFY(tried > 300);
    }

    void llAndDeeperLookaheadAreExact() {
        std::map<std::pair<Algorithm, uint32_t>, uint32_t> tried;
        for (uint32_t seed = 0; seed < rounds(1500) && !QTest::currentTestFailed(); ++seed) {
            RandomGrammar grammar = RandomGrammar::make(seed, false);
            // Looking further seldom mends many conflicts, and takes long to find that out.
            const Compiled plain = compileText(Format::Yacc, grammar.yaccText());
            if (plain->lr->resolution.conflicts.size() > 1 || problemsOf(*plain).contains("self-deriving")) {
                continue;
            }
            // Few grammars need three tokens by chance, so some get the same beginning for every token.
            for (RandomGrammar::Production& production : grammar.productions) {
                std::string right;
                for (const char symbol : production.right) {
                    right.append(symbol >= 'a' ? seed % 3 : 0, grammar.tokens[0]).push_back(symbol);
                }
                production.right = right;
            }
            for (const Algorithm algorithm : {Algorithm::Ll, Algorithm::Lalr}) {
                const Compiled compiled = compile({.format = Format::Yacc,
                                                   .grammar = {"grammar", grammar.yaccText()},
                                                   .algorithm = algorithm,
                                                   .lookahead = 3});
                if (compiled->lr
                        ? !problemsOf(*compiled).contains("-reduce") && compiled->method.lookahead > 1
                        : compiled->topDown && compiled->topDown->program.conflicts.empty()) {
                    compareWithEnumeration(grammar, Parser(compiled));
                    ++tried[{algorithm, compiled->method.lookahead}];
                }
            }
        }
        QVERIFY(QTest::currentTestFailed() || tried.size() == 5);
    }

    void ielrGivesTheTreesOfCanonicalLr() {
        for (uint32_t seed = 0; seed < rounds(600); ++seed) {
            const RandomGrammar grammar = RandomGrammar::make(seed, true);
            const Parser ielr(compileText(Format::Yacc, grammar.yaccText(), Algorithm::Ielr));
            const Parser canonical(compileText(Format::Yacc, grammar.yaccText(), Algorithm::CanonicalLr));
            for (const std::string& input : allStrings(grammar.tokens, longest)) {
                const bool isAccepted = !canonical.recognize(input).error;
                QVERIFY2(isAccepted ? outcomeOf(ielr, input) == outcomeOf(canonical, input)
                                    : ielr.recognize(input).error.has_value(),
                         (grammar.yaccText() + input).c_str());
            }
        }
    }

    void ielrPastItsLimitIsCanonicalLr() {
        const auto zeros = [](size_t count) {
            return QString(" '0'").repeated(static_cast<int>(count)).toStdString();
        };
        // x and y need a split; t has too many annotations.
        const std::string text = "%%\ns : e | 'a' x 'a' | 'a' y 'b' | 'b' x 'b' | 'b' y 'a';\nx : '>';\ny : "
                                 "'>';\ne : e t | t t;\nt :" +
                                 zeros(2) + " |" + zeros(1) + " |" + zeros(17) + " t |" + zeros(3) +
                                 " | '>' e t | t t |" + zeros(2) + " |" + zeros(28) + " t |" + zeros(3) +
                                 " | %empty;";
        const Parser ielr(compileText(Format::Yacc, text, Algorithm::Ielr));
        const Parser canonical(compileText(Format::Yacc, text, Algorithm::CanonicalLr));
        QCOMPARE(ielr.compilation().lr->automaton.states.size(),
                 canonical.compilation().lr->automaton.states.size());
        for (const std::string& input : allStrings("0>ab", longest)) {
            QCOMPARE(outcomeOf(ielr, input), outcomeOf(canonical, input));
        }
    }

    void comparingManyAlternativesTakesLittleWork() {
        std::string text = "s : 'first'";
        for (int number = 0; number < 2000; ++number) {
            text += " | 'k" + std::to_string(number) + '\'';
        }
        const Compiled compiled = compileText(Format::Pwg, text + " ;");
        const LanguageComparison result =
            compareLanguages(compiled->grammar, compiled->grammar, {.longest = 1, .work = 200'000});
        QVERIFY(!result.isCutShort && !result.differs());
    }

    void everyStepAgreesWithAReplay() {
        for (uint32_t seed = 0; seed < rounds(100); ++seed) {
            const RandomGrammar grammar = RandomGrammar::make(seed, true);
            const Parser parser(compileText(Format::Yacc, grammar.yaccText()));
            for (const std::string& input : allStrings(grammar.tokens + ' ', 3)) {
                const Run run = parser.trace(input);
                std::vector<uint32_t> stack;
                uint32_t nodeCount = 0;
                for (uint32_t number = 0; number < std::min(run.timeline.size(), 50U); ++number) {
                    const Step& step = run.timeline[number];
                    if (step.kind == Step::Kind::Reduce) {
                        const uint32_t length =
                            parser.compilation().lr->grammar.productions.at(step.subject).length;
                        stack.erase(stack.begin(), stack.begin() + length);
                    }
                    if (step.pushes()) {
                        stack.insert(stack.begin(), number);
                        nodeCount += number > 0 ? 1 : 0;
                    }
                    QCOMPARE(run.timeline.stackAfter(number, UINT32_MAX), stack);
                    QCOMPARE(step.state, run.timeline[stack[0]].state);
                    QCOMPARE(run.timeline.nodeCountAfter(number), nodeCount);
                    QCOMPARE(parser.treeAfter(run, number, TreeKind::Concrete).roots().size(),
                             stack.size() - 1);
                }
            }
        }
    }
};

PW_TEST(LanguageTest)

} // namespace pw::test

#include "language_test.moc"
