#pragma once

#include "tables/tables.h"

namespace pw {

class Comb;
struct LrAnalysis;

/// Fills `lrStates`, and adds to `productions` all but the shapes. The states' rows are still the comb's
/// numbers.
void addLrTables(const Compilation& compilation, const Cancellation& cancellation, Comb& comb,
                 TableArrays& arrays);
/// Once the comb is packed.
void placeLrRows(const Compilation& compilation, const Comb& comb, TableArrays& arrays);

/// Without conflicts or `error` rules, GLR is plain LR.
bool forks(const Compilation& compilation);
/// The first action that forks or looks at another token, or UINT32_MAX if none does.
uint32_t firstPeekAction(const Compilation& compilation);

/// 0 if no rule recovers from errors.
uint32_t errorTokenOf(const Compilation& compilation);

} // namespace pw
