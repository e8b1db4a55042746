#pragma once

#include "analysis/symbol_sets.h"
#include "base/cancellation.h"
#include "lr/automaton.h"

namespace pw {

/// What every construction reads.
struct LrInput {
    const LoweredGrammar& grammar;
    const SymbolSets& sets;
    const Cancellation& cancellation;

    /// Called as an automaton grows. Throws `Refusal` or `Cancelled`.
    void checkProgress(size_t stateCount, size_t transitionCount) const;
};

/// The start symbol must be productive. Throws `Refusal` or `Cancelled`.
Automaton buildAutomaton(Algorithm algorithm, const LrInput& input);

/// The states, numbered breadth first as in Bison. Every lookahead is empty.
Automaton buildLr0(const LrInput& input);

/// Fills in the least lookaheads that fit the automaton's states: LALR's, if those are the LR(0) states.
void computeLookaheads(Automaton& automaton, const LrInput& input);

// These split the states of the automaton, and leave every lookahead empty.

Automaton splitForIelr(const Automaton& lalr, const LrInput& input);
Automaton splitForPager(const Automaton& lr0, const LrInput& input);
Automaton splitCanonically(const Automaton& lr0, const LrInput& input);

} // namespace pw
