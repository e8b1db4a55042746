#pragma once

#include "analysis/lowered_grammar.h"
#include "derive/string_sets.h"

namespace pw {

/// No longer sentences are listed or compared.
inline constexpr uint32_t longestListedSentence = 60;

/// For each token, whether an input can have it.
std::vector<bool> tokensOfInputs(const Grammar& grammar);

/// All sentences that a grammar's rules derive, one length after the other.
class SentencesByLength {
public:
    /// `letters` has an entry for each token. `grammar` and `sets` must outlive this.
    SentencesByLength(const LoweredGrammar& grammar, const std::vector<bool>& tokensOfInputs,
                      const std::vector<uint32_t>& letters, StringSets& sets);

    /// Those of length 0, on the next call those of length 1, and so on. Throws what `sets` throws.
    StringSets::Set next();

private:
    /// Symbols, and rests of productions, that derive each other with nothing beside.
    struct Group {
        /// The fewest tokens that a sentence has around them.
        uint32_t context;
        std::vector<uint32_t> parts;
    };

    /// A part is a symbol, or else the rest of a production from an item on.
    uint32_t partOf(ItemId item) const { return m_grammar.symbols.count() + indexOf(item); }
    void groupParts(const std::vector<bool>& tokensOfInputs);
    /// Empty while it is not yet known.
    StringSets::Set known(uint32_t part, uint32_t length) const;
    StringSets::Set derivedBy(uint32_t part, uint32_t length);

    const LoweredGrammar& m_grammar;
    StringSets& m_sets;
    /// Each after all that it needs.
    std::vector<Group> m_groups;
    /// For each part and length.
    std::vector<std::vector<StringSets::Set>> m_strings;
    uint32_t m_length = 0;
};

} // namespace pw
