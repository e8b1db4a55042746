#pragma once

#include "tables/tables.h"

namespace pw {

class Comb;
struct Program;

/// Fills `code`, with the comb's numbers for its rows.
void addCode(const Program& program, Comb& comb, TableArrays& arrays);
/// Once the comb is packed.
void placeCodeRows(const Comb& comb, TableArrays& arrays);

/// The offset in `code` at which running an instruction really starts.
uint32_t addressOf(const Program& program, uint32_t instruction);

} // namespace pw
