#pragma once

#include "lexer/dfa.h"
#include "lexer/pattern_program.h"
#include "tables/tables.h"

namespace pw {

/// Adds what runtime/listing.h needs. The lexer's other tables must be there.
void addListingTables(const LexerSpec& lexer, const Dfa& dfa, const PatternProgram& program,
                      TableArrays& arrays);

} // namespace pw
