#pragma once

#include "readers/hermes/hermes_macros.h"

namespace pw::hermes {

/// The sequence's elements, with the shape that its transform says. An empty one gives null.
/// If the first element stands for an operand that was written as several items, `operandSize` is their
/// number, and the attributes of a node count each of them.
Alternative alternativeOf(const Sequence& sequence, Macros& macros, Reporter& reporter,
                          uint32_t operandSize = 1);

} // namespace pw::hermes
