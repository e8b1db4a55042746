#include "explain/shortest_ways.h"

#include "pipeline/compilation.h"

#include <algorithm>
#include <map>

namespace pw {

SymbolCosts::SymbolCosts(const LoweredGrammar& grammar, const std::vector<bool>& hasText, Cost productionCost)
    : m_grammar(grammar), m_productionCost(productionCost), m_symbolCosts(grammar.symbols.size(), hugeCost),
      m_cheapest(grammar.symbols.size()), m_restCosts(grammar.items.size()) {
    costSymbols(hasText);
    for (size_t index = m_restCosts.size(); index-- > 0;) {
        const auto item = idAt<ItemId>(index);
        const SymbolId next = grammar.items[item].next;
        m_restCosts[item] = next == noSymbol ? 0 : addCosts(costOf(next), m_restCosts[advanced(item)]);
    }
}

Cost SymbolCosts::costOf(ProductionId production) const {
    return addCosts(m_productionCost, m_restCosts[m_grammar.productions[production].firstItem]);
}

// Knuth's generalisation of Dijkstra's algorithm: a production is costed once all of its symbols are.
void SymbolCosts::costSymbols(const std::vector<bool>& hasText) {
    const LoweredGrammar& grammar = m_grammar;
    IdVector<SymbolId, std::vector<ProductionId>> uses(grammar.symbols.size());
    IdVector<ProductionId, uint32_t> waiting(grammar.productions.size());
    IdVector<ProductionId, Cost> sums(grammar.productions.size(), m_productionCost);
    MinQueue<std::pair<Cost, ProductionId>> ready;
    for (uint32_t token = 0; token < grammar.tokenCount; ++token) {
        m_symbolCosts.at(token) = hasText[token] ? tokenCost : detourCost;
    }
    for (const ProductionId id : grammar.productions.ids()) {
        for (const Item& item : grammar.rightSide(id)) {
            if (grammar.isToken(item.next)) {
                sums[id] = addCosts(sums[id], costOf(item.next));
            } else {
                uses[item.next].push_back(id);
                ++waiting[id];
            }
        }
        if (waiting[id] == 0) {
            ready.emplace(sums[id], id);
        }
    }
    while (!ready.empty()) {
        const auto [cost, production] = ready.top();
        ready.pop();
        const SymbolId left = grammar.productions[production].left;
        if (cost >= m_symbolCosts[left]) {
            continue;
        }
        m_symbolCosts[left] = cost;
        m_cheapest[left] = production;
        for (const ProductionId user : uses[left]) {
            sums[user] = addCosts(sums[user], cost);
            if (--waiting[user] == 0) {
                ready.emplace(sums[user], user);
            }
        }
    }
}

SymbolContexts::SymbolContexts(const LoweredGrammar& grammar, const SymbolCosts& symbolCosts)
    : uses(grammar.symbols.size()), cheapestUse(grammar.symbols.size()),
      costs(grammar.symbols.size(), hugeCost) {
    const SymbolId root = grammar.productions[acceptProduction].left;
    MinQueue<std::pair<Cost, SymbolId>> queue;
    for (queue.emplace(costs[root] = 0, root); !queue.empty();) {
        const auto [cost, symbol] = queue.top();
        queue.pop();
        if (cost > costs[symbol]) {
            continue;
        }
        for (const ProductionId production : grammar.symbols[symbol].productions) {
            const Cost whole = symbolCosts.costOf(production);
            for (ItemId item = grammar.productions[production].firstItem;
                 whole < hugeCost && grammar.items[item].next != noSymbol; item = advanced(item)) {
                const SymbolId used = grammar.items[item].next;
                const Cost around = addCosts(cost, whole - symbolCosts.costOf(used));
                if (around < hugeCost) {
                    uses[used].push_back(item);
                }
                if (around < costs[used]) {
                    cheapestUse[used] = item;
                    queue.emplace(costs[used] = around, used);
                }
            }
        }
    }
}

ShortestWays::ShortestWays(const LrAnalysis& lr, const std::vector<bool>& hasText)
    : SymbolCosts(lr.grammar, hasText), m_lr(lr), m_stateCosts(lr.automaton.states.size(), hugeCost + 1),
      m_parents(lr.automaton.states.size()) {
    costStates();
}

void ShortestWays::costStates() {
    MinQueue<std::pair<Cost, StateId>> queue;
    queue.emplace(m_stateCosts[initialState] = 0, initialState);
    while (!queue.empty()) {
        const auto [cost, state] = queue.top();
        queue.pop();
        if (cost > m_stateCosts[state]) {
            continue;
        }
        for (const auto& [symbol, target] : m_lr.automaton.transitions(state)) {
            Cost total = addCosts(cost, costOf(symbol));
            if (total < m_stateCosts[target] && m_lr.resolution.removes(state, symbol)) {
                total = addCosts(total, detourCost);
            }
            if (total < m_stateCosts[target]) {
                m_parents[target] = state;
                queue.emplace(m_stateCosts[target] = total, target);
            }
        }
    }
}

std::vector<SymbolId> ShortestWays::wayTo(StateId state) const {
    std::vector<SymbolId> symbols;
    for (; state != initialState; state = m_parents[state]) {
        symbols.push_back(symbolInto(m_lr.automaton, m_lr.grammar, state));
    }
    std::ranges::reverse(symbols);
    return symbols;
}

Derivation ShortestWays::completion(const StateStack& stack) const {
    const LoweredGrammar& grammar = m_lr.grammar;
    // A state, and how much of the stack is left beneath it.
    using Top = std::pair<size_t, StateId>;
    const Top start{stack.size() - 1, stack.back()};
    const Top accepted{0, initialState};
    std::map<Top, std::pair<Top, ItemId>> cameFrom;
    MinQueue<std::tuple<Cost, Top, Top, ItemId>> queue;
    queue.emplace(0, start, start, ItemId{});
    while (!cameFrom.contains(accepted)) {
        const auto [cost, top, previous, finished] = queue.top();
        queue.pop();
        if (!cameFrom.try_emplace(top, previous, finished).second) {
            continue;
        }
        for (const ItemId item : m_lr.automaton.kernel(top.second)) {
            const ProductionId production = grammar.items[item].production;
            const size_t height = top.first + 1 - grammar.dotOf(item);
            const SymbolId left = grammar.productions[production].left;
            const Top next = production == acceptProduction
                                 ? accepted
                                 : Top{height, *m_lr.automaton.target(stack[height - 1], left)};
            queue.emplace(addCosts(cost + 1, costOfRest(item)), next, top, item);
        }
    }
    std::vector<ItemId> items;
    for (Top top = accepted; top != start; top = cameFrom[top].first) {
        items.push_back(cameFrom[top].second);
    }
    Derivation moves;
    for (; !items.empty(); items.pop_back()) {
        ItemId item = items.back();
        for (; grammar.items[item].next != noSymbol; item = advanced(item)) {
            moves.push_back({grammar.items[item].next});
        }
        if (grammar.items[item].production != acceptProduction) {
            moves.push_back(reductionBy(grammar, grammar.items[item].production));
        }
    }
    return moves;
}

} // namespace pw
