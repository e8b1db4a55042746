#pragma once

#include "readers/tmeta/lexer_table.h"
#include "readers/tmeta/token_types.h"

namespace pw::tmeta {

/// A table in which some rule has a mode lexes as TMeta did in 2014, the last engine to heed modes. Any other
/// lexes as in 2015, with start classes.
bool usesModes(const std::vector<TableRule>& table);

LexerSpec makeLexer(std::vector<TableRule> table, bool isCaseSensitive, TokenTypes& tokens,
                    Reporter& reporter);

} // namespace pw::tmeta
