#pragma once

#include "explain/explanation.h"

namespace pw {

/// Conflicts of one kind go together if they are about the end of the same production, the same production
/// puts their tokens next, or they are all between the operators of one rule. The groups have no fixes yet.
std::vector<ConflictGroup> groupConflicts(const LrAnalysis& lr,
                                          const std::vector<ExplainedConflict>& conflicts);

} // namespace pw
