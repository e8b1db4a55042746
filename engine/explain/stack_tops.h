#pragma once

#include "base/interner.h"
#include "explain/shortest_ways.h"

#include <map>

namespace pw {

/// The top of a stack, as far down as a search has had to decide it.
struct StackTop {
    /// From the top down.
    std::vector<SymbolId> symbols;
    /// The states that may lie beneath those, sorted. Keeping them together spares the search a branch for
    /// each of the hundreds of places where an expression can stand.
    std::vector<StateId> bottoms;
};

/// Numbers stack tops, and grows them downwards.
class StackTops {
public:
    using Id = uint32_t;

    /// An item whose dot has just passed a finished rule, and the stacks on which that can be.
    struct Context {
        ItemId item;
        Id stack;
    };

    StackTops(const ShortestWays& ways, const Predecessors& predecessors, bool avoidsRemovedShifts)
        : m_ways(ways), m_predecessors(predecessors), m_avoidsRemovedShifts(avoidsRemovedShifts) {}

    /// With what stands before the item's dot on it, beneath the top `depth` symbols. The item must be valid
    /// there. Absent if only removed shifts lead there.
    std::optional<Id> add(StackTop top, ItemId item, uint32_t depth);

    const StackTop& operator[](Id id) const { return m_tops[id]; }
    /// Equal for equal sets.
    uint32_t bottomsNumber(Id id) const { return m_numbers[id].front(); }
    /// Of the cheapest whole stack.
    Cost costOf(Id id) const { return m_costs[id]; }
    /// The cheapest whole stack, from the bottom up.
    std::vector<SymbolId> wholeStack(Id id) const;

    /// Where a rule that covers the top `depth` symbols can stand: if a token is given, just before that.
    const std::vector<Context>& contexts(Id id, uint32_t depth, SymbolId rule, std::optional<SymbolId> token);

    /// In states and items looked at.
    uint64_t work() const { return m_work; }

private:
    StateId cheapestBottom(const StackTop& top) const;

    const ShortestWays& m_ways;
    const Predecessors& m_predecessors;
    bool m_avoidsRemovedShifts;
    Interner<StateId> m_bottoms;
    Interner<uint32_t> m_numbers;
    std::vector<StackTop> m_tops;
    std::vector<Cost> m_costs;
    std::map<std::tuple<Id, uint32_t, SymbolId, std::optional<SymbolId>>, std::vector<Context>> m_contexts;
    uint64_t m_work = 0;
};

} // namespace pw
