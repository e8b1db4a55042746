#pragma once

#include "analysis/symbol_sets.h"
#include "lookahead/token_sets.h"

namespace pw {

/// The grammar's contextual lexer, with a mode for each token set. Its rules are the grammar's, then those
/// that skip whitespace.
LexerSpec lexerOverSets(const Grammar& grammar, const LoweredGrammar& lowered, const SymbolSets& sets,
                        const TokenSets& tokenSets);

/// Whether some whitespace is more than one token, so that the top-down machine has to skip it.
bool whitespaceNeedsParser(const Grammar& grammar);

} // namespace pw
