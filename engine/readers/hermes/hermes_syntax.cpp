#include "readers/hermes/hermes_syntax.h"

#include "diagnostics/reading_problems_hermes.h"

namespace pw::hermes {
namespace {

class DefinitionReader {
public:
    DefinitionReader(Input& input, Reporter& reporter) : m_input(input), m_reporter(reporter) {}

    std::vector<Definition> read() {
        m_input.readBlock(
            m_input.expect(Kind::OpenBrace, "{"), [&] { readDefinition(); }, [&] { return atRule(); });
        return std::move(m_definitions);
    }

private:
    bool atMarker() const {
        return m_input.at(Kind::OpenParenthesis) && (m_input.at(Kind::Star, 1) || m_input.at(Kind::Dash, 1));
    }
    bool atLeftSide() const { return m_input.at(Kind::Nonterminal) && m_input.at(Kind::Equals, 1); }
    bool atRule() const { return atMarker() || atLeftSide(); }
    Definition& current() { return m_definitions.back(); }

    Word readLeftSide() {
        if (!m_input.at(Kind::Nonterminal)) {
            m_input.failUnexpected(expectedHermesRule);
        }
        const Word name = m_input.take();
        m_input.expect(Kind::Equals, "=");
        return name;
    }

    std::string symbolName(Word word) {
        std::string name = m_input.nameOf(word);
        m_reporter.mention(name, word.span,
                           word.kind == Kind::Terminal ? Mention::Kind::Token : Mention::Kind::Rule);
        if (word.kind == Kind::Nonterminal && name.starts_with("_gen") && isDigit(name[4])) {
            m_reporter.fail(reservedName, word.span, {m_input.excerptOf(word)});
        }
        return name;
    }

    void readDefinition() {
        if (atMarker()) {
            const uint32_t begin = m_input.peek().span.begin;
            readMarker();
            const Span span = m_input.spanFrom(begin);
            m_reporter.report(onlyInExpression, span, {excerpt(m_input.cursorIn(span).rest())});
        }
        const Word name = readLeftSide();
        m_definitions.push_back({.name = symbolName(name), .span = name.span, .isFaulty = true});
        const uint32_t errorsBefore = m_reporter.errorCount();
        if (m_input.atWord("parser") && m_input.at(Kind::Less, 1)) {
            readExpressionParser();
        } else {
            readAlternatives({});
        }
        current().isFaulty = m_reporter.errorCount() != errorsBefore;
    }

    void readExpressionParser() {
        m_input.take();
        m_input.take();
        if (!m_input.acceptWord("expression")) {
            m_input.failMissing(reading::expectedText, {"expression"});
        }
        m_input.expect(Kind::Greater, ">");
        current().isExpression = true;
        m_input.readBlock(
            m_input.expect(Kind::OpenBrace, "{"), [&] { readExpressionRule(); }, [&] { return atRule(); });
    }

    void readExpressionRule() {
        const Marker marker = atMarker() ? readMarker() : Marker{};
        const Word name = readLeftSide();
        if (symbolName(name) != current().name) {
            m_reporter.fail(foreignRule, name.span, {excerpt(current().name)});
        }
        readAlternatives(marker);
    }

    Marker readMarker() {
        m_input.take();
        m_power += m_input.take().kind == Kind::Star ? 1 : 0;
        const size_t colonSize = m_input.accept(Kind::Colon) ? 0 : 1;
        const bool isName = m_input.at(colonSize == 0 ? Kind::Name : Kind::Terminal);
        const std::string_view binding = isName ? m_input.text(m_input.peek()).substr(colonSize) : "";
        if (!isAmong(binding, {"left", "right", "unary"})) {
            m_input.failMissing(expectedMarker);
        }
        m_input.take();
        m_input.expect(Kind::CloseParenthesis, ")");
        if (binding == "unary") {
            return {m_power, Marker::Binding::Unary};
        }
        return {m_power, binding == "left" ? Marker::Binding::Left : Marker::Binding::Right};
    }

    void readAlternatives(Marker marker) {
        do {
            WrittenAlternative alternative{.head = readSequence(), .marker = marker};
            if (m_input.at(Kind::Pivot) && !current().isExpression) {
                m_input.failUnexpected(onlyInExpression);
            }
            if (m_input.accept(Kind::Pivot)) {
                alternative.tail = readSequence();
            }
            if (!m_input.at(Kind::Bar) && !atRule() && !m_input.atBlockEnd()) {
                failInRule();
            }
            current().alternatives.push_back(std::move(alternative));
        } while (m_input.accept(Kind::Bar));
    }

    [[noreturn]] void failInRule() {
        if (m_input.at(Kind::Name)) {
            m_input.reportUnexpected(symbolNeedsSigil);
        } else {
            m_input.reportUnexpected(reading::unexpectedInRule, {'$' + excerpt(current().name)});
        }
        throw ReadingFault{};
    }

