#pragma once

#include "run/parser.h"
#include "text/landmarks.h"

#include <map>

namespace pw {

struct Grammar;

/// What a lexer gave that no rule can take: Bison's `YYUNDEF`.
inline constexpr TokenId invalidToken{UINT32_MAX};

/// Where the tokens of a written list or a log come from. Spans index that list or log.
struct ListOrigins {
    struct Origin {
        Span named;
        bool hasText;
        /// In the input that was lexed. Empty if the list does not say.
        std::string place;
    };

    std::vector<Origin> tokens;
    Span end;
    /// The log stops before its parser has read the end of the input.
    bool isCutShort = false;
    /// Their spans index the tokens' texts.
    Diagnostics warnings;
};

/// An input that comes already cut into tokens.
struct TokenList {
    /// The tokens' texts, between blanks.
    std::string text;
    std::vector<Lexeme> tokens;
    /// Where the list says that each token stood; or if it gives no line, where the list itself names it.
    Landmarks landmarks;
    /// The first fault of the list, with a span in the list.
    std::optional<Diagnostic> fault;
    /// Absent for JSON.
    std::optional<ListOrigins> origins;

    /// Returns where its text begins.
    uint32_t append(TokenId token, std::string_view tokenText);
    /// Where the list names the tokens in a span of their texts. It must have origins.
    Span originOf(Span span) const;
    /// Words a run's errors for tokens that have no text or place, and adds the list's own warnings.
    void explain(Run& run, const Grammar& grammar) const;
};

using Terminals = std::map<std::string_view, TokenId>;

/// What a list may call the grammar's tokens: their names, aliases and spellings.
Terminals terminalsOf(const Grammar& grammar);

/// Reads Hermes's JSON. `resource` serves for tokens that name none.
TokenList readTokenList(std::string_view json, const Grammar& grammar, std::string_view resource);

/// Whether a text looks like the trace that a Bison parser prints under `yydebug`.
bool isDebugLog(std::string_view text);
/// Reads such a log, Hermes's JSON, or tokens that are written out by name, whichever the text is.
TokenList readAnyTokenList(std::string_view text, const Grammar& grammar, std::string_view resource);

/// As a lexer's run that gives these tokens, but for the invalid ones.
Run runOfTokens(std::vector<Lexeme> tokens);

} // namespace pw
