#pragma once

#include "grammar/grammar.h"
#include "readers/common/reporter.h"

#include <unordered_map>

namespace pw::hermes {

/// Which of Hermes's two notations a file is in. The first thing that only one of them has settles it.
class Dialect {
public:
    Dialect(bool isLikelyOld, Reporter& reporter) : m_isOld(isLikelyOld), m_reporter(reporter) {}

    bool isOld() const { return m_isOld; }
    // Each reports `feature` if the file has shown itself to be in the other.
    void requireOld(std::string_view feature, Span span) { require(true, feature, span); }
    void requireNew(std::string_view feature, Span span) { require(false, feature, span); }

private:
    void require(bool isOld, std::string_view feature, Span span);

    bool m_isOld;
    std::optional<Span> m_evidence;
    Reporter& m_reporter;
};

/// Adds tokens and rules to a grammar as they are mentioned. A token and a rule may have the same name.
class Symbols {
public:
    Symbols(Grammar& grammar, Reporter& reporter) : m_grammar(grammar), m_reporter(reporter) {}

    TokenId token(const std::string& name, Span span);
    RuleId rule(const std::string& name, Span span);
    /// A token that no input has, and that only stands for this level.
    TokenId levelToken(uint32_t level, Span span);

    Grammar& grammar() { return m_grammar; }

private:
    Grammar& m_grammar;
    Reporter& m_reporter;
    std::unordered_map<std::string, TokenId> m_tokens;
    std::unordered_map<std::string, RuleId> m_rules;
};

} // namespace pw::hermes
