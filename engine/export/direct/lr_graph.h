#pragma once

#include "pipeline/compilation.h"
#include "runtime/tables.h"

#include <set>

namespace pw::direct {

/// The LR automaton once its conflicts are settled, with what is known of the stack in each state.
class LrGraph {
public:
    /// The states that can be on top of the stack, then those that can be beneath them, and so on.
    using Layers = std::vector<std::set<uint32_t>>;

    struct Reduction {
        uint32_t state;
        ProductionId production;
        /// One for each symbol, from the last, and one for the states that it uncovers.
        Layers layers;
    };

    LrGraph(const LrAnalysis& lr, const pw_tables& tables);

    const LoweredGrammar& grammar() const { return m_lr.grammar; }
    bool isNullable(SymbolId symbol) const { return m_lr.sets.nullable[symbol]; }
    /// The symbol that leads to a state other than the first.
    SymbolId symbolBefore(uint32_t state) const { return m_symbols[state]; }
    bool readsToken(uint32_t state) const;
    /// As the tables number actions. Anything past the tokens gives the state's default.
    uint32_t action(uint32_t state, uint32_t token) const;
    uint32_t stateAfter(uint32_t uncovered, ProductionId production) const;

    /// Of the states that can be reached.
    const std::vector<Reduction>& reductions() const { return m_reductions; }
    /// For an action that reduces.
    const Reduction& reduction(uint32_t state, uint32_t action) const;

    /// Whether some stack and token might give reductions without end, which only the tables detect.
    bool mayReduceForever() const;

private:
    Layers layersOf(uint32_t state, ProductionId production) const;

    const LrAnalysis& m_lr;
    const pw_tables& m_tables;
    std::vector<SymbolId> m_symbols;
    std::vector<std::set<uint32_t>> m_predecessors;
    /// Sorted.
    std::vector<Reduction> m_reductions;
};

} // namespace pw::direct
