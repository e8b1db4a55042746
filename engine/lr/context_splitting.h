#pragma once

#include "lr/deeper_lookahead.h"

// LR(k) proper: where further tokens fit several actions only because a state serves several contexts, the
// state is split, and with it the states on the ways to it.
namespace pw {

/// Whether its states are as fine as the lookahead needs. The others keep those of LR(0).
constexpr bool splitsStates(Algorithm algorithm) {
    return algorithm == Algorithm::Pager || algorithm == Algorithm::Ielr ||
           algorithm == Algorithm::CanonicalLr;
}

/// Those of the conflicts that canonical LR(k) does not have, as far as the work allows to tell.
std::vector<const Conflict*> decidedByContext(const Automaton& automaton, const LrInput& input,
                                              const LookaheadTrie& trie,
                                              std::span<const Undecided> conflicts);

/// An automaton in which further tokens decide those. Absent if there are none, or it would pass the limit.
std::optional<Automaton> splitByContext(const Automaton& automaton, const LrInput& input,
                                        const LookaheadTrie& trie, std::span<const Undecided> conflicts);

} // namespace pw
