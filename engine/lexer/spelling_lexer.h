#pragma once

#include "grammar/grammar.h"

namespace pw {

/// The lexer of a grammar that has none: tokens stand for their spellings, and other blanks are skipped.
LexerSpec spellingLexer(const Grammar& grammar);

} // namespace pw
