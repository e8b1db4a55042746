#pragma once

#include "grammar/grammar.h"

#include <map>

namespace pw::tmeta {

/// A token type exists once the lexer or a rule names it.
class TokenTypes {
public:
    explicit TokenTypes(Grammar& grammar) : m_grammar(grammar) {}

    TokenId named(const std::string& name, Span span) {
        const auto [known, isNew] = m_ids.try_emplace(name, idAt<TokenId>(m_grammar.tokens.size()));
        if (isNew) {
            m_grammar.tokens.add({.name = name, .spellings = {name}, .span = span});
        }
        return known->second;
    }

    TokenId including(const std::string& delimiters, Span span) {
        return m_grammar.tokens.add({.name = "$include" + std::to_string(++m_includingCount),
                                     .span = span,
                                     .isPredefined = true,
                                     .includeDelimiters = delimiters});
    }

private:
    Grammar& m_grammar;
    std::map<std::string, TokenId> m_ids;
    uint32_t m_includingCount = 0;
};

} // namespace pw::tmeta
