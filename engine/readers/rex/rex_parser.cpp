#include "readers/rex/rex_parser.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_rex.h"
#include "readers/common/scanning.h"
#include "readers/common/signs.h"
#include "readers/rex/rex_classes.h"
#include "readers/rex/rex_input.h"
#include "text/utf8.h"

#include <unordered_map>

namespace pw::rex {
namespace {

using Form = Expression::Kind;

class Parser {
public:
    Parser(Cursor file, Reporter& reporter)
        : m_reporter(reporter), m_input(file, scan(file, reporter), reporter) {}

    File parse() {
        readHostBlocks(HostBlock::Place::Prolog);
        readSection();
        m_isLexical = true;
        m_definedAt.clear();
        while (m_input.accept(Kind::TokensMark)) {
            readSection();
            if (m_input.at(Kind::TokensMark)) {
                m_input.reportUnexpected(reading::repeatedDirective);
            }
        }
        if (m_input.accept(Kind::EncoreMark)) {
            readHostBlocks(HostBlock::Place::Epilog);
        }
        if (!m_input.at(Kind::End)) {
            m_input.reportUnexpected(reading::misplacedDirective);
        }
        return std::move(m_file);
    }

private:
    bool atOneOf(std::initializer_list<Kind> kinds, size_t ahead = 0) const {
        return std::find(kinds.begin(), kinds.end(), m_input.peek(ahead).kind) != kinds.end();
    }
    bool atSymbol() const { return atOneOf({Kind::Name, Kind::Literal}); }
    bool atOption() const { return atOneOf({Kind::ExplicitOption, Kind::DefinitionOption}); }
    bool atSectionEnd() const { return atOneOf({Kind::TokensMark, Kind::EncoreMark, Kind::End}); }
    bool atDefinition() const {
        return atOneOf({Kind::Name, Kind::Dot}) &&
               m_input.at(Kind::Defines, m_input.at(Kind::Question, 1) ? 2 : 1);
    }
    bool atDeclaration() const {
        return atSymbol() &&
               atOneOf({Kind::LosesTo, Kind::Beats, Kind::Delimits}, m_input.at(Kind::Tag, 1) ? 2 : 1);
    }
    bool atEquivalence() const { return m_input.at(Kind::Class) && m_input.at(Kind::Equals, 1); }
    /// Nothing ends a statement but the start of the next.
    bool atStatementEnd() const {
        return atSectionEnd() || atDefinition() || atDeclaration() || atEquivalence();
    }

    void readHostBlocks(HostBlock::Place place) {
        while (m_input.at(Kind::Instruction)) {
            m_file.hostBlocks.push_back({place, takeCode()});
        }
    }

    HostCode takeCode() {
        const Span span = m_input.take().span;
        Cursor cursor = m_input.cursorIn({span.begin + 2, span.end - 2});
        const std::string_view set = takeXmlName(cursor);
        // The indentation of a first line of its own belongs to the code.
        cursor.takeWhile(isBlank);
        cursor.acceptLineEnd();
        return {std::string(set), std::string(cursor.rest()), {cursor.offset(), span.end - 2}};
    }

    void readSection() {
        while (!atSectionEnd()) {
            m_isLost = false;
            if (atDefinition()) {
                readDefinition();
            } else if (atDeclaration()) {
                readDeclaration();
            } else if (atEquivalence()) {
                readEquivalence();
            } else {
                fail(reading::rexExpectedRule);
            }
            while (m_isLost && !atStatementEnd()) {
                m_input.take();
            }
        }
    }

    /// Reports the next lexeme, and gives up the rest of the statement.
    void fail(const Problem& problem, std::vector<std::string> arguments = {}) {
        if (!m_isLost) {
            m_input.reportUnexpected(problem, std::move(arguments));
        }
        m_isLost = true;
    }

    void requireLexical() {
        if (!m_isLexical) {
            m_reporter.report(reading::rexOnlyLexical, m_input.previous().span,
                              {m_input.excerptOf(m_input.previous())});
        }
    }

    void readDefinition() {
        const FileLexeme<Kind> name = m_input.take();
        Definition definition{.name = {.text = m_input.text(name), .span = name.span}};
        if (name.kind == Kind::Dot) {
            requireLexical();
        }
        definition.isNonGreedy = m_input.accept(Kind::Question);
        if (definition.isNonGreedy) {
            requireLexical();
        }
        m_input.take();
        m_ruleName = definition.name.text;
        m_reporter.mention(m_ruleName, definition.name.span);
        definition.body = readChoice(0);
        readOptions(definition);
        if (!atStatementEnd()) {
            failInRule();
        }
        const auto [first, isNew] = m_definedAt.emplace(definition.name.text, name.span);
        if (isNew) {
            (m_isLexical ? m_file.lexicalRules : m_file.syntaxRules).push_back(std::move(definition));
        } else {
            m_reporter.reportClash(reading::rexDefinedTwice, name.span, first->second,
                                   {m_input.excerptOf(name)});
        }
    }

