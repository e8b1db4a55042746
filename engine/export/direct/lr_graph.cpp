#include "export/direct/lr_graph.h"

#include "base/digraph.h"
#include "runtime/lr_stack.h"

#include <algorithm>

namespace pw::direct {
namespace {

bool hasCycle(size_t nodeCount, std::span<const Arc> arcs) {
    const Digraph graph(nodeCount, arcs);
    bool isFound = false;
    graph.forEachComponent([&](std::span<const uint32_t> component) { isFound |= graph.isCycle(component); });
    return isFound;
}

} // namespace

LrGraph::LrGraph(const LrAnalysis& lr, const pw_tables& tables)
    : m_lr(lr), m_tables(tables), m_symbols(tables.state_count, noSymbol),
      m_predecessors(tables.state_count) {
    std::set<std::pair<uint32_t, ProductionId>> reductions;
    for (std::vector<uint32_t> work{0}; !work.empty();) {
        const uint32_t state = work.back();
        work.pop_back();
        const auto lead = [&](SymbolId symbol, uint32_t target) {
            if (m_predecessors[target].empty()) {
                work.push_back(target);
            }
            m_predecessors[target].insert(state);
            m_symbols[target] = symbol;
        };
        for (uint32_t token = 0; token <= tables.token_count; ++token) {
            const uint32_t taken = action(state, token);
            if (taken > tables.state_count) {
                reductions.emplace(state, ProductionId{taken - tables.state_count});
            } else if (taken != PW_LR_ERROR && taken < tables.state_count) {
                lead(SymbolId{token}, taken);
            }
        }
        for (const Transition& transition : lr.automaton.gotos(StateId{state})) {
            lead(transition.symbol, indexOf(transition.target));
        }
    }
    for (const auto& [state, production] : reductions) {
        m_reductions.push_back({state, production, layersOf(state, production)});
    }
}

bool LrGraph::readsToken(uint32_t state) const {
    return pw_lr_state(&m_tables, state)[PW_LR_ACTIONS] != 0;
}

uint32_t LrGraph::action(uint32_t state, uint32_t token) const {
    return readsToken(state) && token < m_tables.token_count ? pw_lr_action(&m_tables, state, token)
                                                             : pw_lr_state(&m_tables, state)[PW_LR_DEFAULT];
}

uint32_t LrGraph::stateAfter(uint32_t uncovered, ProductionId production) const {
    return pw_lr_goto(&m_tables, uncovered, pw_production(&m_tables, indexOf(production)));
}

const LrGraph::Reduction& LrGraph::reduction(uint32_t state, uint32_t action) const {
    return *std::ranges::lower_bound(
        m_reductions, std::pair(state, ProductionId{action - m_tables.state_count}), {},
        [](const Reduction& one) { return std::pair(one.state, one.production); });
}

LrGraph::Layers LrGraph::layersOf(uint32_t state, ProductionId production) const {
    Layers layers(grammar().productions[production].length + 1);
    layers[0] = {state};
    for (size_t depth = 1; depth < layers.size(); ++depth) {
        for (const uint32_t above : layers[depth - 1]) {
            layers[depth].insert(m_predecessors[above].begin(), m_predecessors[above].end());
        }
    }
    return layers;
}

// Either the stack stays low, and a symbol derives itself; or it grows by a cycle of empty symbols.
bool LrGraph::mayReduceForever() const {
    std::vector<Arc> derivations;
    for (const Reduction& reduction : m_reductions) {
        const std::span<const Item> right = grammar().rightSide(reduction.production);
        const auto solidCount =
            std::ranges::count_if(right, [&](const Item& item) { return !isNullable(item.next); });
        for (const Item& item : right) {
            if (solidCount == (isNullable(item.next) ? 0 : 1)) {
                derivations.push_back(
                    {indexOf(grammar().productions[reduction.production].left), indexOf(item.next)});
            }
        }
    }
    std::vector<Arc> emptyGotos;
    for (uint32_t state = 0; state < m_tables.state_count; ++state) {
        for (const uint32_t before : m_predecessors[state]) {
            if (isNullable(m_symbols[state])) {
                emptyGotos.push_back({before, state});
            }
        }
    }
    return hasCycle(grammar().symbols.count(), derivations) || hasCycle(m_tables.state_count, emptyGotos);
}

} // namespace pw::direct
