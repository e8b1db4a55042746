#pragma once

#include "export/yacc/settings.h"

namespace pw::yacc {

/// A symbol's number in Bison's order, which the exported parser uses throughout.
enum class SymbolKind : uint32_t { End, Error, Undefined };

struct SymbolInfo {
    /// `noSymbol` if the grammar never mentions it.
    SymbolId lowered = noSymbol;
    /// Empty unless its name is an identifier.
    std::string identifier;
    /// As `yytname` has it.
    std::string name;
    std::string tag;
    /// What `yylex` returns for a token.
    uint32_t code = 0;
    /// `<*>` and `<>` apply only then.
    bool isUsersOwn = true;
    bool isTranslated = false;
};

/// The symbols that are of use, numbered and named as Bison does it.
class SymbolTable {
public:
    SymbolTable(const Source& source, const Settings& settings);

    const IdVector<SymbolKind, SymbolInfo>& all() const { return m_symbols; }
    const SymbolInfo& operator[](SymbolKind kind) const { return m_symbols[kind]; }
    uint32_t tokenCount() const { return m_tokenCount; }
    IdRange<SymbolKind> tokens() const { return {0, m_tokenCount}; }
    /// Absent for a rule that is of no use.
    std::optional<SymbolKind> kindOf(SymbolId symbol) const { return m_kinds[symbol]; }
    std::optional<SymbolKind> kindOf(const Listed& listed) const;
    /// The symbol of a mid-rule action.
    std::optional<SymbolKind> kindOfAction(Span action) const;
    /// Notes that some code reads or writes its value. For a mid-rule action that matters.
    void useValue(SymbolKind kind);

    /// A token's enumerator, and under `api.value.type union` a symbol's member.
    std::string memberName(SymbolKind kind) const;
    /// For messages. `verbose` leaves the quotes on some aliases.
    std::string plainName(SymbolKind kind) const;
    /// The enumerators of `yytoken_kind_t`, with their values.
    std::vector<std::pair<std::string, int64_t>> tokenEnumerators() const;
    std::string symbolEnumerator(SymbolKind kind) const;

private:
    void addTokens();
    void addNonterminals();
    void giveCodes();
    void giveTags();

    const Source& m_source;
    const Settings& m_settings;
    IdVector<SymbolKind, SymbolInfo> m_symbols;
    IdVector<SymbolId, std::optional<SymbolKind>> m_kinds;
    std::map<uint32_t, SymbolKind> m_kindsOfActions;
    uint32_t m_tokenCount = 0;
};

/// Each run of characters that no identifier can hold becomes one underscore.
std::string underscored(std::string_view text);

} // namespace pw::yacc
