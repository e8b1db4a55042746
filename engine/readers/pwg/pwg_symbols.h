#pragma once

#include "readers/pwg/pwg_keywords.h"
#include "readers/pwg/pwg_tokens.h"

namespace pw::pwg {

/// Reads the directives that say more about tokens and rules, which may come before their definitions.
class SymbolDirectives {
public:
    SymbolDirectives(Input& input, NameTable& names, TokenReader& tokens, Reporter& reporter)
        : m_input(input), m_names(names), m_tokens(tokens), m_reporter(reporter) {}

    // Each starts just after its directive, and may throw `ReadingFault`.
    void readDeclarations();
    void readPrecedence();
    void readStarts();
    void readRuleFlag();
    void readType();
    void readWhitespace();
    void readPreferences();

    /// After the name table is finished, and the grammar has its lexer.
    void apply(Grammar& grammar) const;

private:
    struct PlacedName {
        NameId name;
        Span span;
    };

    PlacedName expectSymbol();
    std::vector<PlacedName> expectSymbols();
    void readTokenAttribute(std::string_view word, PlacedName token);
    /// Reports a name that is not that of a rule with a definition.
    std::optional<RuleId> ruleOf(PlacedName mention, const Grammar& grammar) const;
    std::optional<TokenId> tokenOf(PlacedName mention) const;
    void applyToRules(Grammar& grammar) const;

    Input& m_input;
    NameTable& m_names;
    TokenReader& m_tokens;
    Reporter& m_reporter;

    uint32_t m_precedenceLevel = 0;
    std::vector<PlacedName> m_otherStarts;
    std::vector<std::pair<PlacedName, std::string_view>> m_ruleFlags;
    std::vector<std::pair<PlacedName, std::string>> m_types;
    std::vector<std::pair<PlacedName, PlacedName>> m_preferences;
    std::optional<PlacedName> m_whitespace;
    std::optional<PlacedName> m_error;
    std::optional<PlacedName> m_end;
};

} // namespace pw::pwg
