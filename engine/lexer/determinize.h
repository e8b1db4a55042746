#pragma once

#include "base/cancellation.h"
#include "grammar/lexer_spec.h"
#include "lexer/dfa.h"

// Both throw `Refusal` or `Cancelled`.
namespace pw {

/// The lexer's minimal automaton.
Dfa buildDfa(const LexerSpec& lexer, const Cancellation& cancellation);

/// The minimal automaton of a pattern of the kind Difference. Its start state may accept.
Dfa buildDifference(const Patterns& patterns, PatternId difference, Span span,
                    const Cancellation& cancellation);

} // namespace pw
