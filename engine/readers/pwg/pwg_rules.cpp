#include "readers/pwg/pwg_rules.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_pwg.h"
#include "readers/common/expectations.h"
#include "readers/common/scanning.h"
#include "readers/common/signs.h"
#include "readers/pwg/pwg_keywords.h"
#include "readers/pwg/pwg_labels.h"

namespace pw::pwg {
namespace {

/// Makes `%inner`'s one part, a number in quotes, its text.
bool takePosition(Shape& shape) {
    const Shape part = std::move(shape.parts.front());
    shape.parts.clear();
    shape.text = part.text;
    return part.kind == Shape::Kind::Text && !part.text.empty() && part.text.size() < 5 &&
           part.text.find_first_not_of("0123456789") == std::string::npos;
}

} // namespace

bool RuleReader::Choice::isPlainSequence() const {
    return alternatives.size() == 1 && !alternatives.front().shape && !alternatives.front().precedenceToken;
}

Element RuleReader::Choice::intoGroup() && {
    const Span span{alternatives.front().span.begin, alternatives.back().span.end};
    return {.kind = Element::Kind::Group,
            .alternatives = std::move(alternatives),
            .isOrdered = isOrdered,
            .span = span};
}

Element RuleReader::Choice::intoElement() && {
    if (isPlainSequence() && alternatives.front().elements.size() == 1) {
        Element& only = alternatives.front().elements.front();
        if (only.repeat == Element::Repeat::Once && only.label.empty() && only.hasValue()) {
            return std::move(only);
        }
    }
    return std::move(*this).intoGroup();
}

void RuleReader::readRule() {
    const FileLexeme<Kind> name = m_input.take();
    m_ruleName = m_input.excerptOf(name);
    const NameId rule = m_names.mention(m_input.nameOf(name), name.span);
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
    while (acceptBar(m_isOrdered[rule])) {
        isWhole = readRuleAlternative(alternatives.emplace_back());
    }
    if (!m_input.accept(Kind::Semicolon) && isWhole) {
        const Span last = m_input.previous().span;
        m_reporter.report(reading::missingSemicolon, last, {m_ruleName}).fix =
            Replacement{{last.end, last.end}, " ;"};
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

void RuleReader::markOrderedRules(Grammar& grammar) const {
    for (const auto& [name, isOrdered] : m_isOrdered) {
        if (m_names.kindOf(name) == NameTable::Kind::Rule) {
            grammar.rules[m_names.ruleOf(name)].isOrdered = isOrdered.value_or(false);
        }
    }
}

bool RuleReader::acceptBar(std::optional<bool>& isOrdered) {
    if (!atBar()) {
        return false;
    }
    const FileLexeme<Kind> bar = m_input.take();
    isOrdered = isOrdered.value_or(bar.kind == Kind::OrderedBar);
    if (*isOrdered != (bar.kind == Kind::OrderedBar)) {
        m_reporter.report(reading::mixedBars, bar.span);
    }
    return true;
}

bool RuleReader::atRuleEnd() const {
    if (m_input.at(Kind::Directive)) {
        return m_input.atFirstColumn() && !m_input.atDirective("%prec") && !m_input.atDirective("%empty");
    }
    return m_input.at(Kind::Semicolon) || m_input.at(Kind::End) || m_input.atRuleStart();
}

bool RuleReader::atSymbol() const {
    return (m_input.at(Kind::Name) && !m_input.atRuleStart()) || m_input.at(Kind::Literal);
}

bool RuleReader::atElement() const {
    return atSymbol() || m_input.at(Kind::OpenParenthesis) || m_input.at(Kind::Bang) ||
           m_input.at(Kind::Caret) || m_input.atCode();
}

bool RuleReader::readRuleAlternative(Alternative& alternative) {
    m_depth = 0;
    try {
        readAlternative(alternative);
        if (!atBar() && !atRuleEnd()) {
            failUnexpected();
        }
    } catch (const ReadingFault&) {
        alternative.shape.reset();
        skipAlternative();
        return false;
    }
    checkLabels(alternative, m_names, m_reporter);
    return true;
}

void RuleReader::failUnexpected() {
    m_input.failUnexpected(m_input.at(Kind::Regex) ? reading::regexInRule : reading::unexpectedInRule,
                           {m_ruleName});
}

void RuleReader::skipAlternative() {
    int64_t open = m_depth;
    while (!atRuleEnd() && (open > 0 || !atBar())) {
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

void RuleReader::enter() {
    if (++m_depth > limits::nesting) {
        m_reporter.reportTooDeep(m_input.previous().span);
        throw ReadingFault{};
    }
}

void RuleReader::close(Kind closer, FileLexeme<Kind> opener) {
    if (m_input.accept(closer)) {
        --m_depth;
        return;
    }
    if (!atRuleEnd() && !atBar()) {
        failUnexpected();
    }
    reportUnclosed(m_reporter, opener.span.begin, m_input.text(opener),
                   closer == Kind::CloseBracket ? "]" : ")");
    --m_depth;
    throw ReadingFault{};
}

RuleReader::Choice RuleReader::readChoice() {
    std::vector<Alternative> alternatives;
    std::optional<bool> isOrdered;
    for (bool hasMore = true; hasMore; hasMore = acceptBar(isOrdered)) {
        readAlternative(alternatives.emplace_back());
    }
    return {std::move(alternatives), isOrdered.value_or(false)};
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
        m_reporter.report(reading::emptyWithSymbols, *emptyMark, {"%empty"}).fix =
            Replacement{*emptyMark, ""};
    }
}

bool RuleReader::acceptAnnotation(Alternative& alternative, std::optional<Span>& emptyMark) {
    if (m_input.atDirective("%empty")) {
        emptyMark = m_input.take().span;
        return true;
    }
    if ((m_input.atDirective("%expect") || m_input.atDirective("%expect-rr")) && m_depth == 0 &&
        !atRuleEnd()) {
        m_input.take();
        if (!readExpectation(m_input, alternative.expected)) {
            throw ReadingFault{};
        }
        return true;
    }
    if (m_depth == 0 && (m_input.atDirective("%merge") || m_input.atDirective("%dprec"))) {
        const bool merges = m_input.atDirective("%merge");
        m_input.take();
        if (merges) {
            alternative.merges = true;
        } else {
            alternative.rank = std::min<uint32_t>(m_input.expectCount(), UINT16_MAX);
        }
        return true;
    }
    const bool isOperator = m_input.atDirective("%operator");
    if (!isOperator && !m_input.atDirective("%prec")) {
        return false;
    }
    std::optional<TokenId>& token = isOperator ? alternative.operatorToken : alternative.precedenceToken;
    const Span directive = m_input.take().span;
    if (token) {
        m_reporter.report(reading::repeatedDirective, directive, {isOperator ? "%operator" : "%prec"});
    }
    if (!atSymbol()) {
        m_input.failMissing(reading::expectedSymbol);
    }
    if (const std::optional<NameId> name = m_tokens.takeSymbol()) {
        token = NameTable::precedenceToken(*name);
        m_precedenceTokens.emplace_back(*name, m_input.previous().span);
    }
    return true;
}

Element RuleReader::readElement() {
    std::string label;
    if (m_input.at(Kind::Name) && m_input.at(Kind::Equals, 1)) {
        label = m_input.nameOf(m_input.take());
        if (m_input.text(m_input.previous()) == "null") {
            m_reporter.report(reading::reservedLabel, m_input.previous().span, {label});
        }
        m_input.take();
        if (m_input.at(Kind::Regex)) {
            failUnexpected();
        }
        if (!atElement()) {
            m_input.failMissing(reading::expectedElement);
        }
    }
    const uint32_t begin = m_input.peek().span.begin;
    Element element = readPrimary();
    element.span = m_input.spanFrom(begin);
    const Element::Repeat repeat = repeatOf(m_input.text(m_input.peek()));
    const bool isRepeated = repeat != Element::Repeat::Once;
    if ((isRepeated && !element.hasValue()) ||
        (element.kind == Element::Kind::ErrorPoint && !label.empty())) {
        m_reporter.fail(reading::valuelessElement, element.span);
    }
    if (isRepeated) {
        m_input.take();
        if (element.repeat != Element::Repeat::Once) {
            Choice only{{{.span = element.span}}};
            only.alternatives.front().elements.push_back(std::move(element));
            element = std::move(only).intoGroup();
        }
        element.repeat = repeat;
        element.span = m_input.spanFrom(begin);
    }
    element.label = std::move(label);
    return element;
}

Element RuleReader::readPrimary() {
    const FileLexeme<Kind> first = m_input.peek();
    if (m_input.accept(Kind::OpenParenthesis)) {
        enter();
        Element group = readChoice().intoGroup();
        close(Kind::CloseParenthesis, first);
        return group;
    }
    if (atList()) {
        return readList();
    }
    if (m_input.accept(Kind::Bang)) {
        return {.kind = Element::Kind::ErrorPoint};
    }
    if (m_input.atCode()) {
        return {.kind = Element::Kind::Action, .code = m_input.expectCode()};
    }
    const bool isRequired = m_input.accept(Kind::Caret);
    if (!atSymbol()) {
        m_input.failMissing(reading::expectedSymbol);
    }
    const std::optional<NameId> name = m_tokens.takeSymbol();
    if (!name) {
        throw ReadingFault{};
    }
    Element symbol = m_names.element(*name, first.span);
    symbol.isRequired = isRequired;
    return symbol;
}

Element RuleReader::readList() {
    const FileLexeme<Kind> name = m_input.take();
    const FileLexeme<Kind> opener = m_input.take();
    enter();
    Choice item = readChoice();
    Choice separator = m_input.accept(Kind::Comma) ? readChoice() : Choice{std::vector<Alternative>(1)};
    close(Kind::CloseParenthesis, opener);
    const auto isEmpty = [](const auto& choice) {
        return choice.alternatives.size() == 1 && choice.alternatives.front().elements.empty();
    };
    if (isEmpty(item) || isEmpty(separator)) {
        m_reporter.fail(reading::listNeedsSeparator, m_input.spanFrom(name.span.begin),
                        {m_input.excerptOf(name)});
    }
    Element list = std::move(item).intoElement();
    list.repeat = m_input.text(name) == "list" ? Element::Repeat::ZeroOrMore : Element::Repeat::OneOrMore;
    if (separator.isPlainSequence()) {
        list.separator = std::move(separator.alternatives.front().elements);
    } else {
        list.separator.push_back(std::move(separator).intoGroup());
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
        m_reporter.fail(reading::misplacedSplice, first.span);
    } else if (m_input.at(Kind::Name) && m_input.at(Kind::Equals, 1)) {
        m_reporter.fail(reading::misplacedField, first.span);
    } else if (m_input.at(Kind::Directive) && m_input.at(Kind::OpenParenthesis, 1)) {
        shape = readShapeFunction();
    } else if (m_input.atRuleStart() || !m_input.accept(Kind::Name)) {
        m_input.failMissing(reading::expectedShape);
    } else if (m_input.accept(Kind::OpenParenthesis)) {
        shape = {Shape::Kind::Node, m_input.nameOf(first), readShapeParts(Kind::CloseParenthesis)};
    } else if (m_input.text(first) != "null") {
        shape = {Shape::Kind::Label, m_input.nameOf(first)};
    }
    shape.span = m_input.spanFrom(first.span.begin);
    return shape;
}

Shape RuleReader::readShapeFunction() {
    const FileLexeme<Kind> name = m_input.take();
    const auto* function = std::ranges::find(shapeFunctions, m_input.text(name), &ShapeFunction::word);
    if (function == shapeFunctions.end()) {
        m_input.failWord("->", wordsOf(shapeFunctions, &ShapeFunction::word));
    }
    m_input.take();
    Shape shape{function->kind, {}, readShapeParts(Kind::CloseParenthesis)};
    if (shape.kind == Shape::Kind::Named && !shape.parts.empty() &&
        shape.parts.front().kind == Shape::Kind::Label) {
        shape.text = shape.parts.front().text;
        shape.parts.erase(shape.parts.begin());
    }
    const bool hasMembers = std::ranges::any_of(shape.parts, [](const Shape& part) {
        return part.kind == Shape::Kind::Splice || part.kind == Shape::Kind::Field;
    });
    if ((function->partCount != 0 && (shape.parts.size() != function->partCount || hasMembers)) ||
        (shape.kind == Shape::Kind::Named && shape.text.empty()) ||
        (shape.kind == Shape::Kind::Inner && !takePosition(shape))) {
        m_reporter.fail(reading::shapeArguments, m_input.spanFrom(name.span.begin),
                        {std::string(function->word), std::string(function->usage)});
    }
    return shape;
}

Shape RuleReader::readShapePart() {
    const FileLexeme<Kind> first = m_input.peek();
    Shape part{Shape::Kind::Splice};
    if (m_input.at(Kind::Name) && m_input.at(Kind::Equals, 1)) {
        part = {Shape::Kind::Field, m_input.nameOf(m_input.take())};
    } else if (!m_input.at(Kind::Ellipsis)) {
        return readShape();
    }
    m_input.take();
    part.parts.push_back(readShape());
    part.span = m_input.spanFrom(first.span.begin);
    return part;
}

std::vector<Shape> RuleReader::readShapeParts(Kind closer) {
    const FileLexeme<Kind> opener = m_input.previous();
    enter();
    std::vector<Shape> parts;
    for (bool hasMore = true; hasMore && !m_input.at(closer); hasMore = m_input.accept(Kind::Comma)) {
        parts.push_back(readShapePart());
    }
    close(closer, opener);
    return parts;
}

} // namespace pw::pwg
