#include "readers/lig/lig_rules.h"

#include "diagnostics/reading_problems.h"
#include "diagnostics/reading_problems_lig.h"
#include "readers/common/characters.h"
#include "readers/regex/pattern_syntax.h"

#include <array>
#include <set>

namespace pw::lig {
namespace {

struct MacroProduction {
    /// `x` is the item, `s` the separator and `n` the new rule.
    std::string_view symbols;
    std::string_view action;
};

struct Macro {
    std::string_view name;
    bool hasSeparator;
    std::string_view type;
    /// Those without an action are none.
    std::array<MacroProduction, 3> productions;
};

constexpr std::array macros{
    Macro{"option", false, "Option", {{{"", "none"}, {"x", "some x"}}}},
    Macro{"list", false, "List", {{{"", "[]"}, {"xn", "x :: xs"}}}},
    Macro{"nonempty_list", false, "List", {{{"x", "[x]"}, {"xn", "x :: xs"}}}},
    Macro{"separated_nonempty_list", true, "List", {{{"x", "[x]"}, {"xsn", "x :: xs"}}}},
    Macro{"separated_list", true, "List", {{{"", "[]"}, {"x", "[x]"}, {"xsn", "x :: xs"}}}},
};

struct WrittenSymbol {
    Name name;
    const Macro* macro = nullptr;
    std::vector<WrittenSymbol> arguments;
    std::string_view binder;
    Span span;
};

struct WrittenAlternative {
    RuleId rule;
    std::vector<WrittenSymbol> symbols;
    HostCode action;
    Span span;
};

Element actionElement(HostCode code) {
    const Span span = code.span;
    return {.kind = Element::Kind::Action, .code = std::move(code), .span = span};
}

class RuleReader {
public:
    RuleReader(Text& text, const TokenNames& tokens, Grammar& grammar)
        : m_text(text), m_reporter(text.reporter()), m_tokens(tokens), m_grammar(grammar) {}

    void read(std::optional<Name> start) {
        m_text.readEach([&] { return readItem(); }, [&] { return m_text.at("|") || atHead(); });
        // Symbols wait until here, so that the rules of macros come after all the written ones.
        for (WrittenAlternative& written : m_alternatives) {
            Alternative alternative{.span = written.span};
            for (const WrittenSymbol& symbol : written.symbols) {
                alternative.elements.push_back(elementOf(symbol));
            }
            alternative.elements.push_back(actionElement(std::move(written.action)));
            m_grammar.rules[written.rule].alternatives.push_back(std::move(alternative));
        }
        if (start && m_tokens.contains(start->text)) {
            m_reporter.report(reading::startIsToken, start->span, {excerpt(start->text)});
        } else if (start) {
            m_grammar.start = ruleNamed(*start);
        }
        if (!m_grammar.start && !m_grammar.rules.empty()) {
            m_grammar.start = RuleId{0};
        }
    }

private:
    bool atHead() {
        Cursor ahead = m_text.cursor();
        const std::string_view name = m_text.peekName();
        ahead.advance(name.size());
        ahead.takeWhile(isSpace);
        return !name.empty() && ahead.at("::");
    }

    bool readItem() {
        if (atHead()) {
            readHead();
        } else if (m_current && m_text.at("|")) {
            readAlternative(*m_current);
        } else if (m_text.accept("!!rust")) {
            m_text.expectCode();
        } else {
            m_text.failHere(reading::lig::expectedHead);
        }
        return true;
    }

    RuleId ruleNamed(Name name) {
        m_text.reporter().mention(name.text, name.span);
        const auto [known, isNew] = m_rules.try_emplace(name.text, idAt<RuleId>(m_grammar.rules.size()));
        if (isNew) {
            m_grammar.rules.add({.name = std::string(name.text), .span = name.span});
        }
        return known->second;
    }

    void readHead() {
        const Name name = m_text.expectName();
        if (m_tokens.contains(name.text)) {
            m_reporter.report(reading::tokenHasRule, name.span, {excerpt(name.text)});
        }
        m_current = ruleNamed(name);
        Rule& rule = m_grammar.rules[*m_current];
        m_text.expect("::");
        const Name line = m_text.takeRestOfLine();
        const std::string_view type = trimmed(line.text.substr(0, line.text.find("!!rust")));
        if (const size_t note = line.text.find("!!rust"); note != std::string_view::npos) {
            m_text.cursor().moveTo(line.span.begin + static_cast<uint32_t>(note));
        }
        if (type.empty()) {
            m_text.failAfter(reading::lig::expectedType);
        }
        if (!rule.valueType.empty() && rule.valueType != type) {
            m_reporter.reportClash(reading::lig::differentType, line.span, rule.span, {excerpt(name.text)});
        }
        rule.valueType = type;
        if (m_text.at("|") || m_text.at("!!rust")) {
            return;
        }
        m_alternatives.push_back({.rule = *m_current, .span = name.span});
        if (type.find('|') != std::string_view::npos) {
            m_text.fail(reading::lig::barOnTypeLine, line.span);
        }
        m_text.failAfter(reading::expectedText, {"|"});
    }

    void readAlternative(RuleId rule) {
        const uint32_t begin = m_text.offset();
        m_text.expect("|");
        WrittenAlternative& alternative = m_alternatives.emplace_back(rule);
        alternative.span = m_text.spanFrom(begin);
        std::map<std::string_view, Span> binders;
        while (!m_text.peekName().empty() && !atHead()) {
            alternative.symbols.push_back(readElement(binders));
            alternative.span = m_text.spanFrom(alternative.symbols.front().span.begin);
        }
        const char next = m_text.cursor().peek();
        if (next == '{') {
            alternative.action = m_text.expectCode();
        } else if (m_text.atEnd() || next == '|' || atHead()) {
            m_text.fail(reading::lig::missingAction, alternative.span);
        } else if (isOneOf(next, "*+?(\"'")) {
            m_text.failHere(isOneOf(next, "\"'") ? reading::lig::quotedToken : reading::lig::ebnfOperator);
        } else {
            m_text.failHere(reading::unexpectedInRule, {m_grammar.rules[rule].name});
        }
    }

