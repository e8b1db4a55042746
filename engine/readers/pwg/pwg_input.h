#pragma once

#include "readers/common/lexemes.h"

namespace pw::pwg {

enum class Kind : uint8_t {
    Name,
    Directive,
    Number,
    Literal,
    /// With its slashes, but without its flags.
    Regex,
    Colon,
    Semicolon,
    Bar,
    Comma,
    Equals,
    Question,
    Star,
    Plus,
    Arrow,
    Ellipsis,
    OpenParenthesis,
    CloseParenthesis,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Invalid,
    End,
};

/// The lexemes of a .pwg file.
class Input : public Lexemes<Kind> {
public:
    Input(Cursor file, Reporter& reporter);

    bool atRuleStart() const { return at(Kind::Name) && at(Kind::Colon, 1); }
    bool atDirective(std::string_view name) const { return at(Kind::Directive) && text(peek()) == name; }
    /// At a name that can belong to the directive before it. One in the first column begins a rule.
    bool atArgumentName() const { return at(Kind::Name) && !atRuleStart() && !atFirstColumn(); }
};

/// The text of a literal, with its escapes resolved. Absent if it has a fault, which is reported.
std::optional<std::string> literalText(Cursor literal, Reporter& reporter);

} // namespace pw::pwg
