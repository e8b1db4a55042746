#pragma once

#include "diagnostics/diagnostic.h"

#include <string>
#include <vector>

namespace pw {

class Sources;
enum class Format : uint8_t;
struct Grammar;

/// A place where a token or a rule is written: in a rule, a declaration, the lexer or host code.
struct Mention {
    /// For formats in which a token and a rule may have the same name.
    enum class Kind : uint8_t { Either, Token, Rule };

    std::string name;
    /// It may hold more than the name, such as a sigil or a prefix.
    Span span;
    Kind kind = Kind::Either;
};

using Mentions = std::vector<Mention>;

/// As the other `readGrammar`, and lists mentions, in any order and perhaps twice. One may name no symbol.
Grammar readGrammar(Format format, const Sources& sources, Diagnostics& diagnostics, Mentions* mentions);

} // namespace pw