    void readOptions(Definition& definition) {
        while (atOption()) {
            const FileLexeme<Kind> option = m_input.take();
            if (!atOption() && !atStatementEnd() && !m_isLost) {
                m_reporter.report(reading::rexMisplacedOption, option.span, {m_input.excerptOf(option)});
                m_isLost = true;
            } else if (option.kind == Kind::ExplicitOption) {
                definition.isExplicit = true;
            } else if (m_whitespaceOption) {
                m_reporter.reportClash(reading::repeatedDirective, option.span, *m_whitespaceOption,
                                       {"ws: definition"});
            } else {
                m_whitespaceOption = option.span;
                definition.isWhitespace = true;
            }
        }
    }

    void failInRule() {
        if (!m_isLexical && atOneOf({Kind::Class, Kind::CharacterCode, Kind::Dot, Kind::Dollar, Kind::Minus,
                                     Kind::Ampersand})) {
            fail(reading::rexOnlyLexical);
        } else if (m_isLexical && atOneOf({Kind::Instruction, Kind::Slash, Kind::Tag})) {
            fail(reading::rexOnlySyntactic);
        } else if (m_input.at(Kind::Minus)) {
            fail(reading::rexCrowdedExclusion);
        } else if (m_input.at(Kind::Ampersand)) {
            fail(reading::rexNestedLookahead);
        } else if (atOption()) {
            fail(reading::rexMisplacedOption);
        } else {
            fail(reading::unexpectedInRule, {excerpt(m_ruleName)});
        }
    }

    Symbol takeSymbol(bool mayHaveTag) {
        const FileLexeme<Kind> lexeme = m_input.take();
        Symbol symbol{.text = m_input.text(lexeme), .isLiteral = lexeme.kind == Kind::Literal};
        if (symbol.isLiteral) {
            symbol.text = symbol.text.substr(1, symbol.text.size() - 2);
        } else {
            m_reporter.mention(symbol.text, lexeme.span);
        }
        if (mayHaveTag && m_input.at(Kind::Tag)) {
            symbol.tag = m_input.text(m_input.take());
        }
        symbol.span = m_input.spanFrom(lexeme.span.begin);
        return symbol;
    }

    void readDeclaration() {
        using enum Declaration::Kind;
        Declaration declaration{.subject = takeSymbol(true)};
        const Kind sign = m_input.take().kind;
        requireLexical();
        declaration.kind = Delimits;
        if (sign != Kind::Delimits) {
            declaration.kind = sign == Kind::Beats ? Beats : LosesTo;
        }
        while (atSymbol() && !atStatementEnd()) {
            declaration.objects.push_back(takeSymbol(true));
        }
        if (declaration.objects.empty()) {
            m_input.reportMissing(reading::expectedSymbol);
            m_isLost = true;
        }
        m_file.declarations.push_back(std::move(declaration));
    }

    Expression takeClass() {
        const FileLexeme<Kind> lexeme = m_input.take();
        const uint32_t bracket = lexeme.kind == Kind::CharacterCode ? 0 : 1;
        Cursor text = m_input.cursorIn({lexeme.span.begin + bracket, lexeme.span.end - bracket});
        const Form form = lexeme.kind == Kind::Class && text.accept("^") ? Form::NegatedClass : Form::Class;
        return {.kind = form, .span = lexeme.span, .set = readCharacters(text, m_reporter)};
    }

    std::optional<CharSet::Range> takeRange() {
        const bool isLongLiteral =
            m_input.at(Kind::Literal) && countCodePoints(m_input.text(m_input.peek())) != 3;
        const Expression side = takeClass();
        const bool isRange = !isLongLiteral && side.kind == Form::Class && side.set.ranges().size() == 1;
        return isRange ? std::optional(side.set.ranges().front()) : std::nullopt;
    }

    void readEquivalence() {
        const uint32_t begin = m_input.peek().span.begin;
        const auto left = takeRange();
        m_input.take();
        requireLexical();
        const auto right = atOneOf({Kind::Class, Kind::Literal}) ? takeRange() : std::nullopt;
        if (left && right && left->last - left->first == right->last - right->first) {
            m_file.equivalences.push_back({*left, *right});
        } else {
            m_reporter.report(reading::rexUnequalRanges, m_input.spanFrom(begin));
            m_isLost = true;
        }
    }

