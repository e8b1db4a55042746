#pragma once

#include "base/cancellation.h"
#include "explain/stack_tops.h"

#include <functional>

namespace pw {

struct Continuation {
    Derivation moves;
    /// How many of them it takes to finish the smallest tree that shows what the conflict is about.
    size_t essential;
};

/// One stack, and for each action a way on from it over the same symbols.
struct Skeletons {
    /// From the bottom up.
    std::vector<SymbolId> stack;
    /// Each begins with its action, shifts the token before any other, and leaves the same stack.
    std::vector<Continuation> continuations;
};

struct SkeletonQuery {
    /// Has the state on top.
    StackTop stack;
    StateId state;
    SymbolId token;
    /// With one, the search finds a reading; with two, an ambiguity.
    std::vector<Action> actions;
    bool avoidsRemovedShifts;
    /// Roughly, in steps of the search.
    uint64_t budget;
};

/// Offers what it finds, shortest first, until `accept` returns true.
void searchSkeletons(const ShortestWays& ways, const Predecessors& predecessors, const SkeletonQuery& query,
                     const std::function<bool(const Skeletons&)>& accept, const Cancellation& cancellation);

} // namespace pw
