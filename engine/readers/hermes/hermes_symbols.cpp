#include "readers/hermes/hermes_symbols.h"

#include "diagnostics/reading_problems_hermes.h"

namespace pw::hermes {

void Dialect::require(bool isOld, std::string_view feature, Span span) {
    if (!m_evidence) {
        m_evidence = span;
        m_isOld = isOld;
    }
    if (isOld != m_isOld) {
        m_reporter.report(isOld ? onlyInOldDialect : onlyInNewDialect, span, {std::string(feature)})
            .notes.push_back({&dialectShownHere, *m_evidence, {}});
    }
}

TokenId Symbols::token(const std::string& name, Span span) {
    m_reporter.mention(name, span, Mention::Kind::Token);
    const auto [entry, isNew] = m_tokens.try_emplace(name);
    if (isNew) {
        entry->second = m_grammar.tokens.add({.name = name, .spellings = {name}, .span = span});
    }
    return entry->second;
}

RuleId Symbols::rule(const std::string& name, Span span) {
    const auto [entry, isNew] = m_rules.try_emplace(name);
    if (isNew) {
        entry->second = m_grammar.rules.add({.name = name, .span = span});
    }
    return entry->second;
}

TokenId Symbols::levelToken(uint32_t level, Span span) {
    // The grammar's own names are in lower case.
    const TokenId id = token("LEVEL" + std::to_string(level), span);
    Token& made = m_grammar.tokens[id];
    made.spellings.clear();
    made.precedence = {level, Associativity::Left, made.span};
    made.isPredefined = true;
    return id;
}

} // namespace pw::hermes
