#pragma once

#include "topdown/element_sets.h"
#include "topdown/program.h"

namespace pw {

/// Fills in a program's switches, trials, token sets and conflicts.
void predict(Program& program, const ElementSets& sets, const Method& method, TokenSets& tokenSets,
             const Cancellation& cancellation);

} // namespace pw
