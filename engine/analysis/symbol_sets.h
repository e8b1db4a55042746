#pragma once

#include "analysis/lowered_grammar.h"
#include "base/bit_matrix.h"

namespace pw {

/// Nullable, FIRST and FOLLOW. The matrices hold tokens, in a row for each symbol.
struct SymbolSets {
    IdVector<SymbolId, bool> nullable;
    BitMatrix first;
    BitMatrix follow;
    /// For each item, whether everything after its dot can be empty.
    IdVector<ItemId, bool> restIsNullable;
    /// Whether the sets have the grammar's `gapBit` too.
    bool marksGaps = false;

    /// Adds FIRST of everything after an item's dot to a row of `sets`.
    void addFirstOfRest(const LoweredGrammar& grammar, ItemId item, BitMatrix& sets, size_t row) const;
};

SymbolSets computeSymbolSets(const LoweredGrammar& grammar, bool marksGaps = false);

} // namespace pw
