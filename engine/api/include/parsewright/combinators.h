// Puts a grammar together in C++. Each piece stands for its like in a .pwg file. See docs/library.md.
#pragma once

#include "parsewright/grammar.h"

namespace parsewright {

/// A part of a rule.
class Piece {
public:
    /// Names its value for `builds` and `gives`.
    Piece as(std::string_view label) const;
    /// Makes it give a node whose children are the values with these labels.
    Piece builds(std::string_view key, const std::vector<std::string>& labels = {}) const;
    /// Makes it give the value with this label.
    Piece gives(std::string_view label) const;

    Piece optional() const { return repeated('?'); }
    Piece zeroOrMore() const { return repeated('*'); }
    Piece oneOrMore() const { return repeated('+'); }
    /// Any number, with the separator between them.
    Piece separatedBy(const Piece& separator) const;

    friend Piece operator>>(const Piece& first, const Piece& second);
    friend Piece operator|(const Piece& first, const Piece& second);

private:
    friend class Builder;
    friend Piece literal(std::string_view text);
    friend Piece symbol(std::string_view name);
    friend Piece nothing();

    /// From the tightest.
    enum class Binding : uint8_t { Atom, Repeat, Sequence, Choice };

    Piece(std::string text, Binding binding);
    std::string within(Binding loosest) const;
    Piece repeated(char mark) const;

    std::string m_text;
    Binding m_binding;
};

Piece literal(std::string_view text);
/// A rule or a token, which may be defined later.
Piece symbol(std::string_view name);
Piece nothing();

enum class Associativity : uint8_t { Left, Right, None };

class Builder {
public:
    /// A pattern is in Perl's syntax. Returns the symbol.
    Piece token(std::string_view name, std::string_view pattern);
    void skip(std::string_view pattern);
    /// Each call binds tighter than those before.
    void precedence(Associativity associativity, const std::vector<Piece>& tokens);
    /// The first is the start rule. Returns the symbol.
    Piece rule(std::string_view name, const Piece& body);

    /// The grammar as a .pwg file, which the workbench opens. Problems are placed in it.
    std::string text() const { return m_declarations + m_rules; }
    /// Throws `GrammarError`.
    Grammar build() const { return Grammar::fromText(text()); }

private:
    std::string m_declarations;
    std::string m_rules;
};

} // namespace parsewright
