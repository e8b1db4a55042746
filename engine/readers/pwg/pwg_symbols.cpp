#include "readers/pwg/pwg_symbols.h"

#include "diagnostics/reading_problems_pwg.h"
#include "readers/common/signs.h"

namespace pw::pwg {

SymbolDirectives::PlacedName SymbolDirectives::expectSymbol() {
    return {m_tokens.expectSymbol(), m_input.previous().span};
}

std::vector<SymbolDirectives::PlacedName> SymbolDirectives::expectSymbols() {
    std::vector<PlacedName> symbols{expectSymbol()};
    while (m_input.atSymbol()) {
        symbols.push_back(expectSymbol());
    }
    return symbols;
}

void SymbolDirectives::readDeclarations() {
    for (bool hasMore = true; hasMore; hasMore = m_input.atSymbol()) {
        const PlacedName token = expectSymbol();
        m_tokens.declare(token.name, token.span);
        m_input.readAttributes([&](std::string_view word) { readTokenAttribute(word, token); });
    }
}

void SymbolDirectives::readTokenAttribute(std::string_view word, PlacedName token) {
    Token& declared = m_names.token(token.name);
    if (word == "alias") {
        declared.alias = m_input.expectText();
    } else if (word == "includes") {
        declared.includeDelimiters = m_input.expectText();
    } else if (word == "spelled") {
        declared.spellings.clear();
        while (m_input.at(Kind::Literal)) {
            if (const std::optional<std::string> text = m_tokens.takeLiteralText()) {
                declared.spellings.push_back(*text);
            }
        }
    } else if (word == "end" || word == "error") {
        std::optional<PlacedName>& role = word == "end" ? m_end : m_error;
        if (role) {
            m_reporter.reportClash(reading::repeatedDirective, m_input.previous().span, role->span,
                                   {std::string(word)});
            throw ReadingFault{};
        }
        role = token;
        declared.isPredefined = true;
        if (word == "end") {
            m_names.makeEnd(token.name);
        }
    } else if (!setFlag(tokenFlags, word, declared)) {
        m_input.failWord("%declare",
                         "alias, spelled, includes, end, error, " + wordsOf(tokenFlags, &Flag<Token>::word));
    }
    if (declared.isPredefined) {
        declared.spellings.clear();
    }
}

void SymbolDirectives::readPrecedence() {
    ++m_precedenceLevel;
    std::optional<Associativity> associativity = associativityOf(m_input.text(m_input.previous()));
    while (associativity) {
        for (const PlacedName& token : expectSymbols()) {
            m_names.setPrecedence(token.name, {m_precedenceLevel, *associativity, token.span});
        }
        associativity =
            m_input.at(Kind::Comma) ? associativityOf(m_input.text(m_input.peek(1))) : std::nullopt;
        if (associativity) {
            m_input.take();
            m_input.take();
        }
    }
}

void SymbolDirectives::readStarts() {
    const auto expectRule = [&] {
        const std::string name = m_input.expectName();
        return PlacedName{m_names.mention(name, m_input.previous().span), m_input.previous().span};
    };
    const PlacedName first = expectRule();
    m_names.setStart(first.name, first.span);
    while (m_input.atArgumentName()) {
        m_otherStarts.push_back(expectRule());
    }
}

void SymbolDirectives::readRuleFlag() {
    const std::string_view directive = m_input.text(m_input.previous());
    for (const PlacedName& rule : expectSymbols()) {
        m_ruleFlags.emplace_back(rule, directive);
    }
}

void SymbolDirectives::readType() {
    const std::string type = m_input.expectText();
    for (const PlacedName& symbol : expectSymbols()) {
        m_types.emplace_back(symbol, type);
    }
}

void SymbolDirectives::readWhitespace() {
    m_whitespace = expectSymbol();
    m_names.element(m_whitespace->name, m_whitespace->span);
}

void SymbolDirectives::readPreferences() {
    const PlacedName winner = expectSymbol();
    if (!m_input.acceptWord("over")) {
        m_input.failMissing(reading::expectedText, {"over"});
    }
    for (const PlacedName& loser : expectSymbols()) {
        m_preferences.emplace_back(winner, loser);
    }
}

std::optional<RuleId> SymbolDirectives::ruleOf(PlacedName mention, const Grammar& grammar) const {
    if (m_names.kindOf(mention.name) == NameTable::Kind::Rule &&
        !grammar.rules[m_names.ruleOf(mention.name)].alternatives.empty()) {
        return m_names.ruleOf(mention.name);
    }
    m_reporter.report(reading::notARule, mention.span, {m_names.nameOf(mention.name)});
    return std::nullopt;
}

std::optional<TokenId> SymbolDirectives::tokenOf(PlacedName mention) const {
    return m_tokens.tokenOf(mention.name, mention.span);
}

void SymbolDirectives::applyToRules(Grammar& grammar) const {
    for (const PlacedName& start : m_otherStarts) {
        if (const std::optional<RuleId> rule = ruleOf(start, grammar); rule && !grammar.isStart(*rule)) {
            grammar.otherStarts.push_back(*rule);
        }
    }
    for (const auto& [mention, directive] : m_ruleFlags) {
        if (const std::optional<RuleId> rule = ruleOf(mention, grammar)) {
            setFlag(ruleDirectives, directive, grammar.rules[*rule]);
        }
    }
    for (const auto& [mention, type] : m_types) {
        if (m_names.kindOf(mention.name) == NameTable::Kind::Token) {
            grammar.tokens[m_names.tokenOf(mention.name)].valueType = type;
        } else if (const std::optional<RuleId> rule = ruleOf(mention, grammar)) {
            grammar.rules[*rule].valueType = type;
        }
    }
}

void SymbolDirectives::apply(Grammar& grammar) const {
    applyToRules(grammar);
    grammar.errorToken = m_error ? tokenOf(*m_error) : std::nullopt;
    if (m_whitespace && m_names.kindOf(m_whitespace->name) == NameTable::Kind::Token) {
        grammar.whitespace = {.kind = Element::Kind::Token,
                              .token = m_names.tokenOf(m_whitespace->name),
                              .span = m_whitespace->span};
    } else if (const auto rule = m_whitespace ? ruleOf(*m_whitespace, grammar) : std::nullopt) {
        grammar.whitespace = {.kind = Element::Kind::Rule, .rule = *rule, .span = m_whitespace->span};
    }
    for (const auto& [winner, loser] : m_preferences) {
        const std::optional<TokenId> first = tokenOf(winner);
        const std::optional<TokenId> second = tokenOf(loser);
        if (!grammar.lexer) {
            m_reporter.report(reading::needsSetting, winner.span, {"%prefer", "%lexer"});
        } else if (first && second) {
            grammar.lexer->preferences.push_back({*first, *second});
        }
    }
}

} // namespace pw::pwg
