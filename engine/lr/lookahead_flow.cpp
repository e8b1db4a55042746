#include "lr/lookahead_flow.h"

#include "base/digraph.h"

#include <algorithm>

namespace pw {
namespace {

/// Gives each goto row the tokens that follow its symbol inside an item, and calls `inherit(row, source)`
/// where nothing need follow, so that the row also holds the state's row number `source`.
template <class Inherit>
void seedGotoRows(const Automaton& automaton, const LrInput& input, StateId id, const RowFinder& rows,
                  BitMatrix& sets, const Inherit& inherit) {
    uint32_t row = automaton.states[id].gotoRow(0);
    for (const Transition& transition : automaton.gotos(id)) {
        for (const ItemId item : automaton.kernel(transition.target)) {
            input.sets.addFirstOfRest(input.grammar, item, sets, row);
            if (input.sets.restIsNullable[item]) {
                inherit(row, rows.sourceOf(item));
            }
        }
        ++row;
    }
}

} // namespace

RowFinder::RowFinder(const Automaton& automaton, const LoweredGrammar& grammar)
    : m_automaton(automaton), m_rows(grammar.symbols.size() + grammar.items.size()),
      m_symbolCount(grammar.symbols.count()) {
    for (const ItemId item : grammar.items.ids()) {
        const ProductionId production = grammar.items[item].production;
        const bool fromClosure = grammar.dotOf(item) == 1 && production != acceptProduction;
        m_slots.add(fromClosure ? indexOf(grammar.productions[production].left)
                                : m_symbolCount + indexOf(item) - 1);
    }
}

void RowFinder::enter(StateId state) {
    uint32_t row = 0;
    for (const ItemId item : m_automaton.kernel(state)) {
        m_rows[m_symbolCount + indexOf(item)] = row++;
    }
    for (const Transition& transition : m_automaton.gotos(state)) {
        m_rows[indexOf(transition.symbol)] = row++;
    }
}

LookaheadFlow computeLookaheadFlow(const Automaton& automaton, const LrInput& input) {
    const size_t rowCount = automaton.lookaheads.rowCount();
    const uint32_t largestKernel = std::ranges::max(automaton.states, {}, &State::itemCount).itemCount;
    LookaheadFlow flow{BitMatrix(rowCount, input.grammar.tokenCount), BitMatrix(rowCount, largestKernel)};
    RowFinder rows(automaton, input.grammar);
    std::vector<Arc> includes;
    for (const StateId id : automaton.states.ids()) {
        const State& state = automaton.states[id];
        rows.enter(id);
        seedGotoRows(automaton, input, id, rows, flow.always, [&](uint32_t row, uint32_t source) {
            if (source < state.itemCount) {
                flow.kernelItems.set(row, source);
            } else {
                includes.push_back({row, state.firstRow + source});
            }
        });
    }
    const Digraph graph(rowCount, includes);
    includeSuccessors(flow.always, graph);
    includeSuccessors(flow.kernelItems, graph);
    return flow;
}

void computeLookaheads(Automaton& automaton, const LrInput& input) {
    RowFinder rows(automaton, input.grammar);
    // Nothing flows out of a state without transitions. Edges into those are most of all, so they are
    // followed afterwards instead of being stored.
    std::vector<uint8_t> isLeaf;
    for (const State& state : automaton.states) {
        isLeaf.push_back(state.shiftCount + state.gotoCount == 0 ? 1 : 0);
    }
    const auto forEachKernelEdge = [&](StateId id, uint8_t intoLeaves, const auto& visit) {
        for (const Transition& transition : automaton.transitions(id)) {
            if (isLeaf[indexOf(transition.target)] == intoLeaves) {
                uint32_t row = automaton.states[transition.target].firstRow;
                for (const ItemId item : automaton.kernel(transition.target)) {
                    visit(row++, automaton.states[id].firstRow + rows.sourceOf(item));
                }
            }
        }
    };

    std::vector<Arc> includes;
    for (const StateId id : automaton.states.ids()) {
        input.cancellation.throwIfRequested();
        rows.enter(id);
        seedGotoRows(automaton, input, id, rows, automaton.lookaheads, [&](uint32_t row, uint32_t source) {
            includes.push_back({row, automaton.states[id].firstRow + source});
        });
        forEachKernelEdge(id, 0, [&](uint32_t row, uint32_t source) { includes.push_back({row, source}); });
    }
    includeSuccessors(automaton.lookaheads, Digraph(automaton.lookaheads.rowCount(), includes));
    for (const StateId id : automaton.states.ids()) {
        rows.enter(id);
        forEachKernelEdge(id, 1, [&](uint32_t row, uint32_t source) {
            automaton.lookaheads.unite(row, automaton.lookaheads[source]);
        });
    }
}

} // namespace pw
