#include "base/interner.h"
#include "lr/lookahead_flow.h"
#include "lr/split_automaton.h"

namespace pw {

Automaton splitCanonically(const Automaton& lr0, const LrInput& input) {
    const LookaheadFlow flow = computeLookaheadFlow(lr0, input);
    RowFinder rows(lr0, input.grammar);
    SplitAutomaton split(lr0, input);
    BitMatrix scratch(1, input.grammar.tokenCount);
    // There are few distinct sets, so a state is its core followed by a set's number for each kernel item.
    Interner<uint64_t> sets;
    Interner<uint32_t> states;
    std::vector<uint32_t> key{indexOf(initialState), sets.intern(scratch[0].words())};
    states.intern(key);
    split.add(initialState);

    std::vector<uint32_t> setOfRow;
    for (uint32_t number = 0; number < states.count(); ++number) {
        const auto id = idAt<StateId>(number);
        const StateId core = split.coreOf(id);
        setOfRow.assign(states[number].begin() + 1, states[number].end());
        const auto ofKernel = [&](uint32_t item) { return Bits(sets[setOfRow[item]]); };
        while (setOfRow.size() < lr0.states[core].rowCount()) {
            flow.evaluate(lr0.states[core], static_cast<uint32_t>(setOfRow.size()), ofKernel, scratch, 0);
            setOfRow.push_back(sets.intern(scratch[0].words()));
        }
        rows.enter(core);
        for (size_t index = 0; const Transition& transition : lr0.transitions(core)) {
            key.assign(1, indexOf(transition.target));
            for (const ItemId item : lr0.kernel(transition.target)) {
                key.push_back(setOfRow[rows.sourceOf(item)]);
            }
            const uint32_t target = states.intern(key);
            if (target == split.stateCount()) {
                split.add(transition.target);
            }
            split.transitions(id)[index++].target = idAt<StateId>(target);
        }
    }
    return split.finish();
}

} // namespace pw