    bool atMacro() const { return m_input.at(Kind::Name) && m_input.at(Kind::OpenParenthesis, 1); }
    bool atSymbol() const {
        return m_input.at(Kind::Terminal) || (m_input.at(Kind::Nonterminal) && !atLeftSide());
    }

    Sequence readSequence() {
        const Span introducer = m_input.previous().span;
        const uint32_t begin = m_input.peek().span.begin;
        Sequence sequence{.mentionsEmpty = m_input.acceptWord("null")};
        while (atSymbol() || atMacro()) {
            Item item = atSymbol() ? readSymbol() : readMacro();
            if (item.type == Item::Type::Terminal && item.name == "_empty") {
                sequence.mentionsEmpty = true;
            } else {
                sequence.items.push_back(std::move(item));
            }
        }
        sequence.span = sequence.isBlank() ? introducer : m_input.spanFrom(begin);
        if (m_input.accept(Kind::Arrow)) {
            sequence.transform = readTransform();
        }
        return sequence;
    }

    Item readSymbol() {
        const Word word = m_input.take();
        return {.type = word.kind == Kind::Terminal ? Item::Type::Terminal : Item::Type::Nonterminal,
                .name = symbolName(word),
                .text = std::string(m_input.text(word)),
                .span = word.span};
    }

    Item readMacro() {
        const Word name = m_input.take();
        Item macro{.type = Item::Type::Macro, .name = std::string(m_input.text(name))};
        macro.text = macro.name;
        m_input.take();
        do {
            macro.arguments.push_back(readArgument());
            macro.text += (macro.arguments.size() == 1 ? '(' : ',') + macro.arguments.back().text;
        } while (m_input.accept(Kind::Comma) && !m_input.at(Kind::CloseParenthesis));
        m_input.expect(Kind::CloseParenthesis, ")");
        macro.text += ')';
        macro.span = m_input.spanFrom(name.span.begin);
        return macro;
    }

    Item readArgument() {
        const Word word = m_input.peek();
        if (atSymbol()) {
            return readSymbol();
        }
        if (atMacro() && !m_input.atWord("null")) {
            m_reporter.fail(nestedMacro, word.span);
        }
        Item argument{.type = Item::Type::Null, .text = std::string(m_input.text(word)), .span = word.span};
        if (m_input.at(Kind::Number)) {
            argument.type = Item::Type::Count;
            argument.count = m_input.expectCount();
        } else if (!m_input.acceptWord("null")) {
            m_input.failMissing(expectedArgument);
        }
        return argument;
    }

    Transform readTransform() {
        const Word first = m_input.peek();
        if (m_input.at(Kind::Reference)) {
            return {.references = {readReference({})}, .span = first.span};
        }
        if (!m_input.accept(Kind::Name)) {
            m_input.failMissing(expectedTransform);
        }
        Transform transform{.node = std::string(m_input.text(first)), .references = {}};
        m_input.expect(Kind::OpenParenthesis, "(");
        while (m_input.at(Kind::Name)) {
            const Word attribute = m_input.take();
            m_input.expect(Kind::Equals, "=");
            transform.references.push_back(readReference(std::string(m_input.text(attribute))));
            if (!m_input.accept(Kind::Comma)) {
                break;
            }
        }
        m_input.expect(Kind::CloseParenthesis, ")");
        transform.span = m_input.spanFrom(first.span.begin);
        return transform;
    }

    Reference readReference(std::string attribute) {
        if (!m_input.accept(Kind::Reference)) {
            m_input.failMissing(expectedReference);
        }
        const Span span = m_input.previous().span;
        Cursor digits = m_input.cursorIn({span.begin + 1, span.end});
        const std::optional<uint32_t> index = takeNumber(digits);
        if (!index && !current().isExpression) {
            m_reporter.report(onlyInExpression, span, {"$$"});
        }
        return {std::move(attribute), index.value_or(0), span, !index};
    }

    Input& m_input;
    Reporter& m_reporter;
    std::vector<Definition> m_definitions;
    uint32_t m_power = 0;
};

} // namespace

std::string Sequence::key() const {
    std::string text;
    for (const Item& item : items) {
        text += (item.type == Item::Type::Macro ? item.text : item.text.front() + item.name) + ' ';
    }
    text += "->" + transform.node;
    for (const Reference& reference : transform.references) {
        text += ' ' + reference.attribute + '=' + std::to_string(reference.index);
    }
    return text;
}

std::vector<Definition> readDefinitions(Input& input, Reporter& reporter) {
    return DefinitionReader(input, reporter).read();
}

} // namespace pw::hermes
