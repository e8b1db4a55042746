#pragma once

#include "grammar/grammar.h"

namespace pw::hermes {

/// Says which of the `written` rules give a childless node where they match nothing: all that can, or in the
/// old dialect those with a `:_empty` of their own. Removes such an alternative where another can be empty
/// too, as in `list(:a) | :_empty`, which to Hermes is no conflict.
void settleEmptyRules(Grammar& grammar, const std::vector<RuleId>& written, bool isOld);

} // namespace pw::hermes
