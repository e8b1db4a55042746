#pragma once

#include "analysis/lowered_grammar.h"
#include "base/bit_matrix.h"

namespace pw {

inline constexpr StateId initialState{0};

struct Transition {
    SymbolId symbol;
    StateId target;
};

struct Reduction {
    ProductionId production;
    /// In `Automaton::lookaheads`.
    uint32_t row;
};

/// A state's lists are ranges of the automaton's arrays.
struct State {
    uint32_t firstItem = 0;
    uint32_t itemCount = 0;
    uint32_t firstTransition = 0;
    uint32_t shiftCount = 0;
    uint32_t gotoCount = 0;
    uint32_t firstReduction = 0;
    uint32_t reductionCount = 0;
    /// Its rows of `Automaton::lookaheads`: one for each kernel item, then one for each goto.
    uint32_t firstRow = 0;

    uint32_t kernelRow(uint32_t item) const { return firstRow + item; }
    uint32_t gotoRow(uint32_t index) const { return firstRow + itemCount + index; }
    uint32_t rowCount() const { return itemCount + gotoCount; }
};

struct ItemWithLookahead {
    ItemId item;
    /// Tokens.
    Bits lookahead;
    bool isKernel;
};

/// What every LR construction gives. Its conflicts are not resolved: see `Resolution`.
struct Automaton {
    IdVector<StateId, State> states;
    std::vector<ItemId> kernelItems;
    std::vector<Transition> allTransitions;
    std::vector<Reduction> allReductions;
    /// Sets of tokens. A goto's row is the lookahead of all items that its nonterminal adds to the closure.
    BitMatrix lookaheads;
    /// Whether a state may reduce on a token that is in none of its lookaheads.
    bool reducesByDefault = true;

    /// Sorted.
    std::span<const ItemId> kernel(StateId id) const {
        return {kernelItems.data() + states[id].firstItem, states[id].itemCount};
    }
    /// Sorted by symbol, so shifts come before gotos.
    std::span<const Transition> transitions(StateId id) const {
        const State& state = states[id];
        return {allTransitions.data() + state.firstTransition, state.shiftCount + state.gotoCount};
    }
    std::span<const Transition> shifts(StateId id) const {
        return transitions(id).first(states[id].shiftCount);
    }
    std::span<const Transition> gotos(StateId id) const { return transitions(id).last(states[id].gotoCount); }
    /// Sorted by production.
    std::span<const Reduction> reductions(StateId id) const {
        return {allReductions.data() + states[id].firstReduction, states[id].reductionCount};
    }

    /// Whether the parser reads a token there. One with an empty reduction has a goto, so it does, and the
    /// empty node stands at that token.
    bool needsToken(StateId id) const {
        return !reducesByDefault || states[id].reductionCount != 1 || !transitions(id).empty();
    }

    /// The position of an item in a state's kernel, which must hold it.
    uint32_t kernelIndex(StateId id, ItemId item) const;
    /// The position of a nonterminal among a state's gotos, which must hold it.
    uint32_t gotoIndex(StateId id, SymbolId nonterminal) const;
    /// The row whose lookahead goes to `item`, which is in the kernel of one of the state's successors.
    uint32_t rowBefore(StateId id, ItemId item, const LoweredGrammar& grammar) const;
    std::optional<StateId> target(StateId id, SymbolId symbol) const;
    /// The kernel, then the rest of the closure.
    std::vector<ItemWithLookahead> closure(StateId id, const LoweredGrammar& grammar) const;

    /// Puts all states in this order, and gives the new number of each.
    IdVector<StateId, StateId> renumber(const std::vector<StateId>& order);
};

} // namespace pw
