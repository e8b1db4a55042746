#pragma once

#include "explain/simulator.h"
#include "lr/predecessors.h"

#include <queue>

namespace pw {

/// The size of a derivation. A production counts 1, so that of two equally long inputs the plainer wins.
using Cost = uint32_t;

inline constexpr Cost tokenCost = 16;
/// Of what an example has only if it must: a token without a text, or a shift that precedence took away.
inline constexpr Cost detourCost = 64 * tokenCost;
/// Sums stop here, as a rule's shortest text can be exponentially long. No example is made of that size.
inline constexpr Cost hugeCost = 1U << 20;

constexpr Cost addCosts(Cost a, Cost b) {
    return a + b < hugeCost ? a + b : hugeCost;
}

/// Gives the least entry first.
template <class Entry>
using MinQueue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

/// The cheapest way to derive each symbol.
class SymbolCosts {
public:
    /// `hasText` has an entry for each token. Where productions cost nothing, the cheapest is the shortest.
    SymbolCosts(const LoweredGrammar& grammar, const std::vector<bool>& hasText, Cost productionCost = 1);

    Cost costOf(SymbolId symbol) const { return m_symbolCosts[symbol]; }
    Cost costOf(ProductionId production) const;
    Cost costOfRest(ItemId item) const { return m_restCosts[item]; }
    /// Of a nonterminal whose cost is not huge. It is empty for a nullable one, if that is not much larger.
    ProductionId cheapestProduction(SymbolId symbol) const { return m_cheapest[symbol]; }

private:
    void costSymbols(const std::vector<bool>& hasText);

    const LoweredGrammar& m_grammar;
    Cost m_productionCost;
    IdVector<SymbolId, Cost> m_symbolCosts;
    IdVector<SymbolId, ProductionId> m_cheapest;
    IdVector<ItemId, Cost> m_restCosts;
};

/// The least that must stand around each symbol to make a sentence.
struct SymbolContexts {
    SymbolContexts(const LoweredGrammar& grammar, const SymbolCosts& symbolCosts);

    /// The items before it, in productions that some sentence has.
    IdVector<SymbolId, std::vector<ItemId>> uses;
    /// The use around which the least is needed, and how much that is.
    IdVector<SymbolId, ItemId> cheapestUse;
    IdVector<SymbolId, Cost> costs;
};

/// Also the cheapest way to reach each state, and to finish each stack.
class ShortestWays : public SymbolCosts {
public:
    ShortestWays(const LrAnalysis& lr, const std::vector<bool>& hasText);

    const LrAnalysis& analysis() const { return m_lr; }

    Cost costTo(StateId state) const { return m_stateCosts[state]; }
    /// The symbols on the stack.
    std::vector<SymbolId> wayTo(StateId state) const;
    /// The skeleton that leads from the stack to acceptance.
    Derivation completion(const StateStack& stack) const;

private:
    void costStates();

    const LrAnalysis& m_lr;
    IdVector<StateId, Cost> m_stateCosts;
    IdVector<StateId, StateId> m_parents;
};

} // namespace pw
