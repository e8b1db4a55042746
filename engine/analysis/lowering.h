#pragma once

#include "analysis/lowered_grammar.h"

namespace pw {

/// Multiplies out options and groups, and makes hidden rules for repetitions and mid-rule actions.
LoweredGrammar lower(const Grammar& grammar, RuleId start);

} // namespace pw
