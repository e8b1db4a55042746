#pragma once

#include "readers/hermes/hermes_macros.h"

namespace pw::hermes {

/// The sequence's elements, with the shape that its transform says. An empty one gives null.
/// If the first element stands for an operand that was written as `head`, the attributes of a node count each
/// of that one's items.
Alternative alternativeOf(const Sequence& sequence, Macros& macros, Reporter& reporter,
                          const Sequence* head = nullptr);

} // namespace pw::hermes
