#pragma once

#include "readers/rex/rex_patterns.h"

#include <map>

namespace pw::rex {

/// Collects the tokens that the syntax rules use, and makes their lexer.
class TokenTable {
public:
    TokenTable(const File& file, Reporter& reporter);

    bool hasLexicalRule(std::string_view name) const { return m_maker.find(name) != nullptr; }
    void use(const Symbol& symbol);
    /// Fills in the tokens and the lexer. Nothing can be used afterwards.
    void finish(Grammar& grammar);
    /// After `finish`, for a symbol that was used.
    TokenId idOf(const Symbol& symbol) const { return m_entries.at(keyOf(symbol)).id; }

private:
    /// Sorts as REx lists tokens: whitespace, named tokens as they are defined, then literals.
    using Key = std::tuple<uint32_t, std::string_view, std::string_view>;

    struct Entry {
        Symbol symbol;
        TokenId id{};
        std::optional<PatternId> delimiter;
    };

    Key keyOf(const Symbol& symbol) const;
    Entry* findDeclared(const Symbol& symbol);
    void declare(const Declaration& declaration);
    Token makeToken(const Entry& entry);

    const File& m_file;
    Reporter& m_reporter;
    LexerSpec m_lexer{.isContextual = true, .tiesNeedPreferences = true};
    PatternMaker m_maker;
    std::map<Key, Entry> m_entries;
};

} // namespace pw::rex
