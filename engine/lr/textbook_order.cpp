#include "lr/textbook_order.h"

#include <algorithm>
#include <unordered_set>

namespace pw {

std::vector<ItemId> closureInOrder(const LoweredGrammar& grammar, std::span<const ItemId> kernel) {
    std::vector<ItemId> items(kernel.begin(), kernel.end());
    std::unordered_set<SymbolId> expanded;
    for (size_t i = 0; i < items.size(); ++i) {
        const SymbolId next = grammar.items[items[i]].next;
        if (next != noSymbol && !grammar.isToken(next) && expanded.insert(next).second) {
            for (const ProductionId production : grammar.symbols[next].productions) {
                items.push_back(grammar.productions[production].firstItem);
            }
        }
    }
    return items;
}

std::vector<Transition> transitionsInOrder(const Automaton& automaton, const LoweredGrammar& grammar,
                                           StateId state) {
    const std::span<const Transition> all = automaton.transitions(state);
    std::vector<bool> isTaken(all.size());
    std::vector<Transition> ordered;
    for (const ItemId item : closureInOrder(grammar, automaton.kernel(state))) {
        const SymbolId next = grammar.items[item].next;
        const auto found = std::ranges::lower_bound(all, next, {}, &Transition::symbol);
        if (found != all.end() && found->symbol == next && !isTaken[found - all.begin()]) {
            isTaken[found - all.begin()] = true;
            ordered.push_back(*found);
        }
    }
    return ordered;
}

bool isAfterEnd(const Automaton& automaton, const LoweredGrammar& grammar, StateId state) {
    const std::span<const ItemId> kernel = automaton.kernel(state);
    return kernel.size() == 1 &&
           kernel.front() == advanced(advanced(grammar.productions[acceptProduction].firstItem));
}

void numberAsTextbook(Automaton& automaton, const LoweredGrammar& grammar) {
    std::vector<StateId> order{initialState};
    IdVector<StateId, bool> isPlaced(automaton.states.size());
    isPlaced[initialState] = true;
    for (size_t i = 0; i < order.size(); ++i) {
        for (const Transition& one : transitionsInOrder(automaton, grammar, order[i])) {
            if (!isPlaced[one.target] && !isAfterEnd(automaton, grammar, one.target)) {
                isPlaced[one.target] = true;
                order.push_back(one.target);
            }
        }
    }
    for (const StateId state : automaton.states.ids()) {
        if (!isPlaced[state]) {
            order.push_back(state);
        }
    }
    automaton.renumber(order);
}

} // namespace pw
