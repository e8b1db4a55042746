#include "readers/yacc/yacc_reader.h"

#include "diagnostics/reading_problems_yacc.h"
#include "readers/common/expectations.h"
#include "readers/common/host_code.h"
#include "readers/common/scanning.h"
#include "readers/yacc/yacc_declarations.h"

namespace pw::yacc {
namespace {

class Reader {
public:
    Reader(Cursor file, TokenCodes& codes, Reporter& reporter)
        : m_reporter(reporter), m_codes(codes), m_input(file, reporter), m_names(reporter),
          m_symbols(m_input, m_names, reporter),
          m_declarations(m_input, m_names, m_symbols, m_grammar, codes, m_host, reporter) {}

    Grammar read() {
        m_grammar.method.algorithm = Algorithm::Lalr;
        while (!m_input.at(Kind::End)) {
            readStatement();
        }
        if (!m_names.hasRules() && m_reporter.errorCount() == 0) {
            m_reporter.report(reading::yaccWithoutRules, m_input.peek().span);
        }
        for (const auto& [token, span] : m_undeclaredPrecedences) {
            if (!m_names.token(token).precedence) {
                m_reporter.report(reading::undeclaredPrecedenceToken, span, {m_names.nameOf(token)});
            }
        }
        m_declarations.finish();
        m_symbols.finish(m_grammar, m_codes);
        return std::move(m_grammar);
    }

    /// After `read`.
    HostParts hostParts(Cursor file) {
        for (const NameId id : m_names.ids()) {
            if (m_names.kindOf(id) == NameTable::Kind::Token) {
                m_host.symbols.emplace_back(m_names.tokenOf(id));
            } else {
                m_host.symbols.emplace_back(m_names.ruleOf(id));
            }
        }
        file.moveTo(m_input.peek().span.end);
        skipSpaceAndComments(file, m_reporter);
        if (file.accept("%%")) {
            m_host.epilogue = {file.offset(), file.offset() + static_cast<uint32_t>(file.rest().size())};
        }
        return std::move(m_host);
    }

private:
    void readStatement() {
        if (m_input.at(Kind::Separator)) {
            m_declarations.endSection();
            m_input.take();
            m_isInRules = true;
        } else if (m_input.atRuleStart()) {
            readRule();
        } else if (m_input.at(Kind::Directive)) {
            if (!m_declarations.read()) {
                skipStatement();
            }
        } else if (m_isInRules && m_input.at(Kind::Name)) {
            readRule();
        } else if (m_input.accept(Kind::Prologue)) {
            m_host.directives.push_back({"%{", m_input.previous().span, {}, m_input.previous().span});
        } else if (!m_input.accept(Kind::Semicolon)) {
            m_input.reportUnexpected(reading::expectedRule);
            m_input.take();
            skipStatement();
        }
    }

    bool atRuleDirective() const {
        return isAmong(m_input.directive(), {"%prec", "%empty", "%dprec", "%merge", "%expect", "%expect-rr"});
    }

    bool atStatement() const {
        if (m_input.at(Kind::Directive)) {
            return !m_isInRules || !atRuleDirective();
        }
        return m_input.at(Kind::End) || m_input.at(Kind::Separator) || m_input.atRuleStart();
    }

    bool atAlternativeEnd() const {
        return m_input.at(Kind::Bar) || m_input.at(Kind::Semicolon) || atStatement();
    }

    void skipStatement() {
        while (!atStatement()) {
            m_input.take();
        }
    }

    void skipAlternative() {
        while (!atAlternativeEnd()) {
            m_input.take();
        }
    }

    void readRule() {
        const Span name = m_input.peek().span;
        if (!m_isInRules) {
            m_isInRules = true;
            m_reporter.report(reading::ruleBeforeSeparator, name).fix =
                Replacement{{name.begin, name.begin}, "%%\n"};
        }
        m_rule = m_symbols.takeSymbol().value_or(NameTable::endName);
        m_names.makeRule(m_rule, name);
        const std::string label = acceptLabel();
        std::vector<Alternative> alternatives;
        if (m_input.accept(Kind::Colon)) {
            alternatives.push_back(readAlternative());
        } else {
            m_input.reportMissing(reading::expectedText, {":"});
            alternatives.push_back({.span = name});
            skipAlternative();
        }
        // A bar may follow the semicolon, and still adds to this rule.
        while (m_input.at(Kind::Bar) || m_input.at(Kind::Semicolon)) {
            if (m_input.take().kind == Kind::Bar) {
                alternatives.push_back(readAlternative());
            }
        }
        for (size_t i = 0; i < alternatives.size() && !label.empty(); ++i) {
            m_host.resultLabels[alternatives[i].span.begin] = label;
        }
        m_names.define(m_rule, name, std::move(alternatives));
    }

    std::string acceptLabel() {
        const std::string_view label = m_input.accept(Kind::Label) ? m_input.text(m_input.previous()) : "[]";
        return std::string(trimmed(label.substr(1, label.size() - 2)));
    }

