#pragma once

#include "readers/hermes/hermes_input.h"
#include "readers/hermes/hermes_symbols.h"

namespace pw::hermes {

/// Just after `lexer`. Gives the grammar its lexer, unless that has no rules. Throws `ReadingFault`.
void readLexer(Input& input, Symbols& symbols, Dialect& dialect, Reporter& reporter);

} // namespace pw::hermes
