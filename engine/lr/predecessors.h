#pragma once

#include "lr/automaton.h"

namespace pw {

/// The states with a transition into each state. Nearly all transitions of a large grammar shift a keyword
/// and lead nowhere further, so the lists of such dead ends are made only when they are asked for.
class Predecessors {
public:
    Predecessors(const Automaton& automaton, const LoweredGrammar& grammar);

    /// Sorted. Not for several threads at once.
    const std::vector<StateId>& operator[](StateId state) const;

private:
    const Automaton& m_automaton;
    const LoweredGrammar& m_grammar;
    mutable IdVector<StateId, std::vector<StateId>> m_sources;
};

/// The symbol on every transition into the state, which is not the initial one.
SymbolId symbolInto(const Automaton& automaton, const LoweredGrammar& grammar, StateId state);

} // namespace pw
