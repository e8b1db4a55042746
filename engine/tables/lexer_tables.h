#pragma once

#include "grammar/lexer_spec.h"
#include "lexer/dfa.h"
#include "tables/tables.h"

namespace pw {

void addLexerTables(const LexerSpec& lexer, const Dfa& dfa, TableArrays& arrays);

} // namespace pw
