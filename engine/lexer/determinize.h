#pragma once

#include "base/cancellation.h"
#include "grammar/lexer_spec.h"
#include "lexer/dfa.h"

namespace pw {

/// The lexer's minimal automaton. Throws `Refusal` or `Cancelled`.
Dfa buildDfa(const LexerSpec& lexer, const Cancellation& cancellation);

} // namespace pw
