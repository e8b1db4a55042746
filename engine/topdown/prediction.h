#pragma once

#include "topdown/element_sets.h"
#include "topdown/program.h"

namespace pw {

/// Fills in a program's switches, trials, token sets and conflicts.
void predict(Program& program, const ElementSets& sets, const Method& method, TokenSets& tokenSets,
             const Cancellation& cancellation);

/// Makes a predicted program fail where it would take an empty branch on a token that cannot follow. It must
/// look at one token, and not backtrack.
void refuseEmptyCells(Program& program, const ElementSets& sets);

} // namespace pw
