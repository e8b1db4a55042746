#pragma once

#include "run/token_list.h"

namespace pw {

/// What the readers of written lists and of logs share: the names of tokens, and the list so far.
class ListBuilder {
public:
    /// Where a lexer said that a token stood.
    struct Place {
        /// As it is written.
        std::string_view text;
        std::string_view resource;
        uint32_t line = 0;
        uint32_t column = 1;
    };

    /// Where an alias without its quotes reads like another token's name, a log means the alias.
    ListBuilder(std::string_view source, const Grammar& grammar, std::string_view resource,
                bool prefersAliases);

    /// It may be `endOfInput` or `invalidToken`.
    std::optional<TokenId> find(std::string_view name) const;
    size_t longestName() const { return m_longestName; }

    /// Without a text, a token shows as its spelling or its name. `named` is where the source names it.
    void add(TokenId token, Span named, std::string_view text, const Place& place);
    void failAtName(Span name, const Problem& problem);
    TokenList& list() { return m_list; }

private:
    std::string_view m_source;
    const Grammar& m_grammar;
    std::string_view m_resource;
    Terminals m_names;
    size_t m_longestName = 0;
    pw_landmark m_inSource{.line = 1, .column = 1};
    TokenList m_list;
};

/// Suggests the closest name.
Diagnostic unknownToken(const Problem& problem, std::string_view name, Span span, const Terminals& terminals);

TokenList readWrittenList(std::string_view text, const Grammar& grammar, std::string_view resource);
TokenList readDebugLog(std::string_view text, const Grammar& grammar, std::string_view resource);

} // namespace pw
