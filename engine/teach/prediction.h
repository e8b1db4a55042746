#pragma once

#include "analysis/symbol_sets.h"

namespace pw {

/// Whether what follows an item's dot can begin with the token.
bool beginsRest(const LoweredGrammar& grammar, const SymbolSets& sets, ItemId item, SymbolId token);

/// Whether the LL(1) table has the production under the token.
bool isPredicted(const LoweredGrammar& grammar, const SymbolSets& sets, ProductionId production,
                 SymbolId token);

/// A rule's row of the LL(1) table: for each token's number, the productions in its cell.
std::vector<std::vector<ProductionId>> predictionsOf(const LoweredGrammar& grammar, const SymbolSets& sets,
                                                     SymbolId rule);

} // namespace pw
