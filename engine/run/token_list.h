#pragma once

#include "run/parser.h"
#include "text/landmarks.h"

#include <map>

namespace pw {

struct Grammar;

/// An input that comes already cut into tokens.
struct TokenList {
    /// The tokens' texts, between blanks.
    std::string text;
    std::vector<Lexeme> tokens;
    /// Where the list says that each token stood; or if it gives no line, where the list itself names it.
    Landmarks landmarks;
    /// The first fault of the list, with a span in its JSON.
    std::optional<Diagnostic> fault;
};

using Terminals = std::map<std::string_view, TokenId>;

/// What a list may call the grammar's tokens: their names, aliases and spellings.
Terminals terminalsOf(const Grammar& grammar);

/// Reads Hermes's JSON. `resource` serves for tokens that name none.
TokenList readTokenList(std::string_view json, const Grammar& grammar, std::string_view resource);

} // namespace pw