    Alternative readAlternative() {
        Alternative alternative{.span = m_input.previous().span};
        if (atAlternativeEnd()) {
            return alternative;
        }
        const uint32_t begin = m_input.peek().span.begin;
        m_emptyMark.reset();
        while (!atAlternativeEnd()) {
            if (!readPart(alternative)) {
                skipAlternative();
            }
        }
        alternative.span = m_input.spanFrom(begin);
        if (m_reporter.wantsMentions()) {
            mentionReferences(alternative);
        }
        const std::vector<Element>& elements = alternative.elements;
        const bool isEmpty =
            elements.empty() || (elements.size() == 1 && elements.front().kind == Element::Kind::Action);
        if (m_emptyMark && !isEmpty) {
            m_reporter.report(reading::emptyWithSymbols, *m_emptyMark, {"%empty"}).fix =
                Replacement{*m_emptyMark, ""};
        }
        return alternative;
    }

    /// An action may refer to a symbol's value as `$name` or `$[name]`, and to its place with `@`.
    void mentionReferences(const Alternative& alternative) {
        for (const Element& action : alternative.elements) {
            bool isReference = false;
            for (Cursor code = m_input.cursorIn(action.span);
                 action.kind == Element::Kind::Action && !code.atEnd();) {
                const uint32_t begin = code.offset();
                const std::string_view text = takeHostLexeme(code).text;
                const std::string_view name = text.substr(text.size() > 1 && text.front() == '$' ? 1 : 0);
                if ((isReference || name != text) &&
                    std::ranges::count(alternative.elements, name, &Element::label) == 0) {
                    m_reporter.mention(name, code.spanFrom(begin));
                }
                isReference = text == "$" || text == "@" || (isReference && text == "[");
            }
        }
    }

    /// Returns false if it has lost its way.
    bool readPart(Alternative& alternative) {
        if (m_input.at(Kind::Directive)) {
            return readRuleDirective(alternative);
        }
        const Span span = m_input.peek(m_input.at(Kind::Tag) ? 1 : 0).span;
        if (m_input.atSymbol()) {
            const std::optional<NameId> symbol = m_symbols.takeSymbol();
            if (symbol) {
                append(alternative, m_names.element(*symbol, span));
            }
            return symbol.has_value();
        }
        // Old grammars put an equals sign before an action.
        if (m_input.at(Kind::Code, 1) && m_input.accept(Kind::Equals)) {
            return true;
        }
        if (m_input.at(Kind::Code, 1) && m_input.accept(Kind::Tag)) {
            m_host.actionTags[span.begin] = m_input.previous().span;
        }
        if (m_input.accept(Kind::Code)) {
            if (m_input.text(m_input.previous()).starts_with('%')) {
                m_host.directives.push_back({.name = "%?", .span = span});
            }
            append(alternative, {.kind = Element::Kind::Action, .span = span});
            return true;
        }
        m_input.reportUnexpected(reading::unexpectedInRule, {excerpt(m_names.nameOf(m_rule))});
        return false;
    }

    void append(Alternative& alternative, Element element) {
        element.label = acceptLabel();
        if (!alternative.elements.empty() && alternative.elements.back().kind == Element::Kind::Action) {
            // Bison gives these counts to the mid-rule action's own rule, not to the alternative.
            alternative.expected = {};
        }
        alternative.elements.push_back(std::move(element));
    }

    bool readRuleDirective(Alternative& alternative) {
        const std::string directive = m_input.directive();
        const Span span = m_input.take().span;
        if ((directive == "%prec" && alternative.precedenceToken) || (directive == "%empty" && m_emptyMark)) {
            m_reporter.report(reading::repeatedDirective, span, {directive});
        }
        if (directive == "%empty") {
            m_emptyMark = span;
            return true;
        }
        if (directive == "%prec") {
            return readPrecedenceToken(alternative);
        }
        if (directive == "%dprec") {
            const auto rank = m_input.expectNumber();
            alternative.rank = std::min<uint64_t>(rank.value_or(0), UINT16_MAX);
            return rank.has_value();
        }
        if (directive != "%merge") {
            return readExpectation(m_input, alternative.expected);
        }
        m_host.directives.push_back({.name = directive, .span = span});
        const bool hasFunction = alternative.merges = m_input.accept(Kind::Tag);
        if (!hasFunction) {
            m_input.reportMissing(reading::expectedText, {"<…>"});
        }
        return hasFunction;
    }

    bool readPrecedenceToken(Alternative& alternative) {
        if (!m_input.atSymbol()) {
            m_input.reportMissing(reading::expectedSymbol);
            return false;
        }
        const Span span = m_input.peek().span;
        if (const std::optional<NameId> token = m_symbols.takeSymbol()) {
            if (m_names.kindOf(*token) == NameTable::Kind::Undecided) {
                m_undeclaredPrecedences.emplace_back(*token, span);
            }
            m_names.makeToken(*token, span);
            alternative.precedenceToken = NameTable::precedenceToken(*token);
        }
        return true;
    }

    Reporter& m_reporter;
    TokenCodes& m_codes;
    Grammar m_grammar;
    HostParts m_host;
    Input m_input;
    NameTable m_names;
    Symbols m_symbols;
    DeclarationReader m_declarations;

    bool m_isInRules = false;
    NameId m_rule{};
    std::optional<Span> m_emptyMark;
    std::vector<std::pair<NameId, Span>> m_undeclaredPrecedences;
};

} // namespace
} // namespace pw::yacc

namespace pw {

Grammar readYacc(Cursor file, TokenCodes& codes, Reporter& reporter, yacc::HostParts* host) {
    yacc::Reader reader(file, codes, reporter);
    Grammar grammar = reader.read();
    if (host) {
        *host = reader.hostParts(file);
    }
    return grammar;
}

} // namespace pw
