#include "derive/language_comparison.h"

#include "analysis/lowering.h"
#include "derive/sentences_by_length.h"

#include <QCoreApplication>

#include <array>
#include <map>
#include <numeric>

namespace pw {
namespace {

class ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)
};

/// The first grammar's tokens are their own letters. One that only the second has gets a later letter.
std::vector<uint32_t> lettersOfSecond(const Grammar& first, const Grammar& second) {
    std::vector<uint32_t> letters(second.tokens.size());
    std::iota(letters.begin(), letters.end(), first.tokens.count());
    std::vector<bool> isTaken(first.tokens.size());
    const auto pairBy = [&](const auto& keysOf) {
        std::map<std::string, uint32_t> known;
        for (const TokenId token : first.tokens.ids()) {
            for (const std::string& key : keysOf(first.tokens[token])) {
                known.try_emplace(key, indexOf(token));
            }
        }
        for (const TokenId token : second.tokens.ids()) {
            uint32_t& letter = letters[indexOf(token)];
            for (const std::string& key : keysOf(second.tokens[token])) {
                const auto found = known.find(key);
                if (letter >= isTaken.size() && found != known.end() && !isTaken[found->second]) {
                    letter = found->second;
                    isTaken[letter] = true;
                }
            }
        }
    };
    pairBy([](const Token& token) { return std::array{token.name}; });
    pairBy([](const Token& token) { return token.spellings; });
    return letters;
}

/// One of the two grammars.
class ComparedLanguage {
public:
    ComparedLanguage(const Grammar& grammar, std::vector<uint32_t> letters, StringSets& sets)
        : m_grammar(grammar), m_letters(std::move(letters)), m_sets(sets) {
        if (grammar.start) {
            m_lowered = lower(grammar, *grammar.start);
            m_sentences.emplace(m_lowered, tokensOfInputs(grammar), m_letters, sets);
        }
    }

    void lengthen() { m_current = m_sentences ? m_sentences->next() : StringSets::none; }

    std::optional<LanguageComparison::Sentence> sentenceOutside(const ComparedLanguage& other) const {
        const std::optional<StringSets::String> string = m_sets.firstOutside(m_current, other.m_current);
        if (!string) {
            return std::nullopt;
        }
        LanguageComparison::Sentence names;
        for (const uint32_t letter : *string) {
            names.push_back(
                m_grammar.tokens.at(std::ranges::find(m_letters, letter) - m_letters.begin()).name);
        }
        return names;
    }

private:
    const Grammar& m_grammar;
    std::vector<uint32_t> m_letters;
    StringSets& m_sets;
    LoweredGrammar m_lowered;
    std::optional<SentencesByLength> m_sentences;
    StringSets::Set m_current = StringSets::none;
};

} // namespace

LanguageComparison compareLanguages(const Grammar& first, const Grammar& second, ComparisonLimits limits,
                                    const Cancellation& cancellation) {
    StringSets sets(limits.work, cancellation);
    std::vector<uint32_t> ownLetters(first.tokens.size());
    std::iota(ownLetters.begin(), ownLetters.end(), 0);
    ComparedLanguage one(first, std::move(ownLetters), sets);
    ComparedLanguage other(second, lettersOfSecond(first, second), sets);
    LanguageComparison result;
    try {
        while (result.comparedBelow <= std::min(limits.longest, longestListedSentence) &&
               !(result.onlyInFirst && result.onlyInSecond)) {
            one.lengthen();
            other.lengthen();
            if (!result.onlyInFirst) {
                result.onlyInFirst = one.sentenceOutside(other);
            }
            if (!result.onlyInSecond) {
                result.onlyInSecond = other.sentenceOutside(one);
            }
            ++result.comparedBelow;
        }
    } catch (const WorkBudget::Exhausted&) {
        result.isCutShort = true;
    }
    return result;
}

QString summaryOf(const LanguageComparison& comparison, const QString& first, const QString& second) {
    if (comparison.onlyInFirst && comparison.onlyInSecond) {
        return ComparisonText::tr("The languages differ: each has a sentence that the other lacks.");
    }
    if (comparison.comparedBelow == 0) {
        return ComparisonText::tr("The grammars are too large to compare.");
    }
    const QString length = QString::number(comparison.comparedBelow - 1);
    const QString found =
        comparison.differs()
            ? ComparisonText::tr(
                  "The languages differ. Up to length %1, every sentence of %2 is also one of %3.")
                  .arg(length, comparison.onlyInFirst ? second : first,
                       comparison.onlyInFirst ? first : second)
            : ComparisonText::tr("Up to length %1, the two grammars have the same sentences.").arg(length);
    return comparison.isCutShort ? ComparisonText::tr("%1 Longer ones are too many to compare.").arg(found)
                                 : found;
}

std::string sentenceText(const LanguageComparison::Sentence& sentence) {
    std::string text;
    for (const std::string& name : sentence) {
        text += (text.empty() ? "" : " ") + name;
    }
    return sentence.empty() ? "ε" : text;
}

} // namespace pw
