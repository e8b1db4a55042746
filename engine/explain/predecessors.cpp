#include "explain/predecessors.h"

#include "pipeline/compilation.h"

namespace pw {

Predecessors::Predecessors(const LrAnalysis& lr) : m_lr(lr), m_sources(lr.automaton.states.size()) {
    const Automaton& automaton = lr.automaton;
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
        for (const StateId source : m_lr.automaton.states.ids()) {
            if (m_lr.automaton.target(source, symbolInto(m_lr, state)) == state) {
                m_sources[state].push_back(source);
            }
        }
    }
    return m_sources[state];
}

SymbolId symbolInto(const LrAnalysis& lr, StateId state) {
    return lr.grammar.items.at(indexOf(lr.automaton.kernel(state).front()) - 1).next;
}

} // namespace pw
