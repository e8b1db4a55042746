#pragma once

#include "grammar/grammar.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"
#include "readers/common/token_codes.h"

namespace pw {

/// Also fills `codes`, for the grammar's lexer.
Grammar readYacc(Cursor file, TokenCodes& codes, Reporter& reporter);

} // namespace pw
