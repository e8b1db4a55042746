#pragma once

#include "grammar/lexer_spec.h"
#include "readers/lig/token_picker.h"

namespace pw::lig {

/// Reads what is between the braces of `%lexer`.
LexerSpec readLexer(Text block, TokenPicker& picker);

} // namespace pw::lig
