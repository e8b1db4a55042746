#pragma once

#include "run/parser.h"
#include "text/landmarks.h"

namespace pw {

struct Grammar;

/// An input that comes already cut into tokens.
struct TokenList {
    /// The tokens' texts, between blanks.
    std::string text;
    std::vector<Lexeme> tokens;
    /// Where the list says that each token stood.
    Landmarks landmarks;
    /// The first fault of the list, with a span in its JSON.
    std::optional<Diagnostic> fault;
};

/// Reads Hermes's JSON. A terminal is the name, the alias or a spelling of one of the grammar's tokens.
/// `resource` serves for tokens that name none.
TokenList readTokenList(std::string_view json, const Grammar& grammar, std::string_view resource);

} // namespace pw
