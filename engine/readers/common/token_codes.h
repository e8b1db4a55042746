#pragma once

#include "base/ids.h"

#include <map>
#include <string>

namespace pw {

/// How a lexer's host code refers to a grammar's tokens, beyond their names.
struct TokenCodes {
    /// Bison's `api.token.prefix`.
    std::string tokenPrefix;
    /// What Bison's `api.prefix` makes of the YY in YYEOF.
    std::string apiPrefix = "YY";
    /// Characters, and the numbers that declarations give.
    std::map<uint32_t, TokenId> byNumber;
};

} // namespace pw
