#include "testing/deriver.h"

#include "pipeline/compilation.h"

#include <algorithm>
#include <deque>
#include <set>

namespace pw {
namespace {

constexpr size_t mostNodes = 200'000;

} // namespace

/// What a derivation must pass through.
struct Deriver::Wanted {
    std::set<const void*> parts;
    bool choosesAtRandom;

    bool isIn(const Element& element) const {
        return parts.contains(&element) ||
               std::ranges::any_of(element.alternatives, [&](const Alternative& one) { return isIn(one); }) ||
               isIn(element.separator);
    }
    bool isIn(const std::vector<Element>& elements) const {
        return std::ranges::any_of(elements, [&](const Element& one) { return isIn(one); });
    }
    bool isIn(const Alternative& alternative) const {
        return parts.contains(&alternative) || isIn(alternative.elements);
    }
};

Deriver::Deriver(const Compilation& compilation, const std::vector<bool>& hasText, Random& random)
    : m_lowered(compilation.analysis()->grammar), m_costs(m_lowered, hasText), m_random(random),
      m_contexts(m_lowered, m_costs) {}

Cost Deriver::costOf(const Alternative& alternative) const {
    Cost sum = 0;
    for (const Element& element : alternative.elements) {
        sum = addCosts(sum, element.hasValue() && !element.mayBeAbsent() ? costOfOnce(element) : 0);
    }
    return sum;
}

Cost Deriver::costOfOnce(const Element& element) const {
    Cost least =
        element.kind == Element::Kind::Group ? hugeCost : m_costs.costOf(m_lowered.symbolFor(element));
    for (const Alternative& alternative : element.alternatives) {
        least = std::min(least, costOf(alternative));
    }
    return least;
}

void Deriver::writeOut(const std::vector<Element>& elements, const Wanted& wanted,
                       std::vector<SymbolId>& symbols) {
    const auto byChance = [&] { return wanted.choosesAtRandom && m_random.oneIn(3); };
    for (const Element& element : elements) {
        if (!element.hasValue() || (element.mayBeAbsent() && !wanted.isIn(element) && !byChance())) {
            continue;
        }
        writeOnce(element, wanted, symbols);
        if (element.isList() && (wanted.isIn(element.separator) || byChance())) {
            writeOut(element.separator, wanted, symbols);
            writeOnce(element, {}, symbols);
        }
    }
}

void Deriver::writeOnce(const Element& element, const Wanted& wanted, std::vector<SymbolId>& symbols) {
    if (element.kind != Element::Kind::Group) {
        symbols.push_back(m_lowered.symbolFor(element));
        return;
    }
    const auto chosen = std::ranges::min_element(element.alternatives, {}, [&](const Alternative& one) {
        return wanted.isIn(one) ? 0 : 1 + costOf(one);
    });
    if (chosen != element.alternatives.end()) {
        const bool isFree = wanted.choosesAtRandom && !wanted.isIn(*chosen);
        writeOut((isFree ? m_random.among(element.alternatives) : *chosen).elements, wanted, symbols);
    }
}

std::optional<Tokens> Deriver::expand(const std::vector<SymbolId>& symbols, uint32_t freedom) {
    struct Node {
        SymbolId symbol;
        uint32_t firstChild = 0;
        uint32_t childCount = 0;
    };
    std::vector<Node> nodes;
    std::vector<uint32_t> open;
    const auto add = [&](SymbolId symbol) {
        if (!m_lowered.isToken(symbol)) {
            open.push_back(static_cast<uint32_t>(nodes.size()));
        }
        nodes.push_back({symbol});
    };
    std::ranges::for_each(symbols, add);
    while (!open.empty()) {
        std::swap(open.back(), open[m_random.below(open.size())]);
        const uint32_t node = open.back();
        open.pop_back();
        const SymbolId symbol = nodes[node].symbol;
        if (m_costs.costOf(symbol) == hugeCost || nodes.size() > mostNodes) {
            return std::nullopt;
        }
        ProductionId production = m_costs.cheapestProduction(symbol);
        const std::vector<ProductionId>& choices = m_lowered.symbols[symbol].productions;
        // The last open symbol gets several throws, or most sentences would end as soon as they can.
        for (int throws = open.empty() ? 3 : 1; throws > 0 && freedom > 0 && choices.size() > 1; --throws) {
            const ProductionId other = m_random.among(choices);
            if (m_costs.costOf(other) >= m_costs.costOf(production) &&
                m_costs.costOf(other) < m_costs.costOf(symbol) + detourCost / 2) {
                production = other;
            }
        }
        freedom -= production != m_costs.cheapestProduction(symbol) ? 1 : 0;
        nodes[node] = {symbol, static_cast<uint32_t>(nodes.size()), m_lowered.productions[production].length};
        for (const Item& item : m_lowered.rightSide(production)) {
            add(item.next);
        }
    }
    Tokens tokens;
    for (auto root = static_cast<uint32_t>(symbols.size()); root-- > 0;) {
        open.push_back(root);
    }
    while (!open.empty()) {
        const Node node = nodes[open.back()];
        open.pop_back();
        if (m_lowered.isToken(node.symbol)) {
            tokens.push_back(node.symbol);
        }
        for (uint32_t child = node.childCount; child-- > 0;) {
            open.push_back(node.firstChild + child);
        }
    }
    return tokens;
}

std::optional<Tokens> Deriver::anySentence(uint32_t freedom) {
    return expand({m_lowered.productions[acceptProduction].left}, freedom);
}

std::optional<Tokens> Deriver::sentenceThrough(const std::vector<GrammarPart>& parts, uint32_t part,
                                               uint32_t freedom) {
    const GrammarPart& goal = parts[part];
    SymbolId symbol = m_lowered.symbolOfRule[goal.rule];
    if (m_contexts.costs[symbol] == hugeCost) {
        return std::nullopt;
    }
    while (parts[part].parent) {
        part = *parts[part].parent;
    }
    const Wanted wanted{{goal.alternative, goal.optional}, freedom > 0 && m_random.oneIn(2)};
    std::vector<SymbolId> middle;
    writeOut(parts[part].alternative->elements, wanted, middle);
    std::deque<SymbolId> symbols(middle.begin(), middle.end());
    for (uint32_t detours = m_random.below(freedom + 1); !m_contexts.uses[symbol].empty();) {
        const bool isDetour = detours > 0 && m_contexts.uses[symbol].size() > 1 && !m_random.oneIn(3);
        detours -= isDetour ? 1 : 0;
        const ItemId use =
            isDetour ? m_random.among(m_contexts.uses[symbol]) : m_contexts.cheapestUse[symbol];
        const ProductionId production = m_lowered.items[use].production;
        const std::span<const Item> right = m_lowered.rightSide(production);
        for (size_t index = m_lowered.dotOf(use); index-- > 0;) {
            symbols.push_front(right[index].next);
        }
        for (const Item& item : right.subspan(m_lowered.dotOf(use) + 1)) {
            symbols.push_back(item.next);
        }
        symbol = m_lowered.productions[production].left;
    }
    return expand({symbols.begin(), symbols.end()}, m_random.below(freedom + 1));
}

} // namespace pw
