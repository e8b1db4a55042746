#pragma once

#include "readers/hermes/hermes_symbols.h"
#include "readers/hermes/hermes_syntax.h"

namespace pw::hermes {

/// Gives the grammar its rules and its start.
void addRules(std::vector<Definition> definitions, Symbols& symbols, Dialect& dialect, Reporter& reporter);

} // namespace pw::hermes
