#pragma once

#include "readers/common/lexemes.h"

namespace pw::yacc {

enum class Kind : uint8_t {
    Name,
    Directive,
    Number,
    Character,
    String,
    /// `_("text")`
    TranslatedString,
    /// `<type>`
    Tag,
    /// `[name]`
    Label,
    /// In braces, as an action or a `%?` predicate is.
    Code,
    /// Between `%{` and `%}`.
    Prologue,
    /// The first `%%`. The second ends the input.
    Separator,
    Colon,
    Semicolon,
    Bar,
    Equals,
    Invalid,
    End,
};

/// The lexemes of a Yacc file, up to its epilogue.
class Input : public Lexemes<Kind> {
public:
    Input(Cursor file, Reporter& reporter);

    bool atRuleStart() const { return at(Kind::Name) && at(Kind::Colon, at(Kind::Label, 1) ? 2 : 1); }
    bool atName() const { return at(Kind::Name) && !atRuleStart(); }
    bool atSymbol() const { return atName() || at(Kind::Character) || at(Kind::String); }
    /// The next directive in today's spelling, or nothing if something else comes next.
    std::string directive() const;
};

} // namespace pw::yacc
