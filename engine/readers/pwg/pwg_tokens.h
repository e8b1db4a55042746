#pragma once

#include "readers/common/name_table.h"
#include "readers/pwg/pwg_input.h"
#include "readers/regex/perl_regex.h"

namespace pw::pwg {

/// Reads the directives that describe tokens, and makes the lexer of them and of the literals in rules.
class TokenReader {
public:
    TokenReader(Input& input, NameTable& names, Reporter& reporter);

    // Each starts just after its directive, and returns false if it has lost its way.
    bool readToken();
    bool readSkip();
    bool readRegex();
    bool readModeHead();

    bool isInMode() const { return m_openBrace.has_value(); }
    /// Reports the block as unclosed unless its brace comes next.
    void leaveMode();

    /// Takes a name or a literal. Absent if the literal has a fault.
    std::optional<NameId> takeSymbol();

    /// Before the name table is finished: says which token each literal is, and how the rest are spelled.
    void settleSpellings();
    /// After the name table is finished. Absent if the file has no patterns.
    std::optional<LexerSpec> takeLexer();

private:
    struct PendingRule {
        LexerRule rule;
        NameId name{};
        bool isLiteral = false;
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

    bool readOneToken();
    std::optional<std::string> takeLiteralText();
    Literal& literalFor(const std::string& text, Span span);
    RegexOptions takeFlags();
    std::optional<PatternId> takeRegex();
    /// Reads a pattern and its mode changes. A rule with no owner skips; `ownLiteral` makes a literal its own
    /// token.
    bool readRule(std::optional<NameId> owner);
    bool readModeChanges(LexerRule& rule);
    ModeId modeNamed(FileLexeme<Kind> name);
    void addSpelling(NameId name, const std::string& text, Span span, std::vector<ModeId> modes);
    void settleLiteral(const Literal& literal);

    Input& m_input;
    NameTable& m_names;
    Reporter& m_reporter;

    LexerSpec m_lexer;
    bool m_hasPatterns = false;
    std::vector<PendingRule> m_rules;
    NamedPatterns m_regexes;
    std::map<std::string, Span, std::less<>> m_regexSpans;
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
