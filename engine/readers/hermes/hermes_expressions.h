#pragma once

#include "readers/hermes/hermes_macros.h"

#include <span>

namespace pw::hermes {

/// Gives each expression parser's rule its alternatives, left-recursive ones for its operators, and gives
/// those operators their precedence.
void addExpressionParsers(std::span<const Definition> parsers, Symbols& symbols, Macros& macros,
                          Reporter& reporter);

} // namespace pw::hermes
