#pragma once

#include "base/cancellation.h"
#include "grammar/grammar.h"

namespace pw {

/// The lexer of a grammar that has none: tokens stand for their spellings, and other blanks are skipped.
LexerSpec spellingLexer(const Grammar& grammar);

/// Throws `Refusal` if that lexer is past the limits. Its automaton is built only with the tables, when it is
/// too late to refuse the grammar.
void checkSpellingLexerSize(const Grammar& grammar, const Cancellation& cancellation);

} // namespace pw
