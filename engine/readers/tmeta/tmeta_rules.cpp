#include "readers/tmeta/tmeta_rules.h"

#include "diagnostics/reading_problems_tmeta.h"
#include "readers/common/scanning.h"
#include "readers/common/signs.h"
#include "readers/common/stray_text.h"
#include "readers/regex/pattern_syntax.h"
#include "readers/tmeta/blitz_strings.h"
#include "readers/tmeta/tmeta_shapes.h"

namespace pw::tmeta {
namespace {

/// An alternative before its shape is made.
struct Sequence {
    Alternative alternative;
    /// Of each element that has one.
    std::vector<Shape> results;
};

std::vector<Alternative> unfiltered(std::vector<Sequence> sequences) {
    std::vector<Alternative> alternatives;
    for (Sequence& sequence : sequences) {
        sequence.alternative.shape = sequenceResult(std::move(sequence.results));
        alternatives.push_back(std::move(sequence.alternative));
    }
    return alternatives;
}

class RuleReader {
public:
    RuleReader(bool allowsLongFilters, TokenTypes& tokens, Grammar& grammar, Reporter& reporter)
        : m_allowsLongFilters(allowsLongFilters), m_tokens(tokens), m_grammar(grammar), m_reporter(reporter) {
    }

    void read(BlitzInput& input) {
        for (const auto& [rule, body] : readDefinitions(input)) {
            m_cursor = input.cursorIn(body);
            m_labelCount = 0;
            try {
                std::vector<Alternative> alternatives = readBody(rule);
                m_grammar.rules[rule].alternatives = std::move(alternatives);
            } catch (const ReadingFault&) {
                continue;
            }
        }
    }

private:
    using Definitions = std::vector<std::pair<RuleId, Span>>;

    Definitions readDefinitions(BlitzInput& input) {
        Definitions definitions;
        const uint32_t opener = input.previous().span.begin;
        while (!input.acceptWords({"}"})) {
            if (input.at(Blitz::End)) {
                reportUnclosed(m_reporter, opener, "{", "}");
                break;
            }
            if (!readDefinition(input, definitions)) {
                while (!input.at(Blitz::End) && !input.atWords({"}"}) &&
                       !(input.beginsLine() && input.atWords({"", "="}))) {
                    input.take();
                }
            }
        }
        return definitions;
    }

    bool readDefinition(BlitzInput& input, Definitions& definitions) {
        const BlitzLexeme name = input.peek();
        if (!input.acceptWords({"", "="})) {
            reportUnexpected(input, reading::tmeta::expectedRule, m_reporter);
            return false;
        }
        const RuleId id = ruleNamed(input.text(name), name.span);
        Rule& rule = m_grammar.rules[id];
        m_grammar.start = m_grammar.start.value_or(id);
        if (!rule.alternatives.empty()) {
            m_reporter.reportClash(reading::tmeta::repeatedRule, name.span, rule.span, {rule.name});
        }
        // Until its body is read, so that a faulty rule still counts as defined.
        rule.alternatives = {{.span = name.span}};
        if (!input.at(Blitz::String)) {
            reportUnexpected(input, reading::tmeta::expectedRule, m_reporter);
            return false;
        }
        const Span body = input.take().span;
        definitions.emplace_back(id, Span{body.begin + 1, body.end - 1});
        return true;
    }

    RuleId ruleNamed(std::string_view name, Span span) {
        m_reporter.mention(name, span, Mention::Kind::Rule);
        const auto [known, isNew] = m_rules.try_emplace(name, idAt<RuleId>(m_grammar.rules.size()));
        if (isNew) {
            m_grammar.rules.add({.name = std::string(name), .span = span, .isOrdered = true});
        }
        return known->second;
    }

    [[noreturn]] void failHere(const Problem& problem, const std::string& lastArgument = {}) {
        const uint32_t begin = m_cursor.offset();
        if (!isAscii(m_cursor.peek())) {
            takeStrayText(m_cursor, m_reporter);
            throw ReadingFault{};
        }
        m_cursor.advance();
        m_reporter.fail(problem, m_cursor.spanFrom(begin), {excerpt(m_cursor.textFrom(begin)), lastArgument});
    }

    bool accept(std::string_view text) {
        m_cursor.takeWhile(isBlank);
        return m_cursor.accept(text);
    }

    std::vector<Alternative> readBody(RuleId rule) {
        std::vector<Sequence> sequences = readChoice(1);
        const uint32_t colon = m_cursor.offset();
        if (m_cursor.atEnd()) {
            return unfiltered(std::move(sequences));
        }
        if (!accept(":")) {
            failHere(reading::unexpectedInRule, m_grammar.rules[rule].name);
        }
        if (sequences.size() > 1) {
            m_reporter.fail(reading::tmeta::filterOnChoice, m_cursor.spanFrom(colon));
        }
        Alternative& alternative = sequences.front().alternative;
        alternative.shape = readFilter(std::move(sequences.front().results), colon);
        return {std::move(alternative)};
    }

