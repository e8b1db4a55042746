#pragma once

#include "lexer/dfa.h"

namespace pw {

/// Merges the states, and then the byte classes, that no text tells apart.
Dfa minimize(Dfa dfa);

} // namespace pw
