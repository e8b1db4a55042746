#include "readers/pwg/pwg_tokens.h"

#include "diagnostics/reading_problems_pwg.h"
#include "readers/common/scanning.h"
#include "readers/pwg/pwg_keywords.h"

#include <utility>

namespace pw::pwg {

TokenReader::TokenReader(Input& input, NameTable& names, Reporter& reporter)
    : m_input(input), m_names(names), m_reporter(reporter),
      m_modeIds{{m_lexer.modes[initialMode].name, initialMode}} {}

void TokenReader::readTokens() {
    if (!m_input.atSymbol()) {
        m_input.failMissing(reading::expectedName);
    }
    while (m_input.atSymbol()) {
        readOneToken();
    }
}

bool TokenReader::atPattern() const {
    return m_input.at(Kind::Literal) || m_input.at(Kind::Regex) || m_input.at(Kind::EndOfInput);
}

void TokenReader::makeDeclaredToken(NameId name, Span span) {
    if (!m_names.makeToken(name, span)) {
        throw ReadingFault{};
    }
    if (!std::exchange(m_facts[name].isDeclared, true)) {
        m_names.token(name).span = span;
    }
}

void TokenReader::declare(NameId name, Span span) {
    makeDeclaredToken(name, span);
    const auto literal = m_literals.find(name);
    Token& token = m_names.token(name);
    if (!token.isPredefined) {
        token.spellings = {literal == m_literals.end() ? token.name : literal->second.text};
    }
}

void TokenReader::readOneToken() {
    const FileLexeme<Kind> first = m_input.peek();
    if (first.kind == Kind::Literal && !m_input.at(Kind::Regex, 1) && !m_input.at(Kind::EndOfInput, 1)) {
        readRule(LexerRule::Outcome::Token, ownLiteral);
        return;
    }
    const NameId name = expectSymbol();
    makeDeclaredToken(name, first.span);
    if (atPattern()) {
        readRule(LexerRule::Outcome::Token, name);
        return;
    }
    if (m_input.at(Kind::Equals) || m_input.at(Kind::OpenBracket) || m_input.at(Kind::OpenParenthesis)) {
        m_input.failMissing(reading::expectedPattern);
    }
    addSpelling(name, m_names.nameOf(name), first.span, m_currentModes);
    m_hasPatterns |= isInMode() || m_input.at(Kind::Arrow);
    readCommands(m_rules.back());
}

void TokenReader::readTokenless() {
    const auto outcome = meaningOf<LexerRule::Outcome>(outcomeDirectives, m_input.text(m_input.previous()));
    if (!atPattern()) {
        m_input.failMissing(reading::expectedPattern);
    }
    while (atPattern()) {
        readRule(*outcome, NameTable::endName);
    }
}

void TokenReader::readLexerSettings() {
    m_hasPatterns = true;
    m_input.readWords([&](std::string_view word) {
        if (const auto policy = meaningOf<LexerSpec::Policy>(policyWords, word)) {
            m_lexer.policy = *policy;
        } else if (word == "ordered") {
            m_keepsOrder = true;
        } else if (!setFlag(lexerFlags, word, m_lexer)) {
            m_input.failWord("%lexer", wordsOf(policyWords, std::identity()) + ", ordered, " +
                                           wordsOf(lexerFlags, &Flag<LexerSpec>::word));
        }
    });
}

void TokenReader::readModeHead() {
    std::vector<ModeId> modes;
    if (!m_input.accept(Kind::Star)) {
        while (m_input.atArgumentName()) {
            modes.push_back(modeNamed(m_input.take()));
            if (std::exchange(m_isModeDefined[modes.back()], 1) == 0) {
                m_lexer.modes[modes.back()].span = m_input.previous().span;
            }
            m_input.accept(Kind::Comma);
        }
        if (modes.empty()) {
            m_input.reportMissing(reading::expectedName);
            modes = {initialMode};
        }
    }
    m_input.readAttributes([&](std::string_view word) {
        if (word != "may_end") {
            m_input.failWord("%mode", "may_end");
        }
        if (modes.empty()) {
            m_reporter.report(reading::incompatible, m_input.previous().span, {"may_end", "%mode *"});
        }
        for (const ModeId mode : modes) {
            m_lexer.modes[mode].mayEndAnywhere = true;
        }
    });
    m_input.expect(Kind::OpenBrace, "{");
    std::sort(modes.begin(), modes.end());
    modes.erase(std::unique(modes.begin(), modes.end()), modes.end());
    m_currentModes = std::move(modes);
    m_openBrace = m_input.previous().span.begin;
}

void TokenReader::leaveMode() {
    if (m_openBrace && !m_input.accept(Kind::CloseBrace)) {
        reportUnclosed(m_reporter, *m_openBrace, "{", "}");
    }
    m_openBrace.reset();
    m_currentModes = {initialMode};
}

std::optional<NameId> TokenReader::takeSymbol() {
    const Span span = m_input.peek().span;
    if (m_input.at(Kind::Name)) {
        return m_names.mention(m_input.nameOf(m_input.take()), span);
    }
    const std::optional<std::string> text = takeLiteralText();
    if (!text) {
        return std::nullopt;
    }
    Literal& literal = literalFor(*text, span);
    literal.use = literal.use.value_or(span);
    return literal.name;
}

NameId TokenReader::expectSymbol() {
    if (!m_input.atSymbol()) {
        m_input.failMissing(reading::expectedSymbol);
    }
    if (const std::optional<NameId> name = takeSymbol()) {
        return *name;
    }
    throw ReadingFault{};
}

std::optional<TokenId> TokenReader::tokenOf(NameId name, Span span) const {
    if (m_names.kindOf(name) == NameTable::Kind::Token) {
        return m_names.tokenOf(name);
    }
    m_reporter.report(reading::notAToken, span, {m_names.nameOf(name)});
    return std::nullopt;
}

std::optional<std::string> TokenReader::takeLiteralText() {
    const Span span = m_input.take().span;
    std::optional<std::string> text = literalText(m_input.cursorIn(span), m_reporter);
    if (text && text->empty()) {
        m_reporter.report(reading::emptyLiteral, span);
        return std::nullopt;
    }
    return text;
}

TokenReader::Literal& TokenReader::literalFor(const std::string& text, Span span) {
    const NameId name = m_names.mention(quotedLiteral(text), span);
    m_names.makeToken(name, span);
    return m_literals.try_emplace(name, Literal{text, name}).first->second;
}

void TokenReader::readRule(LexerRule::Outcome outcome, NameId owner) {
    m_hasPatterns = true;
    const Kind kind = m_input.peek().kind;
    PendingRule pending{{.modes = m_currentModes, .outcome = outcome, .span = m_input.peek().span},
                        owner,
                        kind == Kind::Literal};
    LexerRule& rule = pending.rule;
    if (kind == Kind::EndOfInput) {
        m_input.take();
    } else if (kind == Kind::Regex) {
        rule.pattern = m_patterns.expectRegex();
    } else if (const std::optional<std::string> text = takeLiteralText()) {
        rule.pattern = m_patterns.literal(*text);
        if (outcome == LexerRule::Outcome::Token) {
            Literal& literal = literalFor(*text, rule.span);
            pending.name = owner == ownLiteral ? literal.name : owner;
            literal.owners.push_back(pending.name);
        }
    }
    ++m_facts[pending.name].ruleCount;
    // A rule whose pattern is sound is kept, whatever follows it.
    PendingRule& kept = rule.pattern || kind == Kind::EndOfInput ? m_rules.emplace_back(pending) : pending;
    m_input.readAttributes([&](std::string_view word) { readAttribute(word, kept.rule); });
    if (m_input.atCode()) {
        kept.rule.code = m_input.expectCode();
    }
    readCommands(kept);
}

void TokenReader::readAttribute(std::string_view word, LexerRule& rule) {
    if (word == "followed_by") {
        rule.trailing = m_patterns.expectPiece();
    } else if (word == "first_byte") {
        const Span span = m_input.peek().span;
        const std::optional<PatternId> bytes = m_patterns.expectRegex();
        if (bytes && m_lexer.patterns[*bytes].kind == Pattern::Kind::Byte) {
            rule.firstBytes = m_lexer.patterns[*bytes].set;
        } else if (bytes) {
            m_reporter.report(reading::expectedByteClass, span);
        }
    } else if (word == "binder") {
        rule.binder = m_input.expectName();
    } else if (word == "message") {
        if (rule.outcome != LexerRule::Outcome::Error) {
            m_reporter.report(reading::needsSetting, m_input.previous().span, {"message", "%reject"});
        }
        rule.message = m_input.expectText();
    } else if (!setFlag(lexerRuleFlags, word, rule)) {
        m_input.failWord("[ ]", "followed_by, first_byte, binder, message, " +
                                    wordsOf(lexerRuleFlags, &Flag<LexerRule>::word));
    }
}

void TokenReader::readCommands(PendingRule& pending) {
    for (bool hasMore = m_input.accept(Kind::Arrow); hasMore; hasMore = m_input.accept(Kind::Comma)) {
        if (m_input.acceptWord("emit")) {
            readEmission(pending);
            continue;
        }
        const auto kind = meaningOf<ModeChange::Kind>(modeCommands, m_input.text(m_input.peek()));
        if (kind == ModeChange::Kind::Pop) {
            m_input.take();
            pending.rule.modeChanges.push_back({*kind});
            continue;
        }
        if (!kind || !m_input.at(Kind::OpenParenthesis, 1) || !m_input.at(Kind::Name, 2) ||
            !m_input.at(Kind::CloseParenthesis, 3)) {
            m_input.failMissing(reading::expectedModeChange);
        }
        pending.rule.modeChanges.push_back({*kind, modeNamed(m_input.peek(2))});
        while (m_input.take().kind != Kind::CloseParenthesis) {
        }
    }
}

void TokenReader::readEmission(PendingRule& pending) {
    if (pending.rule.outcome != LexerRule::Outcome::Token) {
        m_reporter.report(reading::needsSetting, m_input.previous().span, {"emit", "%token"});
    }
    m_input.expect(Kind::OpenParenthesis, "(");
    const NameId name = expectSymbol();
    const Span span = m_input.previous().span;
    Emission emission{};
    if (m_input.accept(Kind::Comma)) {
        emission.capture = m_input.acceptWord("empty") ? Emission::noText : m_input.expectCount();
    }
    m_input.expect(Kind::CloseParenthesis, ")");
    pending.rule.emissions.push_back(emission);
    pending.emitted.emplace_back(name, span);
}

ModeId TokenReader::modeNamed(FileLexeme<Kind> name) {
    const auto [found, isNew] = m_modeIds.emplace(m_input.nameOf(name), idAt<ModeId>(m_lexer.modes.size()));
    if (isNew) {
        m_lexer.modes.add({found->first, name.span});
        m_isModeDefined.add(0);
    }
    return found->second;
}

void TokenReader::addSpelling(NameId name, const std::string& text, Span span, std::vector<ModeId> modes) {
    ++m_facts[name].ruleCount;
    m_names.token(name).spellings = {text};
    m_rules.push_back(
        {{.pattern = m_lexer.patterns.literal(text), .modes = std::move(modes), .span = span}, name, true});
}

void TokenReader::settleLiteral(const Literal& literal) {
    if (m_facts[literal.name].isDeclared) {
        return;
    }
    const Span span = m_names.token(literal.name).span;
    if (literal.owners.empty()) {
        if (m_names.isUsed(literal.name)) {
            addSpelling(literal.name, literal.text, span, {initialMode});
        }
        return;
    }
    const auto& owners = literal.owners;
    if (std::find(owners.begin(), owners.end(), literal.name) != owners.end()) {
        return;
    }
    const NameId owner = owners.front();
    const auto rival = std::find_if(owners.begin(), owners.end(), [&](NameId each) { return each != owner; });
    const std::string quoted = m_names.nameOf(literal.name);
    if (rival == owners.end()) {
        if (m_facts[owner].ruleCount == 1 && m_names.token(owner).alias.empty()) {
            m_names.token(owner).alias = quoted;
        }
    } else if (literal.use) {
        m_reporter.report(reading::ambiguousLiteral, *literal.use,
                          {quoted, m_names.nameOf(owner), m_names.nameOf(*rival)});
    }
    m_names.merge(literal.name, owner);
}

void TokenReader::settleSpellings() {
    for (const auto& [name, literal] : m_literals) {
        settleLiteral(literal);
    }
    // What only a precedence line declares is spelled as its name, if the input can hold it at all.
    for (const NameId name : m_names.ids()) {
        const bool isToken = m_names.kindOf(name) == NameTable::Kind::Token && m_names.targetOf(name) == name;
        if (isToken && name != NameTable::endName && m_names.isUsed(name) && !m_facts.contains(name)) {
            addSpelling(name, m_names.nameOf(name), m_names.token(name).span, {initialMode});
        }
    }
}

std::optional<LexerSpec> TokenReader::takeLexer() {
    for (const ModeId mode : m_lexer.modes.ids()) {
        if (m_isModeDefined[mode] == 0) {
            m_reporter.report(reading::undefinedMode, m_lexer.modes[mode].span, {m_lexer.modes[mode].name});
        }
    }
    if (!m_hasPatterns) {
        return std::nullopt;
    }
    for (const bool takesLiterals : {true, false}) {
        for (PendingRule& pending : m_rules) {
            if ((pending.isLiteral || m_keepsOrder) == takesLiterals) {
                LexerRule& rule = m_lexer.rules.emplace_back(std::move(pending.rule));
                rule.token = m_names.tokenOf(pending.name);
                for (size_t i = 0; i < rule.emissions.size(); ++i) {
                    rule.emissions[i].token =
                        tokenOf(pending.emitted[i].first, pending.emitted[i].second).value_or(endOfInput);
                }
                if (rule.modes.empty()) {
                    rule.modes = m_lexer.allModes();
                }
            }
        }
    }
    return std::move(m_lexer);
}

} // namespace pw::pwg
