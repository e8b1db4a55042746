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
        const std::set<std::string> sentences = grammar.sentences(longest);
        const std::set<std::string> prefixes = grammar.prefixes(longest);
        for (const std::string& input : allStrings(grammar.tokens, longest)) {
            const std::string context = grammar.yaccText() + input;
            const Run run = parser.recognize(input);
            QVERIFY2(run.error.has_value() != sentences.contains(input), context.c_str());
            if (!run.error || run.error->span.begin == longest) {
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
            for (const Algorithm algorithm : {Algorithm::Lalr, Algorithm::Ielr, Algorithm::CanonicalLr}) {
                const Compiled compiled = compileText(Format::Yacc, grammar.yaccText(), algorithm);
                if (compiled->lr->resolution.conflicts.empty()) {
                    compareWithEnumeration(grammar, Parser(compiled));
                    ++tried;
                }
            }
        }
        QVERIFY(tried > 300);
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
