#pragma once

#include "lr/automaton.h"

// The order in which one builds an automaton by hand, as in Aho, Lam, Sethi and Ullman, section 4.6.
namespace pw {

/// The kernel, then the productions of each nonterminal in the order in which they come to follow a dot.
std::vector<ItemId> closureInOrder(const LoweredGrammar& grammar, std::span<const ItemId> kernel);

/// In the order in which their symbols first follow a dot in that closure.
std::vector<Transition> transitionsInOrder(const Automaton& automaton, const LoweredGrammar& grammar,
                                           StateId state);

/// Whether it is the state that shifting the end of input leads to, which books do not have.
bool isAfterEnd(const Automaton& automaton, const LoweredGrammar& grammar, StateId state);

/// Numbers the states breadth first by those transitions, but for the state after the end, which comes last.
void numberAsTextbook(Automaton& automaton, const LoweredGrammar& grammar);

} // namespace pw
