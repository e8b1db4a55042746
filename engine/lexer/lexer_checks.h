#pragma once

#include "analysis/lowered_grammar.h"
#include "diagnostics/diagnostic.h"
#include "lexer/dfa.h"

namespace pw {

class Sources;

/// Lexer rules that never win or can match the empty string, and tokens in use that no rule gives.
void reportLexerProblems(const Grammar& grammar, const LexerSpec& lexer, const LoweredGrammar& lowered,
                         const Dfa& dfa, const Sources& sources, Diagnostics& diagnostics);

} // namespace pw
