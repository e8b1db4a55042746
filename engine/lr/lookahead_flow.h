#pragma once

#include "lr/construction.h"

namespace pw {

/// Along a transition, a kernel item takes its lookahead from one row of the state that is left: that of the
/// same item with its dot one symbol back. This finds that row in constant time.
class RowFinder {
public:
    RowFinder(const Automaton& automaton, const LoweredGrammar& grammar);

    void enter(StateId state);
    /// Counted from the first row of the state last entered. The item is in the kernel of a successor.
    uint32_t sourceOf(ItemId item) const { return m_rows[m_slots[item]]; }

private:
    const Automaton& m_automaton;
    /// A slot for each symbol, then one for each item.
    IdVector<ItemId, uint32_t> m_slots;
    std::vector<uint32_t> m_rows;
    uint32_t m_symbolCount;
};

/// How the lookahead of each goto row depends on its state's kernel. Both have the automaton's rows.
struct LookaheadFlow {
    /// The tokens that it holds whatever the kernel's lookaheads are.
    BitMatrix always;
    /// The positions of the kernel items whose lookaheads it holds too.
    BitMatrix kernelItems;

    /// Sets a row of `target` to the lookahead of a state's row number `source`, given those of its kernel.
    template <class KernelLookahead>
    void evaluate(const State& state, uint32_t source, const KernelLookahead& ofKernel, BitMatrix& target,
                  size_t row) const {
        if (source < state.itemCount) {
            target.assign(row, ofKernel(source));
            return;
        }
        target.assign(row, always[state.firstRow + source]);
        kernelItems[state.firstRow + source].forEach(
            [&](uint32_t item) { target.unite(row, ofKernel(item)); });
    }
};

LookaheadFlow computeLookaheadFlow(const Automaton& automaton, const LrInput& input);

} // namespace pw
