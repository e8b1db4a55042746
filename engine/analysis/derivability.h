#pragma once

#include "analysis/lowered_grammar.h"

namespace pw {

/// The symbols that can derive the empty string.
IdVector<SymbolId, bool> findNullable(const LoweredGrammar& grammar);

/// Fills in each symbol's `productions`, and every `isUseful`.
void findUsefulParts(LoweredGrammar& grammar);

/// The symbols that the rules of the roots lead to, whether or not they can derive anything.
std::vector<bool> findMentioned(const LoweredGrammar& grammar, std::vector<uint32_t> roots);

} // namespace pw
