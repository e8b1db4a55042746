#pragma once

#include "readers/tmeta/blitz_lexemes.h"
#include "readers/tmeta/token_types.h"

namespace pw::tmeta {

/// Just after the brace of `Field grammar:TMap {`. Adds the rules, and sets the start.
void readRules(BlitzInput& input, bool allowsLongFilters, TokenTypes& tokens, Grammar& grammar,
               Reporter& reporter);

} // namespace pw::tmeta
