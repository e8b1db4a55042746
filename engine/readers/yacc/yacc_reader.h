#pragma once

#include "grammar/grammar.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"
#include "readers/common/token_codes.h"

namespace pw {

namespace yacc {
struct HostParts;
}

/// Also fills `codes`, for the grammar's lexer, and `host` if it is given.
Grammar readYacc(Cursor file, TokenCodes& codes, Reporter& reporter, yacc::HostParts* host = nullptr);

} // namespace pw
