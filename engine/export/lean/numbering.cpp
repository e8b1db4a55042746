#include "export/lean/numbering.h"

#include <algorithm>

namespace pw::lean {
namespace {

constexpr uint32_t unnumbered = UINT32_MAX;

template <class Id>
void number(Id id, std::vector<Id>& order, IdVector<Id, uint32_t>& numbers) {
    if (numbers[id] == unnumbered) {
        numbers[id] = static_cast<uint32_t>(order.size());
        order.push_back(id);
    }
}

} // namespace

Numbering::Numbering(const LrAnalysis& lr)
    : m_terminalCount(lr.grammar.tokenCount), m_symbolNumbers(lr.grammar.symbols.size(), unnumbered),
      m_productionNumbers(lr.grammar.productions.size(), unnumbered),
      m_stateNumbers(lr.automaton.states.size(), unnumbered) {
    numberSymbols(lr.grammar);
    numberProductions(lr.grammar);
    numberStates(lr);
}

void Numbering::numberSymbols(const LoweredGrammar& grammar) {
    const auto add = [&](SymbolId symbol) { number(symbol, m_symbols, m_symbolNumbers); };
    const SymbolId accept = grammar.productions[acceptProduction].left;
    for (const SymbolId token : IdRange<SymbolId>{1, grammar.tokenCount}) {
        add(token);
    }
    add(symbolOf(endOfInput));
    std::ranges::for_each(grammar.symbolOfRule, add);
    for (const SymbolId symbol : grammar.nonterminals()) {
        if (symbol != accept) {
            add(symbol);
        }
    }
    add(accept);
}

void Numbering::numberProductions(const LoweredGrammar& grammar) {
    for (const SymbolId symbol : nonterminals()) {
        for (const ProductionId production : grammar.symbols[symbol].productions) {
            if (grammar.productions[production].isUseful) {
                number(production, m_productions, m_productionNumbers);
            }
        }
    }
}

void Numbering::numberStates(const LrAnalysis& lr) {
    number(initialState, m_states, m_stateNumbers);
    // The list grows as it is walked.
    for (size_t next = 0; next < m_states.size();) {
        const StateId state = m_states[next++];
        std::vector<ItemWithLookahead> items = lr.automaton.closure(state, lr.grammar);
        std::ranges::stable_sort(items, {}, [&](const ItemWithLookahead& entry) {
            return of(lr.grammar.items[entry.item].production);
        });
        for (const ItemWithLookahead& entry : items) {
            const SymbolId symbol = lr.grammar.items[entry.item].next;
            if (symbol != noSymbol && !lr.resolution.removes(state, symbol)) {
                number(*lr.automaton.target(state, symbol), m_states, m_stateNumbers);
            }
        }
    }
}

} // namespace pw::lean
