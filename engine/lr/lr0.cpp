#include "base/interner.h"
#include "lr/construction.h"

namespace pw {
namespace {

class Lr0Builder {
public:
    explicit Lr0Builder(const LrInput& input)
        : m_input(input), m_grammar(input.grammar), m_nextKernels(m_grammar.symbols.size()),
          m_nextSymbols(1, m_grammar.symbols.size()), m_stateOfItem(m_grammar.items.size(), initialState) {}

    Automaton run() {
        m_kernels.intern(std::array{m_grammar.productions[acceptProduction].firstItem});
        uint32_t rowCount = 0;
        for (uint32_t number = 0; number < m_kernels.count(); ++number) {
            m_input.checkProgress(m_kernels.count(), m_automaton.allTransitions.size());
            const std::span<const ItemId> kernel = m_kernels[number];
            const StateId id = m_automaton.states.add(
                {.firstItem = static_cast<uint32_t>(m_automaton.kernelItems.size()),
                 .itemCount = static_cast<uint32_t>(kernel.size()),
                 .firstTransition = static_cast<uint32_t>(m_automaton.allTransitions.size()),
                 .firstReduction = static_cast<uint32_t>(m_automaton.allReductions.size()),
                 .firstRow = rowCount});
            m_automaton.kernelItems.insert(m_automaton.kernelItems.end(), kernel.begin(), kernel.end());
            close(id);
            addTransitions(m_automaton.states[id]);
            addReductions(id);
            rowCount += m_automaton.states[id].rowCount();
        }
        m_automaton.lookaheads = BitMatrix(rowCount, m_grammar.tokenCount);
        return std::move(m_automaton);
    }

private:
    void close(StateId id) {
        for (const ItemId item : m_automaton.kernel(id)) {
            visit(item);
        }
        while (!m_unexpanded.empty()) {
            const SymbolId symbol = m_unexpanded.back();
            m_unexpanded.pop_back();
            for (const ProductionId production : m_grammar.symbols[symbol].productions) {
                visit(m_grammar.productions[production].firstItem);
            }
        }
    }

    void visit(ItemId item) {
        const SymbolId next = m_grammar.items[item].next;
        if (next == noSymbol) {
            m_completeItems.push_back(item);
            return;
        }
        if (m_nextKernels[next].empty() && !m_grammar.isToken(next)) {
            m_unexpanded.push_back(next);
        }
        m_nextSymbols.set(0, indexOf(next));
        m_nextKernels[next].push_back(advanced(item));
    }

    void addTransitions(State& state) {
        m_nextSymbols[0].forEach([&](uint32_t index) {
            const auto symbol = idAt<SymbolId>(index);
            m_automaton.allTransitions.push_back({symbol, stateOf(m_nextKernels[symbol])});
            m_nextKernels[symbol].clear();
            ++(m_grammar.isToken(symbol) ? state.shiftCount : state.gotoCount);
        });
        m_nextSymbols.clear(0);
    }

    StateId stateOf(std::vector<ItemId>& kernel) {
        if (kernel.size() > 1) {
            std::ranges::sort(kernel);
            return idAt<StateId>(m_kernels.intern(kernel));
        }
        // Most transitions of a real grammar shift a keyword into a state of one item.
        StateId& known = m_stateOfItem[kernel[0]];
        if (known == initialState) {
            known = idAt<StateId>(m_kernels.intern(kernel));
        }
        return known;
    }

    void addReductions(StateId id) {
        State& state = m_automaton.states[id];
        std::ranges::sort(m_completeItems);
        for (const ItemId item : m_completeItems) {
            const ProductionId reduced = m_grammar.items[item].production;
            const Production& production = m_grammar.productions[reduced];
            m_automaton.allReductions.push_back(
                {reduced, production.length == 0 ? state.gotoRow(m_automaton.gotoIndex(id, production.left))
                                                 : state.kernelRow(m_automaton.kernelIndex(id, item))});
        }
        state.reductionCount = static_cast<uint32_t>(m_completeItems.size());
        m_completeItems.clear();
    }

    const LrInput& m_input;
    const LoweredGrammar& m_grammar;
    Automaton m_automaton;
    Interner<ItemId> m_kernels;
    IdVector<SymbolId, std::vector<ItemId>> m_nextKernels;
    BitMatrix m_nextSymbols;
    IdVector<ItemId, StateId> m_stateOfItem;
    std::vector<SymbolId> m_unexpanded;
    std::vector<ItemId> m_completeItems;
};

} // namespace

Automaton buildLr0(const LrInput& input) {
    return Lr0Builder(input).run();
}

} // namespace pw
