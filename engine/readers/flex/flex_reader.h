#pragma once

#include "grammar/grammar.h"
#include "readers/common/reporter.h"
#include "readers/common/token_codes.h"
#include "text/sources.h"

namespace pw {

/// Reads file 1, a Flex file, as the lexer of `grammar`. File 2, if there is one, holds its answers.
LexerSpec readFlex(const Sources& sources, const Grammar& grammar, const TokenCodes& codes,
                   Reporter& reporter);

} // namespace pw
