#include "readers/pwg/pwg_rules.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_pwg.h"
#include "readers/common/scanning.h"
#include "readers/pwg/pwg_labels.h"

namespace pw::pwg {
namespace {

std::optional<Element::Repeat> repeatOf(Kind kind) {
    switch (kind) {
    case Kind::Question:
        return Element::Repeat::Optional;
    case Kind::Star:
        return Element::Repeat::ZeroOrMore;
    case Kind::Plus:
        return Element::Repeat::OneOrMore;
    default:
        return std::nullopt;
    }
}

Element groupOf(std::vector<Alternative> alternatives) {
    const Span span{alternatives.front().span.begin, alternatives.back().span.end};
    return {.kind = Element::Kind::Group, .alternatives = std::move(alternatives), .span = span};
}

Element groupOf(Element only) {
    std::vector<Alternative> alternatives(1);
    alternatives.front().span = only.span;
    alternatives.front().elements.push_back(std::move(only));
    return groupOf(std::move(alternatives));
}

bool isPlainSequence(const std::vector<Alternative>& choice) {
    return choice.size() == 1 && !choice.front().shape && !choice.front().precedenceToken;
}

/// One element that can take a repeat and a label of its own.
Element asElement(std::vector<Alternative> choice) {
    if (isPlainSequence(choice) && choice.front().elements.size() == 1) {
        Element& only = choice.front().elements.front();
        if (only.repeat == Element::Repeat::Once && only.label.empty()) {
            return std::move(only);
        }
    }
    return groupOf(std::move(choice));
}

} // namespace

void RuleReader::readRule() {
    const FileLexeme<Kind> name = m_input.take();
    m_ruleName = m_input.excerptOf(name);
    const NameId rule = m_names.mention(m_input.text(name), name.span);
    m_names.makeRule(rule, name.span);

    std::vector<Alternative> alternatives{{.span = name.span}};
    bool isWhole = false;
    if (m_input.accept(Kind::Colon)) {
        isWhole = readRuleAlternative(alternatives.front());
    } else {
        m_input.reportMissing(reading::expectedText, {":"});
        m_depth = 0;
        skipAlternative();
    }
    while (m_input.accept(Kind::Bar)) {
        isWhole = readRuleAlternative(alternatives.emplace_back());
    }
    if (!m_input.accept(Kind::Semicolon) && isWhole) {
        const Span last = m_input.previous().span;
        m_reporter.report(reading::missingSemicolon, last, {m_ruleName}).fix =
            Fix{{last.end, last.end}, " ;"};
    }
    m_names.define(rule, name.span, std::move(alternatives));
}

void RuleReader::checkPrecedenceTokens() {
    for (const auto& [name, span] : m_precedenceTokens) {
        if (m_names.kindOf(name) != NameTable::Kind::Token || !m_names.token(name).precedence) {
            m_reporter.report(reading::noPrecedence, span, {m_names.nameOf(name)});
            if (m_names.kindOf(name) == NameTable::Kind::Undecided) {
                m_names.makeToken(name, span);
            }
        }
    }
}

bool RuleReader::atRuleEnd() const {
    if (m_input.at(Kind::Directive)) {
        return m_input.atFirstColumn() && !m_input.atDirective("%prec") && !m_input.atDirective("%empty");
    }
    return m_input.at(Kind::Semicolon) || m_input.at(Kind::End) || m_input.atRuleStart();
}

bool RuleReader::atElement() const {
    return (m_input.at(Kind::Name) && !m_input.atRuleStart()) || m_input.at(Kind::Literal) ||
           m_input.at(Kind::OpenParenthesis);
}

bool RuleReader::readRuleAlternative(Alternative& alternative) {
    m_depth = 0;
    try {
        readAlternative(alternative);
        if (!m_input.at(Kind::Bar) && !atRuleEnd()) {
            failUnexpected();
        }
    } catch (const Fault&) {
        alternative.shape.reset();
        skipAlternative();
        return false;
    }
    checkLabels(alternative, m_names, m_reporter);
    return true;
}

void RuleReader::failUnexpected() {
    m_input.reportUnexpected(m_input.at(Kind::Regex) ? reading::regexInRule : reading::unexpectedInRule,
                             {m_ruleName});
    throw Fault{};
}

void RuleReader::skipAlternative() {
    int64_t open = m_depth;
    while (!atRuleEnd() && (open > 0 || !m_input.at(Kind::Bar))) {
        const Kind kind = m_input.take().kind;
        open += kind == Kind::OpenParenthesis ? 1 : 0;
        open -= kind == Kind::CloseParenthesis ? 1 : 0;
    }
}

bool RuleReader::atList() const {
    if (!isAmong(m_input.text(m_input.peek()), {"list", "list1"}) || !m_input.at(Kind::OpenParenthesis, 1)) {
        return false;
    }
    // After a blank this could be a rule named list and a group, but a group holds no comma of its own.
    int64_t open = 1;
    for (size_t ahead = 2; open > 0; ++ahead) {
        const Kind kind = m_input.peek(ahead).kind;
        if (kind == Kind::Comma && open == 1) {
            return true;
        }
        const bool endsRule = kind == Kind::Colon || kind == Kind::Semicolon || kind == Kind::End;
        open += kind == Kind::OpenParenthesis || kind == Kind::OpenBracket ? 1 : 0;
        open -= kind == Kind::CloseParenthesis || kind == Kind::CloseBracket ? 1 : 0;
        open = endsRule || open > limits::nesting ? 0 : open;
    }
    return m_input.touchesPrevious(1);
}

void RuleReader::failMissing(const Problem& problem) {
    m_input.reportMissing(problem);
    throw Fault{};
}

void RuleReader::enter() {
    if (++m_depth > limits::nesting) {
        m_reporter.reportTooDeep(m_input.previous().span);
        throw Fault{};
    }
}

void RuleReader::close(Kind closer, FileLexeme<Kind> opener) {
    if (m_input.accept(closer)) {
        --m_depth;
        return;
    }
    if (!atRuleEnd() && !m_input.at(Kind::Bar)) {
        failUnexpected();
    }
    reportUnclosed(m_reporter, opener.span.begin, m_input.text(opener),
                   closer == Kind::CloseBracket ? "]" : ")");
    --m_depth;
    throw Fault{};
}

std::vector<Alternative> RuleReader::readChoice() {
    std::vector<Alternative> alternatives;
    for (bool hasMore = true; hasMore; hasMore = m_input.accept(Kind::Bar)) {
        readAlternative(alternatives.emplace_back());
    }
    return alternatives;
}

void RuleReader::readAlternative(Alternative& alternative) {
    const Span opener = m_input.previous().span;
    const uint32_t begin = m_input.peek().span.begin;
    alternative.span = opener;
    std::optional<Span> emptyMark;
    for (;;) {
        if (!alternative.shape && atElement()) {
            alternative.elements.push_back(readElement());
        } else if (!alternative.shape && m_input.accept(Kind::Arrow)) {
            alternative.shape = readShape();
        } else if (!acceptAnnotation(alternative, emptyMark)) {
            break;
        }
    }
    if (m_input.previous().span != opener) {
        alternative.span = m_input.spanFrom(begin);
    }
    if (emptyMark && !alternative.elements.empty()) {
        m_reporter.report(reading::emptyWithSymbols, *emptyMark, {"%empty"}).fix = Fix{*emptyMark, ""};
    }
}

bool RuleReader::acceptAnnotation(Alternative& alternative, std::optional<Span>& emptyMark) {
    if (m_input.atDirective("%empty")) {
        emptyMark = m_input.take().span;
        return true;
    }
    if (!m_input.atDirective("%prec")) {
        return false;
    }
    const Span directive = m_input.take().span;
    if (alternative.precedenceToken) {
        m_reporter.report(reading::repeatedDirective, directive, {"%prec"});
    }
    if (!atElement() || m_input.at(Kind::OpenParenthesis)) {
        failMissing(reading::expectedSymbol);
    }
    if (const std::optional<NameId> name = m_tokens.takeSymbol()) {
        alternative.precedenceToken = NameTable::precedenceToken(*name);
        m_precedenceTokens.emplace_back(*name, m_input.previous().span);
    }
    return true;
}

Element RuleReader::readElement() {
    std::string label;
    if (m_input.at(Kind::Name) && m_input.at(Kind::Equals, 1)) {
        label = m_input.text(m_input.take());
        if (label == "null") {
            m_reporter.report(reading::reservedLabel, m_input.previous().span, {label});
        }
        m_input.take();
        if (m_input.at(Kind::Regex)) {
            failUnexpected();
        }
        if (!atElement()) {
            failMissing(reading::expectedElement);
        }
    }
    const uint32_t begin = m_input.peek().span.begin;
    Element element = readPrimary();
    element.span = m_input.spanFrom(begin);
    if (const auto repeat = repeatOf(m_input.peek().kind)) {
        m_input.take();
        if (element.repeat != Element::Repeat::Once) {
            element = groupOf(std::move(element));
        }
        element.repeat = *repeat;
        element.span = m_input.spanFrom(begin);
    }
    element.label = std::move(label);
    return element;
}

Element RuleReader::readPrimary() {
    const FileLexeme<Kind> first = m_input.peek();
    if (m_input.accept(Kind::OpenParenthesis)) {
        enter();
        Element group = groupOf(readChoice());
        close(Kind::CloseParenthesis, first);
        return group;
    }
    if (atList()) {
        return readList();
    }
    const std::optional<NameId> name = m_tokens.takeSymbol();
    if (!name) {
        throw Fault{};
    }
    return m_names.element(*name, first.span);
}

Element RuleReader::readList() {
    const FileLexeme<Kind> name = m_input.take();
    const FileLexeme<Kind> opener = m_input.take();
    enter();
    std::vector<Alternative> item = readChoice();
    std::vector<Alternative> separator =
        m_input.accept(Kind::Comma) ? readChoice() : std::vector<Alternative>(1);
    close(Kind::CloseParenthesis, opener);
    const auto isEmpty = [](const auto& choice) {
        return choice.size() == 1 && choice.front().elements.empty();
    };
    if (isEmpty(item) || isEmpty(separator)) {
        m_reporter.report(reading::listNeedsSeparator, m_input.spanFrom(name.span.begin),
                          {m_input.excerptOf(name)});
        throw Fault{};
    }
    Element list = asElement(std::move(item));
    list.repeat = m_input.text(name) == "list" ? Element::Repeat::ZeroOrMore : Element::Repeat::OneOrMore;
    if (isPlainSequence(separator)) {
        list.separator = std::move(separator.front().elements);
    } else {
        list.separator.push_back(groupOf(std::move(separator)));
    }
    return list;
}

Shape RuleReader::readShape() {
    const FileLexeme<Kind> first = m_input.peek();
    Shape shape{Shape::Kind::Null};
    if (m_input.accept(Kind::Literal)) {
        shape = {Shape::Kind::Text, literalText(m_input.cursorIn(first.span), m_reporter).value_or("")};
    } else if (m_input.accept(Kind::OpenBracket)) {
        shape = {Shape::Kind::List, {}, readShapeParts(Kind::CloseBracket)};
    } else if (m_input.at(Kind::Ellipsis)) {
        m_reporter.report(reading::misplacedSplice, first.span);
        throw Fault{};
    } else if (m_input.atRuleStart() || !m_input.accept(Kind::Name)) {
        failMissing(reading::expectedShape);
    } else if (m_input.accept(Kind::OpenParenthesis)) {
        shape = {Shape::Kind::Node, std::string(m_input.text(first)), readShapeParts(Kind::CloseParenthesis)};
    } else if (m_input.text(first) != "null") {
        shape = {Shape::Kind::Label, std::string(m_input.text(first))};
    }
    shape.span = m_input.spanFrom(first.span.begin);
    return shape;
}

std::vector<Shape> RuleReader::readShapeParts(Kind closer) {
    const FileLexeme<Kind> opener = m_input.previous();
    enter();
    std::vector<Shape> parts;
    for (bool hasMore = true; hasMore && !m_input.at(closer); hasMore = m_input.accept(Kind::Comma)) {
        const uint32_t begin = m_input.peek().span.begin;
        if (m_input.accept(Kind::Ellipsis)) {
            Shape splice{Shape::Kind::Splice};
            splice.parts.push_back(readShape());
            splice.span = m_input.spanFrom(begin);
            parts.push_back(std::move(splice));
        } else {
            parts.push_back(readShape());
        }
    }
    close(closer, opener);
    return parts;
}

} // namespace pw::pwg
