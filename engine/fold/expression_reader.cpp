#include "fold/expression_reader.h"

#include "base/limits.h"
#include "diagnostics/fold_problems.h"

#include <algorithm>
#include <array>

namespace pw::fold {

using enum Syntax::Kind;

class ExpressionReader::Nested {
public:
    explicit Nested(ExpressionReader& reader) : m_nesting(reader.m_nesting) {
        if (m_nesting == limits::nesting) {
            reader.m_reporter.reportTooDeep(reader.m_input.peek().span);
            throw Unreadable{};
        }
        ++m_nesting;
    }
    ~Nested() { --m_nesting; }

private:
    uint32_t& m_nesting;
};

bool ExpressionReader::at(std::string_view text, size_t ahead) const {
    return m_input.text(m_input.peek(ahead)) == text;
}

bool ExpressionReader::accept(std::string_view text) {
    return at(text) && m_input.accept(m_input.peek().kind);
}

void ExpressionReader::expect(std::string_view text) {
    if (!accept(text)) {
        m_input.reportMissing(reading::expectedText, {quotedLiteral(text)});
        throw Unreadable{};
    }
}

void ExpressionReader::refuse(const Problem& problem) {
    m_input.reportMissing(problem);
    throw Unreadable{};
}

Declared ExpressionReader::name() {
    if (!m_input.accept(Word::Name)) {
        refuse(reading::expectedName);
    }
    return {std::string(m_input.text(m_input.previous())), m_input.previous().span};
}

Syntax ExpressionReader::make(Syntax::Kind kind, uint32_t begin, std::string text,
                              std::vector<Syntax> parts) {
    Syntax syntax{kind, m_input.spanFrom(begin), std::move(text), std::move(parts)};
    for (const Syntax& part : syntax.parts) {
        syntax.depth = std::max(syntax.depth, part.depth + 1);
    }
    if (syntax.depth > limits::nesting) {
        m_reporter.reportTooDeep(m_input.previous().span);
        throw Unreadable{};
    }
    return syntax;
}

template <class... Parts>
Syntax ExpressionReader::join(Syntax::Kind kind, uint32_t begin, std::string text, Parts... parts) {
    std::vector<Syntax> all;
    (all.push_back(std::move(parts)), ...);
    return make(kind, begin, std::move(text), std::move(all));
}

std::optional<Syntax> ExpressionReader::literal() {
    const uint32_t begin = offset();
    if (m_input.accept(Word::Text)) {
        return make(Text, begin, decodeQuoted(m_input.cursorIn(m_input.previous().span), m_reporter));
    }
    const size_t sign = at("-") ? 1 : 0;
    if (!m_input.at(Word::Integer, sign) && !m_input.at(Word::Float, sign)) {
        return std::nullopt;
    }
    accept("-");
    const FileLexeme<Word> number = m_input.take();
    return make(number.kind == Word::Float ? Float : Integer, begin,
                std::string(sign, '-').append(m_input.text(number)));
}

Syntax ExpressionReader::key() {
    const uint32_t begin = offset();
    if (!m_input.accept(Word::QuotedName) && !m_input.accept(Word::Literal)) {
        std::string text = name().name;
        return make(Name, begin, std::move(text));
    }
    const std::string text = decodeQuoted(m_input.cursorIn(m_input.previous().span), m_reporter);
    return make(Key, begin, m_input.previous().kind == Word::Literal ? quotedLiteral(text) : text);
}

Syntax ExpressionReader::keyOrSet() {
    const uint32_t begin = offset();
    if (!accept("{")) {
        return key();
    }
    std::vector<Syntax> keys;
    items("}", [&] { keys.push_back(key()); });
    if (keys.empty()) {
        refuse(reading::expectedName);
    }
    return make(KeySet, begin, {}, std::move(keys));
}

std::vector<Syntax> ExpressionReader::members(std::string_view closer, Reader read,
                                              std::vector<Syntax> parts) {
    items(closer, [&] {
        const uint32_t begin = offset();
        if (accept("..") || accept("...")) {
            parts.push_back(at(",") || at(closer) ? make(Rest, begin, {})
                                                  : join(Rest, begin, {}, (this->*read)()));
        } else if (at("=", 1)) {
            std::string label = key().text;
            accept("=");
            parts.push_back(join(Labelled, begin, std::move(label), (this->*read)()));
        } else {
            parts.push_back((this->*read)());
        }
    });
    return parts;
}

/// A name, a key, a set or a token type, with what follows it in parentheses.
Syntax ExpressionReader::applied(Reader read) {
    const uint32_t begin = offset();
    const bool isLiteral = m_input.at(Word::Literal);
    const bool isToken = accept("%");
    Syntax head = keyOrSet();
    if (!accept("(")) {
        return isToken || isLiteral ? join(Token, begin, {}, std::move(head)) : head;
    }
    return make(isToken ? Token : Apply, begin, {}, members(")", read, {std::move(head)}));
}

Syntax ExpressionReader::type() {
    const Nested nested(*this);
    const uint32_t begin = offset();
    if (accept("[")) {
        return make(List, begin, {}, members("]", &ExpressionReader::type));
    }
    if (!m_input.at(Word::Name)) {
        refuse(folding::expectedType);
    }
    return applied(&ExpressionReader::type);
}

Syntax ExpressionReader::pattern() {
    const uint32_t begin = offset();
    std::vector<Syntax> choices;
    do {
        choices.push_back(simplePattern());
    } while (accept("|"));
    return choices.size() == 1 ? std::move(choices[0]) : make(Either, begin, {}, std::move(choices));
}

Syntax ExpressionReader::simplePattern() {
    const Nested nested(*this);
    const uint32_t begin = offset();
    if (std::optional<Syntax> constant = literal()) {
        return std::move(*constant);
    }
    if (accept("[")) {
        return make(List, begin, {}, members("]", &ExpressionReader::pattern));
    }
    if (accept("(")) {
        Syntax inner = pattern();
        expect(")");
        return inner;
    }
    if (m_input.at(Word::Name) && at("@", 1)) {
        std::string variable = name().name;
        accept("@");
        return join(Bound, begin, std::move(variable), simplePattern());
    }
    if (!m_input.at(Word::Name) && !m_input.at(Word::QuotedName) && !m_input.at(Word::Literal) && !at("%") &&
        !at("{")) {
        refuse(folding::expectedPattern);
    }
    return applied(&ExpressionReader::pattern);
}

Syntax ExpressionReader::arm() {
    const uint32_t begin = offset();
    std::vector<Syntax> parts{pattern(), {}};
    if (accept("if")) {
        parts.push_back(expression());
    }
    expect("->");
    parts[1] = expression();
    return make(Arm, begin, {}, std::move(parts));
}

Syntax ExpressionReader::expression() {
    const uint32_t begin = offset();
    Syntax left = binary(0);
    if (!accept("=") && !accept("+=") && !accept("-=")) {
        return left;
    }
    const Nested nested(*this);
    std::string operation(m_input.text(m_input.previous()).substr(0, 1));
    return join(Assign, begin, std::move(operation), std::move(left), expression());
}

Syntax ExpressionReader::binary(size_t level) {
    static const std::array<std::vector<std::string_view>, 10> levels{
        {{"||"},
         {"&&"},
         {"==", "!=", "<", "<=", ">", ">=", "in"},
         {"++"},
         {"|"},
         {"^"},
         {"&"},
         {"<<", ">>"},
         {"+", "-"},
         {"*", "/", "%"}}};
    const uint32_t begin = offset();
    Syntax left = unary();
    for (;;) {
        const auto found = std::find_if(levels.begin() + level, levels.end(), [&](const auto& operators) {
            return std::ranges::any_of(operators, [&](std::string_view text) { return at(text); });
        });
        if (found == levels.end()) {
            return left;
        }
        std::string operation(m_input.text(m_input.take()));
        left = join(Binary, begin, std::move(operation), std::move(left), binary(found - levels.begin() + 1));
    }
}

Syntax ExpressionReader::unary() {
    const Nested nested(*this);
    const uint32_t begin = offset();
    std::optional<Syntax> constant = literal();
    if (!constant && (at("-") || at("!") || at("~"))) {
        std::string operation(m_input.text(m_input.take()));
        return join(Unary, begin, std::move(operation), unary());
    }
    Syntax value = constant ? std::move(*constant) : primary();
    for (;;) {
        if (accept("[")) {
            Syntax position = expression();
            expect("]");
            value = join(Index, begin, {}, std::move(value), std::move(position));
        } else if (accept(".")) {
            value = join(Field, begin, key().text, std::move(value));
        } else {
            return value;
        }
    }
}

Syntax ExpressionReader::primary() {
    const uint32_t begin = offset();
    if (accept("(")) {
        Syntax inner = expression();
        expect(")");
        return inner;
    }
    if (accept("[")) {
        return make(List, begin, {}, members("]", &ExpressionReader::expression));
    }
    if (at("{")) {
        return block();
    }
    if (at("if")) {
        return conditional();
    }
    if (at("match")) {
        return match();
    }
    if (accept("for")) {
        Syntax member = pattern();
        expect("in");
        Syntax list = expression();
        return join(For, begin, {}, std::move(member), std::move(list), block());
    }
    if (accept("fn")) {
        expect("(");
        std::vector<Syntax> parts;
        items(")", [&] { parts.push_back(pattern()); });
        expect("->");
        parts.push_back(expression());
        return make(Lambda, begin, {}, std::move(parts));
    }
    const bool isName = m_input.at(Word::Name) && !at("then") && !at("else") && !at("let");
    if (!isName && !m_input.at(Word::QuotedName) && !m_input.at(Word::Literal) && !at("%")) {
        refuse(folding::expectedExpression);
    }
    return applied(&ExpressionReader::expression);
}

Syntax ExpressionReader::conditional() {
    const uint32_t begin = m_input.take().span.begin;
    std::vector<Syntax> parts{expression()};
    expect("then");
    parts.push_back(expression());
    parts.push_back(accept("else") ? expression() : make(Block, begin, {}));
    return make(If, begin, {}, std::move(parts));
}

Syntax ExpressionReader::match() {
    const uint32_t begin = m_input.take().span.begin;
    std::vector<Syntax> parts{expression()};
    expect("{");
    while (!accept("}")) {
        parts.push_back(arm());
        if (!at("}")) {
            expect(";");
        }
    }
    return make(Match, begin, {}, std::move(parts));
}

Syntax ExpressionReader::block() {
    const uint32_t begin = offset();
    expect("{");
    std::vector<Syntax> parts;
    while (!accept("}")) {
        parts.push_back(statement());
        if (!at("}")) {
            expect(";");
        }
    }
    return make(Block, begin, {}, std::move(parts));
}

Syntax ExpressionReader::statement() {
    const uint32_t begin = offset();
    if (at("var") && m_input.at(Word::Name, 1)) {
        m_input.reportUnexpected(folding::variableInBlock);
        throw Unreadable{};
    }
    if (!accept("let")) {
        return expression();
    }
    std::vector<Syntax> parts{pattern(), {}};
    if (accept(":")) {
        parts.push_back(type());
    }
    expect("=");
    parts[1] = expression();
    return make(Let, begin, {}, std::move(parts));
}

} // namespace pw::fold
