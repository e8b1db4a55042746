#include "lr/predecessors.h"

namespace pw {

Predecessors::Predecessors(const Automaton& automaton, const LoweredGrammar& grammar)
    : m_automaton(automaton), m_grammar(grammar), m_sources(automaton.states.size()) {
    IdVector<StateId, uint8_t> leadsOn;
    for (const StateId state : automaton.states.ids()) {
        leadsOn.add(automaton.transitions(state).empty() ? 0 : 1);
    }
    for (const StateId state : automaton.states.ids()) {
        for (const Transition& transition : automaton.transitions(state)) {
            if (leadsOn[transition.target] != 0) {
                m_sources[transition.target].push_back(state);
            }
        }
    }
}

const std::vector<StateId>& Predecessors::operator[](StateId state) const {
    if (m_sources[state].empty() && state != initialState) {
        const SymbolId symbol = symbolInto(m_automaton, m_grammar, state);
        for (const StateId source : m_automaton.states.ids()) {
            if (m_automaton.target(source, symbol) == state) {
                m_sources[state].push_back(source);
            }
        }
    }
    return m_sources[state];
}

SymbolId symbolInto(const Automaton& automaton, const LoweredGrammar& grammar, StateId state) {
    return grammar.items.at(indexOf(automaton.kernel(state).front()) - 1).next;
}

} // namespace pw
