#pragma once

#include "analysis/symbol_sets.h"
#include "diagnostics/diagnostic.h"

namespace pw {

void reportUndefinedSymbols(const Grammar& grammar, Diagnostics& diagnostics);

/// Unused and unproductive symbols. An unproductive start rule is an error.
void reportUselessSymbols(const Grammar& grammar, const LoweredGrammar& lowered, Diagnostics& diagnostics);

void reportSelfDerivation(const LoweredGrammar& grammar, const SymbolSets& sets, Diagnostics& diagnostics);

} // namespace pw
