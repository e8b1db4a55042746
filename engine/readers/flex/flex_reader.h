#pragma once

#include "grammar/grammar.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"
#include "readers/common/token_codes.h"

namespace pw {

/// Reads a Flex file as the lexer of `grammar`.
LexerSpec readFlex(Cursor file, const Grammar& grammar, const TokenCodes& codes, Reporter& reporter);

} // namespace pw
