#pragma once

#include "tables/tables.h"

namespace pw {

struct LrAnalysis;

/// Fills `lrStates`, `lrCells` and `productions`, but for the shapes.
void addLrTables(const LrAnalysis& lr, const Cancellation& cancellation, TableArrays& arrays);

} // namespace pw
