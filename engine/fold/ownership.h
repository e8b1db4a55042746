#pragma once

#include "fold/program.h"

namespace pw::fold {

/// Makes retains and releases explicit, so that a register owns its value from its making to its last use.
/// Drops what cannot be reached, and jumps to jumps. Spends a unit of `work` for each value that is held at
/// each instruction, and gives up once that is below zero.
void settleOwnership(Function& function, int64_t& work);

} // namespace pw::fold
