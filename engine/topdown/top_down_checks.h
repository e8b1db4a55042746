#pragma once

#include "diagnostics/diagnostic.h"
#include "topdown/element_sets.h"
#include "topdown/program.h"

namespace pw {

/// Among the rules that `roots` lead to. Returns whether there is any.
bool reportLeftRecursion(const Grammar& grammar, const ElementSets& sets, const std::vector<RuleId>& roots,
                         Diagnostics& diagnostics);

void reportEmptyRepetitions(const Grammar& grammar, const Program& program, Diagnostics& diagnostics);

void reportLlConflicts(const Grammar& grammar, const ElementSets& sets, const Program& program,
                       Diagnostics& diagnostics);

} // namespace pw
