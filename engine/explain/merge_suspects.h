#pragma once

#include "base/cancellation.h"
#include "explain/stack_tops.h"

namespace pw {

/// A stack on which precedence takes a shift away for a reduction that the token cannot follow.
struct Suspect {
    StackTop stack;
    StateId state;
    SymbolId token;
    ProductionId production;
};

/// Walks back from each reduction that precedence favours. Most grammars have no suspect.
std::vector<Suspect> findSuspects(const LrAnalysis& lr, const Predecessors& predecessors,
                                  const Cancellation& cancellation);

} // namespace pw
