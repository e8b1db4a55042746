#include "lr/automaton.h"

#include <algorithm>

namespace pw {
namespace {

auto findSymbol(std::span<const Transition> transitions, SymbolId symbol) {
    return std::ranges::lower_bound(transitions, symbol, {}, &Transition::symbol);
}

} // namespace

uint32_t Automaton::kernelIndex(StateId id, ItemId item) const {
    const std::span<const ItemId> items = kernel(id);
    return static_cast<uint32_t>(std::ranges::lower_bound(items, item) - items.begin());
}

uint32_t Automaton::gotoIndex(StateId id, SymbolId nonterminal) const {
    return static_cast<uint32_t>(findSymbol(gotos(id), nonterminal) - gotos(id).begin());
}

uint32_t Automaton::rowBefore(StateId id, ItemId item, const LoweredGrammar& grammar) const {
    const ProductionId production = grammar.items[item].production;
    if (grammar.dotOf(item) == 1 && production != acceptProduction) {
        return states[id].gotoRow(gotoIndex(id, grammar.productions[production].left));
    }
    return states[id].kernelRow(kernelIndex(id, retreated(item)));
}

std::optional<StateId> Automaton::target(StateId id, SymbolId symbol) const {
    const auto found = findSymbol(transitions(id), symbol);
    return found != transitions(id).end() && found->symbol == symbol ? std::optional(found->target)
                                                                     : std::nullopt;
}

std::vector<ItemWithLookahead> Automaton::closure(StateId id, const LoweredGrammar& grammar) const {
    std::vector<ItemWithLookahead> items;
    uint32_t row = states[id].firstRow;
    for (const ItemId item : kernel(id)) {
        items.push_back({item, lookaheads[row++], true});
    }
    for (const Transition& transition : gotos(id)) {
        for (const ProductionId production : grammar.symbols[transition.symbol].productions) {
            items.push_back({grammar.productions[production].firstItem, lookaheads[row], false});
        }
        ++row;
    }
    return items;
}

IdVector<StateId, StateId> Automaton::renumber(const std::vector<StateId>& order) {
    IdVector<StateId, State> ordered;
    IdVector<StateId, StateId> renamed(states.size());
    for (const StateId id : order) {
        renamed[id] = ordered.add(states[id]);
    }
    states = std::move(ordered);
    for (Transition& transition : allTransitions) {
        transition.target = renamed[transition.target];
    }
    return renamed;
}

} // namespace pw
