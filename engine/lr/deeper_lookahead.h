#pragma once

#include "lr/construction.h"
#include "lr/resolution.h"

namespace pw {

struct LrLookaheadOutput {
    Resolution& resolution;
    TokenSets& tokenSets;
    IdVector<StateId, uint32_t>& tokenSetOfState;
};

/// Finds the tokens that each state asks a contextual lexer for, and settles the conflicts that up to
/// `lookahead` tokens decide. Returns the most tokens that it needed.
uint32_t lookFurther(const Automaton& automaton, const LrInput& input, uint32_t lookahead,
                     LrLookaheadOutput output);

} // namespace pw
