#pragma once

#include "lr/construction.h"

namespace pw {

/// An automaton in the making whose states are copies of an LR(0) automaton's states, their cores.
class SplitAutomaton {
public:
    SplitAutomaton(const Automaton& cores, const LrInput& input) : m_cores(cores), m_input(input) {}

    /// The new state's transitions are those of its core.
    StateId add(StateId core);
    uint32_t stateCount() const { return m_coreOf.count(); }
    StateId coreOf(StateId state) const { return m_coreOf[state]; }
    /// Valid until the next `add`.
    std::span<Transition> transitions(StateId id) {
        const State& state = m_result.states[id];
        return {m_result.allTransitions.data() + state.firstTransition, state.shiftCount + state.gotoCount};
    }

    /// With empty lookaheads.
    Automaton finish();

private:
    const Automaton& m_cores;
    const LrInput& m_input;
    IdVector<StateId, StateId> m_coreOf;
    Automaton m_result;
    uint32_t m_rowCount = 0;
};

} // namespace pw
