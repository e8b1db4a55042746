#include "readers/pwg/pwg_tokens.h"

#include "diagnostics/reading_problems_pwg.h"
#include "diagnostics/reading_problems_regex.h"
#include "readers/common/scanning.h"

#include <utility>

namespace pw::pwg {

TokenReader::TokenReader(Input& input, NameTable& names, Reporter& reporter)
    : m_input(input), m_names(names), m_reporter(reporter),
      m_modeIds{{m_lexer.modes[initialMode].name, initialMode}} {}

bool TokenReader::readToken() {
    const auto atToken = [&] { return m_input.atArgumentName() || m_input.at(Kind::Literal); };
    if (!atToken()) {
        m_input.reportMissing(reading::expectedName);
        return false;
    }
    while (atToken()) {
        if (!readOneToken()) {
            return false;
        }
    }
    return true;
}

bool TokenReader::readOneToken() {
    const FileLexeme<Kind> first = m_input.peek();
    if (first.kind == Kind::Literal) {
        return readRule(ownLiteral);
    }
    const NameId name = m_names.mention(m_input.text(m_input.take()), first.span);
    if (!m_names.makeToken(name, first.span)) {
        return false;
    }
    if (!std::exchange(m_facts[name].isDeclared, true)) {
        m_names.token(name).span = first.span;
    }
    if (m_input.at(Kind::Literal) || m_input.at(Kind::Regex)) {
        return readRule(name);
    }
    if (m_input.at(Kind::Equals) || m_input.at(Kind::OpenBracket) || m_input.at(Kind::OpenParenthesis)) {
        m_input.reportMissing(reading::expectedPattern);
        return false;
    }
    addSpelling(name, m_names.nameOf(name), first.span, m_currentModes);
    m_hasPatterns |= isInMode() || m_input.at(Kind::Arrow);
    return readModeChanges(m_rules.back().rule);
}

bool TokenReader::readSkip() {
    if (!m_input.at(Kind::Literal) && !m_input.at(Kind::Regex)) {
        m_input.reportMissing(reading::expectedPattern);
        return false;
    }
    while (m_input.at(Kind::Literal) || m_input.at(Kind::Regex)) {
        if (!readRule(std::nullopt)) {
            return false;
        }
    }
    return true;
}

bool TokenReader::readRegex() {
    if (!m_input.atArgumentName()) {
        m_input.reportMissing(reading::expectedName);
        return false;
    }
    const FileLexeme<Kind> name = m_input.take();
    const std::string key(m_input.text(name));
    if (const auto [first, isNew] = m_regexSpans.emplace(key, name.span); !isNew) {
        m_reporter.reportClash(reading::regexRedefined, name.span, first->second, {key});
    }
    const bool hasRegex = m_input.at(Kind::Regex);
    if (!hasRegex) {
        m_input.reportMissing(reading::expectedRegex);
    }
    m_regexes.emplace(key, hasRegex ? takeRegex() : std::nullopt);
    return hasRegex;
}

bool TokenReader::readModeHead() {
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
    if (!m_input.accept(Kind::OpenBrace)) {
        m_input.reportMissing(reading::expectedText, {"{"});
        return false;
    }
    std::sort(modes.begin(), modes.end());
    modes.erase(std::unique(modes.begin(), modes.end()), modes.end());
    m_currentModes = std::move(modes);
    m_openBrace = m_input.previous().span.begin;
    return true;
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
        return m_names.mention(m_input.text(m_input.take()), span);
    }
    const std::optional<std::string> text = takeLiteralText();
    if (!text) {
        return std::nullopt;
    }
    Literal& literal = literalFor(*text, span);
    literal.use = literal.use.value_or(span);
    return literal.name;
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

RegexOptions TokenReader::takeFlags() {
    RegexOptions options{.names = &m_regexes};
    if (m_input.at(Kind::Name) && m_input.touchesPrevious()) {
        const FileLexeme<Kind> flags = m_input.take();
        const std::string_view letters = m_input.text(flags);
        if (!std::all_of(letters.begin(), letters.end(),
                         [&](char each) { return options.setFlag(each, true); })) {
            m_reporter.report(reading::unknownRegexFlag, flags.span, {excerpt(letters), "i, m, s, x"});
        }
    }
    return options;
}

std::optional<PatternId> TokenReader::takeRegex() {
    const Span span = m_input.take().span;
    return readPerlRegex(m_input.cursorIn({span.begin + 1, span.end - 1}), takeFlags(), m_lexer.patterns,
                         m_reporter);
}

bool TokenReader::readRule(std::optional<NameId> owner) {
    m_hasPatterns = true;
    const bool isLiteral = m_input.at(Kind::Literal);
    LexerRule rule{.modes = m_currentModes, .span = m_input.peek().span};
    if (!isLiteral) {
        rule.pattern = takeRegex();
    } else if (const std::optional<std::string> text = takeLiteralText()) {
        rule.pattern = takeFlags().ignoresCase ? caselessLiteral(*text, m_lexer.patterns)
                                               : m_lexer.patterns.literal(*text);
        if (owner) {
            Literal& literal = literalFor(*text, rule.span);
            owner = owner == ownLiteral ? literal.name : *owner;
            literal.owners.push_back(*owner);
        }
    }
    rule.outcome = owner ? LexerRule::Outcome::Token : LexerRule::Outcome::Skip;
    if (owner) {
        ++m_facts[*owner].ruleCount;
    }
    const bool isComplete = readModeChanges(rule);
    if (rule.pattern) {
        m_rules.push_back({std::move(rule), owner.value_or(NameTable::endName), isLiteral});
    }
    return isComplete;
}

bool TokenReader::readModeChanges(LexerRule& rule) {
    for (bool hasMore = m_input.accept(Kind::Arrow); hasMore; hasMore = m_input.accept(Kind::Comma)) {
        const std::string_view command = m_input.text(m_input.peek());
        if (command == "pop") {
            m_input.take();
            rule.modeChanges.push_back({ModeChange::Kind::Pop});
            continue;
        }
        if ((command != "push" && command != "switch") || !m_input.at(Kind::OpenParenthesis, 1) ||
            !m_input.at(Kind::Name, 2) || !m_input.at(Kind::CloseParenthesis, 3)) {
            m_input.reportMissing(reading::expectedModeChange);
            return false;
        }
        rule.modeChanges.push_back({command == "push" ? ModeChange::Kind::Push : ModeChange::Kind::Switch,
                                    modeNamed(m_input.peek(2))});
        while (m_input.take().kind != Kind::CloseParenthesis) {
        }
    }
    return true;
}

ModeId TokenReader::modeNamed(FileLexeme<Kind> name) {
    const auto [found, isNew] = m_modeIds.emplace(m_input.text(name), idAt<ModeId>(m_lexer.modes.size()));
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
        m_names.token(owner).alias = m_facts[owner].ruleCount == 1 ? quoted : "";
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
        if (isToken && m_names.isUsed(name) && !m_facts.contains(name)) {
            addSpelling(name, m_names.nameOf(name), m_names.token(name).span, {initialMode});
        }
    }
}

std::optional<LexerSpec> TokenReader::takeLexer() {
    std::vector<ModeId> allModes;
    for (const ModeId mode : m_lexer.modes.ids()) {
        allModes.push_back(mode);
        if (m_isModeDefined[mode] == 0) {
            m_reporter.report(reading::undefinedMode, m_lexer.modes[mode].span, {m_lexer.modes[mode].name});
        }
    }
    if (!m_hasPatterns) {
        return std::nullopt;
    }
    for (const bool takesLiterals : {true, false}) {
        for (PendingRule& pending : m_rules) {
            if (pending.isLiteral == takesLiterals) {
                LexerRule& rule = m_lexer.rules.emplace_back(std::move(pending.rule));
                rule.token = m_names.tokenOf(pending.name);
                if (rule.modes.empty()) {
                    rule.modes = allModes;
                }
            }
        }
    }
    return std::move(m_lexer);
}

} // namespace pw::pwg
