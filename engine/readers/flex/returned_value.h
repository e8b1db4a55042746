#pragma once

#include "grammar/grammar.h"
#include "readers/common/token_codes.h"
#include "readers/flex/code_view.h"

#include <set>

namespace pw::flex {

/// What an action gives the parser.
struct Result {
    enum class Kind : uint8_t {
        Nothing,
        Token,
        /// The token that is the first byte of the match.
        FirstByte,
        Error,
    };

    Kind kind = Kind::Nothing;
    TokenId token{};
    bool operator==(const Result&) const = default;
};

/// Reads the expression after a `return` as a token of the grammar.
class ReturnedValues {
public:
    ReturnedValues(const Grammar& grammar, const TokenCodes& codes);

    std::optional<Result> read(CodeView expression) const;
    std::optional<Result> readName(std::string_view name) const;
    /// The names that host code has for the tokens.
    std::set<std::string_view> names() const;

private:
    std::optional<Result> readConstant(const HostLexeme& constant) const;

    const TokenCodes& m_codes;
    std::map<std::string, Result, std::less<>> m_byName;
};

} // namespace pw::flex
