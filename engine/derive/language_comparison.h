#pragma once

#include "base/cancellation.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

class QString;

namespace pw {

struct Grammar;

struct ComparisonLimits {
    /// In tokens. More than `longestListedSentence` counts as that.
    uint32_t longest = 20;
    /// Each unit takes at most about 16 bytes.
    uint64_t work = 20'000'000;
};

struct LanguageComparison {
    /// The names of its tokens, in the grammar that has it.
    using Sentence = std::vector<std::string>;

    /// A shortest sentence that only that grammar has, if one was found.
    std::optional<Sentence> onlyInFirst;
    std::optional<Sentence> onlyInSecond;
    /// Every sentence with fewer tokens than this was compared.
    uint32_t comparedBelow = 0;
    /// Whether the work ran out before `longest`.
    bool isCutShort = false;

    bool differs() const { return onlyInFirst || onlyInSecond; }
};

/// Compares the strings of tokens that the rules derive: precedence, ordered choice and the lexer play no
/// part. Two tokens are the same if they have the same name, or else a spelling in common. A grammar needs
/// only to have been read; one without rules has no sentence. Throws `Cancelled`.
LanguageComparison compareLanguages(const Grammar& first, const Grammar& second, ComparisonLimits limits = {},
                                    const Cancellation& cancellation = {});

/// Translated: what was found, and how far the search went. `first` and `second` name the grammars.
QString summaryOf(const LanguageComparison& comparison, const QString& first, const QString& second);

/// Between blanks, or `ε`.
std::string sentenceText(const LanguageComparison::Sentence& sentence);

} // namespace pw
