#pragma once

#include "grammar/grammar.h"

namespace pw {

/// A short name for one or more of an element: `expr+`, `(a | b)+` or `list1(expr, ',')`.
std::string repetitionText(const Grammar& grammar, const Element& element);

} // namespace pw