    Expression readChoice(uint32_t depth) {
        Expression choice{.kind = Form::Choice, .span = m_input.previous().span};
        choice.parts.push_back(readAlternative(depth));
        choice.isOrdered = !m_isLexical && m_input.at(Kind::Slash);
        while (!m_isLost && (m_input.at(Kind::Bar) || (!m_isLexical && m_input.at(Kind::Slash)))) {
            if (m_input.at(Kind::Slash) != choice.isOrdered) {
                fail(reading::rexMixedChoice);
            }
            m_input.take();
            choice.parts.push_back(readAlternative(depth));
        }
        return choice;
    }

    Expression joined(Form form, Expression left, Expression right) const {
        Expression both{.kind = form, .span = m_input.spanFrom(left.span.begin)};
        both.parts.push_back(std::move(left));
        both.parts.push_back(std::move(right));
        return both;
    }

    Expression readAlternative(uint32_t depth) {
        Expression sequence = readSequence(depth);
        if (m_isLexical && depth == 0 && !m_isLost && m_input.accept(Kind::Ampersand)) {
            Expression following = readSequence(depth);
            return joined(Form::Lookahead, std::move(sequence), std::move(following));
        }
        return sequence;
    }

    bool atItem() const {
        const bool isOfSection = m_isLexical
                                     ? atOneOf({Kind::Class, Kind::CharacterCode, Kind::Dot, Kind::Dollar})
                                     : m_input.at(Kind::Instruction);
        return !m_isLost && (isOfSection || atSymbol() || m_input.at(Kind::Open)) && !atStatementEnd();
    }

    Expression readSequence(uint32_t depth) {
        // An empty one is shown at the sign before it.
        Expression sequence{.kind = Form::Sequence, .span = m_input.previous().span};
        while (atItem()) {
            sequence.parts.push_back(readItem(depth));
            sequence.span = m_input.spanFrom(sequence.parts.front().span.begin);
        }
        if (!m_isLexical || m_isLost || sequence.parts.size() != 1 || !m_input.accept(Kind::Minus)) {
            return sequence;
        }
        if (!atItem()) {
            m_input.reportMissing(reading::expectedSymbol);
            m_isLost = true;
            return sequence;
        }
        Expression excluded = readItem(depth);
        if (atItem()) {
            fail(reading::rexCrowdedExclusion);
        }
        return joined(Form::Exclusion, std::move(sequence), std::move(excluded));
    }

    Expression readItem(uint32_t depth) {
        const uint32_t begin = m_input.peek().span.begin;
        Expression item = readPrimary(depth);
        item.repeat = repeatOf(m_input.text(m_input.peek()));
        if (item.repeat != Element::Repeat::Once) {
            m_input.take();
        }
        item.span = m_input.spanFrom(begin);
        return item;
    }

    Expression readPrimary(uint32_t depth) {
        switch (m_input.peek().kind) {
        case Kind::Open:
            return readGroup(depth + 1);
        case Kind::Class:
        case Kind::CharacterCode:
            return takeClass();
        case Kind::Instruction:
            return {.kind = Form::Action, .code = takeCode()};
        case Kind::Dollar:
            m_input.take();
            return {.kind = Form::EndOfInput};
        default:
            return {.kind = Form::Symbol, .symbol = takeSymbol(!m_isLexical)};
        }
    }

    Expression readGroup(uint32_t depth) {
        const Span open = m_input.take().span;
        if (depth > limits::nesting) {
            m_reporter.reportTooDeep(open);
            m_isLost = true;
            return {.kind = Form::Choice, .parts = {{.kind = Form::Sequence, .span = open}}};
        }
        Expression choice = readChoice(depth);
        if (m_isLost || m_input.accept(Kind::Close)) {
            return choice;
        }
        if (atStatementEnd()) {
            reportUnclosed(m_reporter, open.begin, "(", ")");
            m_isLost = true;
        } else {
            failInRule();
        }
        return choice;
    }

    Reporter& m_reporter;
    Input m_input;
    File m_file;
    /// The names of the current section.
    std::unordered_map<std::string_view, Span> m_definedAt;
    std::optional<Span> m_whitespaceOption;
    std::string_view m_ruleName;
    bool m_isLexical = false;
    /// The current statement has a fault, which has been reported.
    bool m_isLost = false;
};

} // namespace

File parseFile(Cursor file, Reporter& reporter) {
    return Parser(file, reporter).parse();
}

} // namespace pw::rex
