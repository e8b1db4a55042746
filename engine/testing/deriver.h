#pragma once

#include "base/random.h"
#include "explain/shortest_ways.h"
#include "testing/coverage.h"

namespace pw {

/// Derives strings of tokens from a grammar. Precedence, ordered choice or the lexer may yet refuse them.
///
/// Each function takes a `freedom`: how many choices are made at random. The rest are the cheapest.
class Deriver {
public:
    /// `hasText` has an entry for each token.
    Deriver(const Compilation& compilation, const std::vector<bool>& hasText, Random& random);

    /// Absent if it would be huge.
    std::optional<Tokens> anySentence(uint32_t freedom);
    /// One whose derivation uses the part.
    std::optional<Tokens> sentenceThrough(const std::vector<GrammarPart>& parts, uint32_t part,
                                          uint32_t freedom);

private:
    struct Wanted;

    Cost costOf(const Alternative& alternative) const;
    Cost costOfOnce(const Element& element) const;
    void writeOut(const std::vector<Element>& elements, const Wanted& wanted, std::vector<SymbolId>& symbols);
    void writeOnce(const Element& element, const Wanted& wanted, std::vector<SymbolId>& symbols);
    std::optional<Tokens> expand(const std::vector<SymbolId>& symbols, uint32_t freedom);

    const LoweredGrammar& m_lowered;
    SymbolCosts m_costs;
    Random& m_random;
    SymbolContexts m_contexts;
};

} // namespace pw
