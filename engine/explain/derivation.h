#pragma once

#include "analysis/lowered_grammar.h"

namespace pw {

using Tokens = std::vector<SymbolId>;

inline constexpr SymbolId endMarker = symbolOf(endOfInput);

/// A shift of `symbol`, or a reduction to it.
struct Move {
    SymbolId symbol;
    std::optional<ProductionId> production;

    bool operator==(const Move&) const = default;
};

/// A tree in the order in which an LR parser builds it. That of a whole input ends by shifting `$end`.
/// One that shifts nonterminals too is called a skeleton.
using Derivation = std::vector<Move>;

Move reductionBy(const LoweredGrammar& grammar, ProductionId production);

/// Between blanks. Past `most` of them, an ellipsis.
std::string namesOf(const LoweredGrammar& grammar, std::span<const SymbolId> symbols, size_t most = SIZE_MAX);

/// What it shifts.
Tokens leavesOf(std::span<const Move> moves);

/// Whether it is a tree of the start symbol over tokens. It reads only the productions, so it checks what
/// the searches find on the automaton.
bool derivesSentence(const LoweredGrammar& grammar, const Derivation& derivation);

/// A node of a tree that is listed from the top down.
struct OutlineNode {
    uint32_t depth;
    SymbolId symbol;
    /// The positions of the tokens under it.
    Span tokens;
    /// Otherwise it is a token, or what is under it does not matter.
    bool isUnfolded;
};

using Outline = std::vector<OutlineNode>;

/// The last tree that the moves build, `$end` aside. Leaf number `i` has the tokens from `leafStarts[i]` up
/// to `leafStarts[i + 1]`.
Outline outlineOf(const LoweredGrammar& grammar, std::span<const Move> moves,
                  std::span<const uint32_t> leafStarts);

} // namespace pw
