#pragma once

#include "base/ids.h"
#include "base/span.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>

namespace pw::yacc {

struct Directive {
    /// In today's spelling. `%{` is a prologue, `%?` a predicate, and `%start` a second start symbol.
    std::string name;
    Span span;
    /// The variable of `%define`, or the name after `%code` or `%union`.
    std::string word;
    /// With its braces or quotes. Empty if there is none.
    Span value;
};

/// An entry in the list of a declaration: a symbol, or in `%destructor` and `%printer` a tag.
struct Listed {
    /// An index in `HostParts::symbols`.
    std::optional<uint32_t> symbol;
    /// With its brackets.
    Span tag;
};

/// `%destructor` or `%printer`.
struct SymbolCode {
    std::string directive;
    Span code;
    std::vector<Listed> subjects;
};

/// What a Yacc file says about the code to be written from it, which the `Grammar` leaves out.
struct HostParts {
    /// In the order of the file.
    std::vector<Directive> directives;
    /// What each name of the file has turned out to be.
    std::vector<std::variant<TokenId, RuleId>> symbols;
    std::vector<Listed> typedSymbols;
    std::vector<SymbolCode> symbolCodes;
    /// By where the action begins.
    std::map<uint32_t, Span> actionTags;
    /// The name in brackets after a rule's own, by where the alternative begins.
    std::map<uint32_t, std::string> resultLabels;
    /// Those written as `_("text")`, with their quotes.
    std::set<std::string> translatedAliases;
    Span epilogue;
};

} // namespace pw::yacc