    Shape readFilter(std::vector<Shape> results, uint32_t colon) {
        std::vector<FilterItem> items;
        for (m_cursor.takeWhile(isBlank); !m_cursor.atEnd(); m_cursor.takeWhile(isBlank)) {
            const uint32_t begin = m_cursor.offset();
            const std::string_view text = m_cursor.takeWhile([](char next) { return !isBlank(next); });
            items.push_back({text, m_cursor.spanFrom(begin)});
        }
        const bool unwraps = !items.empty() && items.back().text == "^";
        const size_t count = items.size() - (unwraps ? 1 : 0);
        if (count > results.size() && m_allowsLongFilters) {
            m_reporter.report(reading::tmeta::longFilter, items[results.size()].span);
        } else if (count != results.size()) {
            m_reporter.fail(reading::tmeta::filterLength, m_cursor.spanFrom(colon),
                            {std::to_string(count), std::to_string(results.size())});
        }
        return filteredResult(std::move(results), items, unwraps, m_reporter);
    }

    std::vector<Sequence> readChoice(uint32_t depth) {
        checkNesting(m_reporter, depth, m_cursor.spanFrom(m_cursor.offset()));
        std::vector<Sequence> sequences;
        while (sequences.empty() || accept("|")) {
            sequences.push_back(readSequence(depth));
        }
        return sequences;
    }

    Sequence readSequence(uint32_t depth) {
        Sequence sequence;
        std::vector<Element>& elements = sequence.alternative.elements;
        for (m_cursor.takeWhile(isBlank); atName(m_cursor) || isOneOf(m_cursor.peek(), "%(!");
             m_cursor.takeWhile(isBlank)) {
            const uint32_t begin = m_cursor.offset();
            if (m_cursor.accept("!")) {
                elements.push_back({.kind = Element::Kind::ErrorPoint, .span = m_cursor.spanFrom(begin)});
            } else {
                elements.push_back(readElement(depth));
                sequence.results.push_back(resultOf(elements.back()));
            }
        }
        if (sequence.results.empty()) {
            failHere(reading::tmeta::expectedElement);
        }
        sequence.alternative.span = {elements.front().span.begin, elements.back().span.end};
        return sequence;
    }

    Element readElement(uint32_t depth) {
        const uint32_t begin = m_cursor.offset();
        Element element = readAtom(depth);
        element.span = m_cursor.spanFrom(begin);
        m_cursor.takeWhile(isBlank);
        const Element::Repeat repeat = repeatOf(m_cursor.rest().substr(0, 1));
        if (repeat == Element::Repeat::Once) {
            return element;
        }
        m_cursor.advance();
        if (element.kind == Element::Kind::Rule && repeat != Element::Repeat::Optional) {
            // Each iteration is named, so each needs a shape.
            const Shape result = resultOf(element);
            Alternative iteration{.elements = {element}, .shape = result, .span = element.span};
            element = {.kind = Element::Kind::Group, .alternatives = {std::move(iteration)}};
        }
        element.repeat = repeat;
        element.span = m_cursor.spanFrom(begin);
        return element;
    }

    Element readAtom(uint32_t depth) {
        const uint32_t begin = m_cursor.offset();
        if (m_cursor.accept("(")) {
            std::vector<Alternative> alternatives = unfiltered(readChoice(depth + 1));
            if (!accept(")")) {
                failUnclosed(m_reporter, begin, "(", ")");
            }
            return {.kind = Element::Kind::Group, .alternatives = std::move(alternatives), .isOrdered = true};
        }
        const bool isToken = m_cursor.accept("%");
        const bool isRequired = m_cursor.accept("!");
        const std::string_view name = takeName(m_cursor);
        const Span span = m_cursor.spanFrom(begin);
        if (name.empty()) {
            m_reporter.fail(reading::expectedName, span, {excerpt(m_cursor.text(span))});
        }
        if (!isToken) {
            return {.kind = Element::Kind::Rule, .rule = ruleNamed(name, span)};
        }
        return {.kind = Element::Kind::Token,
                .token = m_tokens.named(std::string(name), span),
                .isRequired = isRequired};
    }

    /// Labels the element, so that the result can refer to it.
    Shape resultOf(Element& element) {
        element.label = 'v' + std::to_string(++m_labelCount);
        Shape value{.kind = Shape::Kind::Label, .text = element.label, .span = element.span};
        if (element.kind == Element::Kind::Rule) {
            return namedResult(m_grammar.rules[element.rule].name, std::move(value));
        }
        return element.isList() ? repetitionResult(std::move(value)) : value;
    }

    bool m_allowsLongFilters;
    TokenTypes& m_tokens;
    Grammar& m_grammar;
    Reporter& m_reporter;
    std::map<std::string_view, RuleId> m_rules;
    Cursor m_cursor{{}, 0};
    uint32_t m_labelCount = 0;
};

} // namespace

void readRules(BlitzInput& input, bool allowsLongFilters, TokenTypes& tokens, Grammar& grammar,
               Reporter& reporter) {
    RuleReader(allowsLongFilters, tokens, grammar, reporter).read(input);
}

} // namespace pw::tmeta
