#pragma once

#include "topdown/element_sets.h"
#include "topdown/program.h"

namespace pw {

/// Compiles the rules that whitespace needs, and with `parsesInput` those of the start rules. The decisions
/// have no switches yet. No rule may be left-recursive, except as a Pratt expression.
Program layOutProgram(const Grammar& grammar, const ElementSets& sets, bool parsesInput);

} // namespace pw
