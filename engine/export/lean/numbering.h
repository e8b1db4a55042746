#pragma once

#include "pipeline/compilation.h"

namespace pw::lean {

/// The numbers that lean-parser-generator would give, since programs see them in errors: `$`, `S'` and its
/// production come last, and states are breadth first, in the order of their items.
class Numbering {
public:
    explicit Numbering(const LrAnalysis& lr);

    /// Nonterminals follow the terminals.
    uint32_t of(SymbolId symbol) const { return m_symbolNumbers[symbol]; }
    uint32_t ofNonterminal(SymbolId symbol) const { return of(symbol) - terminalCount(); }
    uint32_t of(ProductionId production) const { return m_productionNumbers[production]; }
    uint32_t of(StateId state) const { return m_stateNumbers[state]; }

    uint32_t terminalCount() const { return m_terminalCount; }
    std::span<const SymbolId> terminals() const { return std::span(m_symbols).first(m_terminalCount); }
    std::span<const SymbolId> nonterminals() const { return std::span(m_symbols).subspan(m_terminalCount); }
    /// Those that some sentence uses.
    std::span<const ProductionId> productions() const { return m_productions; }
    /// The same, without that of `S'`.
    std::span<const ProductionId> rules() const { return productions().first(m_productions.size() - 1); }
    /// Those that can be reached once conflicts are settled.
    std::span<const StateId> states() const { return m_states; }

private:
    void numberSymbols(const LoweredGrammar& grammar);
    void numberProductions(const LoweredGrammar& grammar);
    void numberStates(const LrAnalysis& lr);

    uint32_t m_terminalCount;
    std::vector<SymbolId> m_symbols;
    std::vector<ProductionId> m_productions;
    std::vector<StateId> m_states;
    IdVector<SymbolId, uint32_t> m_symbolNumbers;
    IdVector<ProductionId, uint32_t> m_productionNumbers;
    IdVector<StateId, uint32_t> m_stateNumbers;
};

} // namespace pw::lean