    WrittenSymbol readElement(std::map<std::string_view, Span>& binders) {
        const Name first = m_text.expectName();
        if (!m_text.accept("=")) {
            return readSymbol(first, 1);
        }
        if (const auto [known, isNew] = binders.emplace(first.text, first.span);
            !isNew && first.text != "_") {
            m_reporter.reportClash(reading::lig::repeatedName, first.span, known->second,
                                   {excerpt(first.text)});
        }
        WrittenSymbol symbol = readSymbol(m_text.expectName(), 1);
        symbol.binder = first.text;
        return symbol;
    }

    WrittenSymbol readSymbol(Name name, uint32_t depth) {
        WrittenSymbol symbol{.name = name, .span = name.span};
        if (!m_text.touches("(")) {
            return symbol;
        }
        checkNesting(m_reporter, depth, name.span);
        symbol.macro = &macroNamed(name);
        for (m_text.expect("("); symbol.arguments.empty() || m_text.accept(",");) {
            symbol.arguments.push_back(readSymbol(m_text.expectName(), depth + 1));
        }
        m_text.expect(")");
        symbol.span = m_text.spanFrom(name.span.begin);
        if (symbol.arguments.size() != (symbol.macro->hasSeparator ? 2U : 1U)) {
            m_text.fail(reading::lig::macroArguments, symbol.span,
                        {std::string(name.text) + (symbol.macro->hasSeparator ? "(SEP, x)" : "(x)")});
        }
        return symbol;
    }

    const Macro& macroNamed(Name name) {
        std::string names;
        for (const Macro& macro : macros) {
            if (macro.name == name.text) {
                return macro;
            }
            names.append(names.empty() ? "" : ", ").append(macro.name);
        }
        m_text.fail(reading::lig::unknownMacro, name.span, {excerpt(name.text), names});
    }

    Element elementOf(const WrittenSymbol& symbol) {
        Element element{
            .kind = Element::Kind::Rule, .label = std::string(symbol.binder), .span = symbol.span};
        const auto token = m_tokens.find(symbol.name.text);
        if (symbol.macro != nullptr) {
            element.rule = expand(symbol);
        } else if (token == m_tokens.end()) {
            element.rule = ruleNamed(symbol.name);
        } else {
            element.kind = Element::Kind::Token;
            element.token = token->second;
            if (element.token == endOfInput) {
                m_reporter.report(reading::lig::endTokenInRule, symbol.span, {excerpt(symbol.name.text)});
            }
        }
        return element;
    }

    const std::string& nameOf(const Element& element) const {
        return element.kind == Element::Kind::Token ? m_grammar.tokens[element.token].name
                                                    : m_grammar.rules[element.rule].name;
    }

    std::string typeOf(const Element& element) const {
        const std::string& type = element.kind == Element::Kind::Token
                                      ? m_grammar.tokens[element.token].valueType
                                      : m_grammar.rules[element.rule].valueType;
        return type.empty() ? "Unit" : '(' + type + ')';
    }

    RuleId expand(const WrittenSymbol& use) {
        std::vector<Element> arguments;
        std::string key(use.macro->name);
        for (const WrittenSymbol& argument : use.arguments) {
            key += ' ' + nameOf(arguments.emplace_back(elementOf(argument)));
        }
        const auto [known, isNew] = m_expansions.try_emplace(key, idAt<RuleId>(m_grammar.rules.size()));
        if (!isNew) {
            return known->second;
        }
        Rule rule{.name = key, .span = use.span};
        std::ranges::replace(rule.name, ' ', '_');
        while (m_rules.contains(rule.name) || m_tokens.contains(rule.name) ||
               !m_macroNames.insert(rule.name).second) {
            rule.name += '\'';
        }
        rule.valueType = std::string(use.macro->type) + ' ' + typeOf(arguments.back());
        arguments.back().label = "x";
        const Element self{
            .kind = Element::Kind::Rule, .rule = known->second, .label = "xs", .span = use.span};
        const std::map<char, const Element*> elements{
            {'s', &arguments.front()}, {'x', &arguments.back()}, {'n', &self}};
        for (const auto& [symbols, action] : use.macro->productions) {
            Alternative alternative{.span = use.span};
            for (const char symbol : symbols) {
                alternative.elements.push_back(*elements.at(symbol));
            }
            alternative.elements.push_back(actionElement({.text = std::string(action), .span = use.span}));
            if (!action.empty()) {
                rule.alternatives.push_back(std::move(alternative));
            }
        }
        return m_grammar.rules.add(std::move(rule));
    }

    Text& m_text;
    Reporter& m_reporter;
    const TokenNames& m_tokens;
    Grammar& m_grammar;
    std::map<std::string_view, RuleId> m_rules;
    std::map<std::string, RuleId> m_expansions;
    std::set<std::string> m_macroNames;
    std::optional<RuleId> m_current;
    std::vector<WrittenAlternative> m_alternatives;
};

} // namespace

void readRules(Text& text, const TokenNames& tokens, std::optional<Name> start, Grammar& grammar) {
    RuleReader(text, tokens, grammar).read(start);
}

} // namespace pw::lig
