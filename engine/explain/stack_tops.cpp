#include "explain/stack_tops.h"

#include "pipeline/compilation.h"

#include <algorithm>

namespace pw {

std::optional<StackTops::Id> StackTops::add(StackTop top, ItemId item, uint32_t depth) {
    const LrAnalysis& lr = m_ways.analysis();
    while (top.symbols.size() < depth + lr.grammar.dotOf(item)) {
        const SymbolId symbol = symbolInto(lr.automaton, lr.grammar, top.bottoms.front());
        std::vector<StateId> sources;
        for (const StateId bottom : top.bottoms) {
            m_work += m_predecessors[bottom].size();
            for (const StateId source : m_predecessors[bottom]) {
                if (!m_avoidsRemovedShifts || !lr.resolution.removes(source, symbol)) {
                    sources.push_back(source);
                }
            }
        }
        if (sources.empty()) {
            return std::nullopt;
        }
        std::ranges::sort(sources);
        top.symbols.push_back(symbol);
        top.bottoms = std::move(sources);
    }
    std::vector<uint32_t> key{m_bottoms.intern(top.bottoms)};
    std::ranges::transform(top.symbols, std::back_inserter(key), indexOf<SymbolId>);
    m_work += key.size() + top.bottoms.size();
    const Id id = m_numbers.intern(key);
    if (id == m_tops.size()) {
        Cost cost = m_ways.costTo(cheapestBottom(top));
        for (const SymbolId symbol : top.symbols) {
            cost = addCosts(cost, m_ways.costOf(symbol));
        }
        m_costs.push_back(cost);
        m_tops.push_back(std::move(top));
    }
    return id;
}

StateId StackTops::cheapestBottom(const StackTop& top) const {
    return std::ranges::min(top.bottoms, {}, [&](StateId state) { return m_ways.costTo(state); });
}

std::vector<SymbolId> StackTops::wholeStack(Id id) const {
    std::vector<SymbolId> symbols = m_ways.wayTo(cheapestBottom(m_tops[id]));
    symbols.insert(symbols.end(), m_tops[id].symbols.rbegin(), m_tops[id].symbols.rend());
    return symbols;
}

const std::vector<StackTops::Context>& StackTops::contexts(Id id, uint32_t depth, SymbolId rule,
                                                           std::optional<SymbolId> token) {
    const auto [entry, isNew] = m_contexts.try_emplace({id, depth, rule, token});
    if (!isNew) {
        return entry->second;
    }
    const LrAnalysis& lr = m_ways.analysis();
    const StackTop top = m_tops[id];
    std::map<StateId, std::vector<StateId>> bottomsByTarget;
    for (const StateId bottom : top.bottoms) {
        StateId state = bottom;
        for (size_t position = top.symbols.size(); position-- > depth;) {
            state = *lr.automaton.target(state, top.symbols[position]);
        }
        m_work += top.symbols.size() - depth + 1;
        const std::optional<StateId> target = lr.automaton.target(state, rule);
        if (target &&
            (!token ||
             lr.automaton.lookaheads[lr.automaton.states[state].gotoRow(lr.automaton.gotoIndex(state, rule))]
                 .test(indexOf(*token)))) {
            bottomsByTarget[*target].push_back(bottom);
        }
    }
    std::map<ItemId, std::vector<StateId>> bottomsByItem;
    for (const auto& [target, bottoms] : bottomsByTarget) {
        m_work += lr.automaton.kernel(target).size();
        for (const ItemId item : lr.automaton.kernel(target)) {
            if (!token || lr.sets.restIsNullable[item] || restBeginsWith(lr, item, *token)) {
                std::ranges::copy(bottoms, std::back_inserter(bottomsByItem[item]));
            }
        }
    }
    for (auto& [item, bottoms] : bottomsByItem) {
        std::ranges::sort(bottoms);
        const auto beforeRule = retreated(item);
        if (const std::optional<Id> stack = add({top.symbols, std::move(bottoms)}, beforeRule, depth)) {
            entry->second.push_back({item, *stack});
        }
    }
    return entry->second;
}

} // namespace pw
