#pragma once

#include "readers/common/name_table.h"
#include "readers/pwg/pwg_patterns.h"

namespace pw::pwg {

/// Reads the directives that describe tokens, and makes the lexer of them and of the literals in rules.
class TokenReader {
public:
    TokenReader(Input& input, NameTable& names, Reporter& reporter);

    // Each starts just after its directive, and may throw `ReadingFault`.
    void readTokens();
    /// `%skip`, `%reject` or `%unknown`.
    void readTokenless();
    void readRegex() { m_patterns.readDefinition(); }
    void readModeHead();
    void readLexerSettings();

    bool isInMode() const { return m_openBrace.has_value(); }
    /// Reports the block as unclosed unless its brace comes next.
    void leaveMode();

    /// Takes a name or a literal. Absent if the literal has a fault.
    std::optional<NameId> takeSymbol();
    /// The same, as the argument of a directive. Throws `ReadingFault`.
    NameId expectSymbol();
    /// Absent if the literal is empty or has a fault.
    std::optional<std::string> takeLiteralText();
    /// Makes a token that gets no pattern unless one is written for it. Throws `ReadingFault`.
    void declare(NameId name, Span span);

    /// Before the name table is finished: says which token each literal is, and how the rest are spelled.
    void settleSpellings();
    /// After the name table is finished. Absent if the file has no patterns.
    std::optional<LexerSpec> takeLexer();
    /// After the name table is finished. Reports a name that is not a token's.
    std::optional<TokenId> tokenOf(NameId name, Span span) const;

private:
    struct PendingRule {
        LexerRule rule;
        NameId name{};
        bool isLiteral = false;
        /// The token of each emission.
        std::vector<std::pair<NameId, Span>> emitted;
    };
    struct Literal {
        std::string text;
        NameId name;
        /// The tokens declared with this text.
        std::vector<NameId> owners;
        /// Where it is first written outside a %token.
        std::optional<Span> use;
    };
    struct TokenFacts {
        uint32_t ruleCount = 0;
        bool isDeclared = false;
    };

    static constexpr NameId ownLiteral{UINT32_MAX};

    bool atPattern() const;
    void readOneToken();
    void makeDeclaredToken(NameId name, Span span);
    Literal& literalFor(const std::string& text, Span span);
    /// Reads a pattern and all that follows it. `ownLiteral` makes a literal its own token.
    void readRule(LexerRule::Outcome outcome, NameId owner);
    void readAttribute(std::string_view word, LexerRule& rule);
    void readCommands(PendingRule& pending);
    void readEmission(PendingRule& pending);
    ModeId modeNamed(FileLexeme<Kind> name);
    void addSpelling(NameId name, const std::string& text, Span span, std::vector<ModeId> modes);
    void settleLiteral(const Literal& literal);

    Input& m_input;
    NameTable& m_names;
    Reporter& m_reporter;

    LexerSpec m_lexer;
    PatternReader m_patterns{m_input, m_lexer.patterns, m_reporter};
    bool m_hasPatterns = false;
    /// Literals do not go before patterns.
    bool m_keepsOrder = false;
    std::vector<PendingRule> m_rules;

    /// By the name that the literal has in the name table.
    std::map<NameId, Literal> m_literals;
    std::map<NameId, TokenFacts> m_facts;

    std::map<std::string, ModeId, std::less<>> m_modeIds;
    IdVector<ModeId, uint8_t> m_isModeDefined{1};
    /// Empty stands for every mode.
    std::vector<ModeId> m_currentModes{initialMode};
    std::optional<uint32_t> m_openBrace;
};

} // namespace pw::pwg
