#pragma once

#include "lr/construction.h"
#include "lr/resolution.h"

namespace pw {

struct LrLookaheadOutput {
    Resolution& resolution;
    TokenSets& tokenSets;
    IdVector<StateId, uint32_t>& tokenSetOfState;
};

/// A conflict that further tokens leave open, and the node of the resolution's trie that looks at them.
struct Undecided {
    const Conflict* conflict;
    uint32_t node;
};

struct FurtherLook {
    /// The most tokens that a decision needed.
    uint32_t needed = 1;
    std::vector<Undecided> undecided;
};

/// Finds the tokens that each state asks a contextual lexer for, and settles the conflicts that up to
/// `lookahead` tokens decide.
FurtherLook lookFurther(const Automaton& automaton, const LrInput& input, uint32_t lookahead,
                        LrLookaheadOutput output);

} // namespace pw
