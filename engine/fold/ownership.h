#pragma once

#include "fold/program.h"

namespace pw::fold {

/// Makes retains and releases explicit, so that a register owns its value from its making to its last use.
/// Drops what cannot be reached, and jumps to jumps.
void settleOwnership(Function& function);

} // namespace pw::fold
