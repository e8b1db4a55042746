#include "derive/examples.h"
#include "derive/language_comparison.h"
#include "playback/grammar_constructions.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "teach/text_table.h"

#include <QTest>

namespace pw::test {
namespace {

LanguageComparison compareTextbooks(const char* first, const char* second, ComparisonLimits limits = {}) {
    return compareLanguages(compileText(Format::Textbook, first)->grammar,
                            compileText(Format::Textbook, second)->grammar, limits);
}

/// The names of a random grammar's tokens are letters in quotes.
std::string lettersIn(const std::vector<std::string>& names) {
    std::string letters;
    for (const std::string& name : names) {
        letters += name[name.size() / 2];
    }
    return letters;
}

void checkDifference(const std::optional<LanguageComparison::Sentence>& found,
                     const std::set<std::string>& own, const std::set<std::string>& other) {
    size_t shortest = SIZE_MAX;
    for (const std::string& sentence : own) {
        shortest = other.contains(sentence) ? shortest : std::min(shortest, sentence.size());
    }
    QCOMPARE(found ? found->size() : SIZE_MAX, shortest);
    QVERIFY(!found || (own.contains(lettersIn(*found)) && !other.contains(lettersIn(*found))));
}

std::vector<TextTable::Row> derivationOf(const char* input, play::DerivationOrder order,
                                         std::optional<Algorithm> algorithm = {}) {
    const Parser parser(compileText(Format::Textbook, "S -> a A B e\nA -> b A | ε\nB -> d\n", algorithm));
    const play::Construction derivation = play::playDerivation(parser, parser.parse(input), order, {});
    return play::textTableAt(derivation, derivation.lastStep()).rows;
}

} // namespace

class DerivationsTest : public QObject {
    Q_OBJECT

private slots:
    static void derivesLeftmostUnderEitherMachine() {
        const std::vector<TextTable::Row> expected{{"", "S", ""},
                                                   {"⇒", "a A B e", "S → a A B e"},
                                                   {"⇒", "a b A B e", "A → b A"},
                                                   {"⇒", "a b ε B e", "A → ε"},
                                                   {"⇒", "a b d e", "B → d"}};
        QCOMPARE(derivationOf("a b d e", play::DerivationOrder::Leftmost), expected);
        QCOMPARE(derivationOf("a b d e", play::DerivationOrder::Leftmost, Algorithm::Ll), expected);
    }

    static void derivesRightmostWithHandlesAndViablePrefixes() {
        const std::vector<TextTable::Row> expected{{"", "S", "", "", ""},
                                                   {"⇒", "a A B e", "S → a A B e", "a A B e", "a A B e"},
                                                   {"⇒", "a A d e", "B → d", "d", "a A d"},
                                                   {"⇒", "a b A d e", "A → b A", "b A", "a b A"},
                                                   {"⇒", "a b ε d e", "A → ε", "ε", "a b"}};
        QCOMPARE(derivationOf("a b d e", play::DerivationOrder::Rightmost), expected);
    }

    static void examplesAreTheShortestSentences() {
        constexpr size_t longest = 4;
        for (uint32_t seed = 0; seed < rounds(30); ++seed) {
            const RandomGrammar random = RandomGrammar::make(seed, false);
            const Compiled compiled = compileText(Format::Yacc, random.yaccText());
            const LoweredGrammar& lowered = compiled->lr->grammar;
            const auto lettersOf = [&](const Tokens& tokens) {
                return QString::fromStdString(namesOf(lowered, tokens))
                    .remove('\'')
                    .remove(' ')
                    .toStdString();
            };
            const std::set<std::string> all = random.sentences(longest);
            std::set<std::string> listed;
            for (const Tokens& tokens : shortestSentences(compiled->grammar, lowered, all.size())) {
                listed.insert(lettersOf(tokens));
            }
            QCOMPARE(listed, all);
            const std::vector<ProductionExample> examples = productionExamples(compiled->grammar, lowered);
            QCOMPARE(examples.size(), random.productions.size());
            for (const ProductionExample& one : examples) {
                QVERIFY(one.sentence.size() > longest || all.contains(lettersOf(one.sentence)));
            }
        }
    }

    static void findsNoDifferenceBetweenExpressionGrammars() {
        const LanguageComparison result = compareTextbooks(
            "E -> E + T | T\nT -> T * F | F\nF -> ( E ) | id\n", "E -> E '+' E | E * E | ( E ) | id\n");
        QVERIFY(!result.differs() && !result.isCutShort);
        QCOMPARE(result.comparedBelow, 21U);
    }

    static void findsAShortestSentenceOnEachSide() {
        const LanguageComparison result = compareTextbooks("S -> a S b | ε\n", "S -> a S b | S S | a b\n");
        QCOMPARE(sentenceText(*result.onlyInFirst), "ε");
        QCOMPARE(sentenceText(*result.onlyInSecond), "a b a b");
    }

    static void saysHowFarTheWorkReached() {
        const char* palindromes = "S -> a S a | b S b | c S c | ε\n";
        const LanguageComparison result = compareTextbooks(palindromes, palindromes, {60, 10'000});
        QVERIFY(result.isCutShort && !result.differs());
        QVERIFY(result.comparedBelow > 6 && result.comparedBelow < 20);
    }

    static void comparesAsListingEverySentenceDoes() {
        constexpr uint32_t longest = 5;
        for (uint32_t seed = 0; seed < rounds(60); ++seed) {
            const RandomGrammar first = RandomGrammar::make(seed, false);
            RandomGrammar second = seed % 3 == 0 ? RandomGrammar::make(seed + 1, false) : first;
            second.productions.push_back(second.productions[seed % second.productions.size()]);
            std::ranges::reverse(second.productions.back().right);
            const LanguageComparison result =
                compareLanguages(compileText(Format::Yacc, first.yaccText())->grammar,
                                 compileText(Format::Yacc, second.yaccText())->grammar, {longest});
            const std::set<std::string> ofFirst = first.sentences(longest);
            const std::set<std::string> ofSecond = second.sentences(longest);
            checkDifference(result.onlyInFirst, ofFirst, ofSecond);
            checkDifference(result.onlyInSecond, ofSecond, ofFirst);
        }
    }
};

PW_TEST(DerivationsTest)

} // namespace pw::test

#include "derivations_test.moc"
