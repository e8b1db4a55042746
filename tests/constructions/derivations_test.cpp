#include "derive/language_comparison.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"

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

} // namespace

class DerivationsTest : public QObject {
    Q_OBJECT

private slots:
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
