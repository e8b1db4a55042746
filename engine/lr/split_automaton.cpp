#include "lr/split_automaton.h"

namespace pw {

StateId SplitAutomaton::add(StateId core) {
    m_input.checkProgress(stateCount(), m_result.allTransitions.size());
    State state = m_cores.states[core];
    state.firstTransition = static_cast<uint32_t>(m_result.allTransitions.size());
    state.firstReduction = static_cast<uint32_t>(m_result.allReductions.size());
    state.firstRow = m_rowCount;
    m_rowCount += state.rowCount();
    const std::span<const Transition> transitions = m_cores.transitions(core);
    m_result.allTransitions.insert(m_result.allTransitions.end(), transitions.begin(), transitions.end());
    for (const Reduction& reduction : m_cores.reductions(core)) {
        m_result.allReductions.push_back(
            {reduction.production, state.firstRow + (reduction.row - m_cores.states[core].firstRow)});
    }
    m_coreOf.add(core);
    return m_result.states.add(state);
}

Automaton SplitAutomaton::finish() {
    m_result.kernelItems = m_cores.kernelItems;
    m_result.lookaheads = BitMatrix(m_rowCount, m_input.grammar.tokenCount);
    return std::move(m_result);
}

} // namespace pw
