#pragma once

#include "teach/text_table.h"

namespace pw {

class Cancellation;
struct TableExcerpt;

/// Of a table that is copied, or goes into a report.
inline constexpr size_t mostTableCells = 1'000'000;

TextTable textTableOf(const TableExcerpt& excerpt, const Cancellation& cancellation);

// The compilation must have something to run.

/// ACTION and GOTO; a textbook grammar's LL(1) table; or else what each decision predicts.
TextTable machineTextTable(const Compilation& compilation);
/// About how many cells that has, without making it.
size_t machineTableCells(const Compilation& compilation);

} // namespace pw
