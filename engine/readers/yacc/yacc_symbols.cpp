#include "readers/yacc/yacc_symbols.h"

#include "diagnostics/reading_problems_yacc.h"
#include "text/utf8.h"

namespace pw::yacc {
namespace {

bool appendEscape(Cursor& cursor, std::string& bytes) {
    if (const std::optional<uint32_t> value = takeCEscape(cursor)) {
        bytes += static_cast<char>(*value);
        return *value <= UINT8_MAX;
    }
    cursor.advance();
    const char letter = cursor.peek();
    takeCodePoint(cursor);
    if (letter != 'u' && letter != 'U') {
        bytes += letter;
        return isOneOf(letter, "\\'\"?");
    }
    const uint32_t codePoint = takeNumber(cursor, 16, letter == 'u' ? 4 : 8).value_or(UINT32_MAX);
    if (codePoint > lastCodePoint) {
        return false;
    }
    appendUtf8(bytes, codePoint);
    return true;
}

} // namespace

std::optional<std::string> literalBytes(Cursor literal, Reporter& reporter) {
    std::string bytes;
    literal.advance();
    while (literal.rest().size() > 1) {
        const uint32_t begin = literal.offset();
        if (!literal.at("\\")) {
            bytes += literal.take();
        } else if (!appendEscape(literal, bytes)) {
            reporter.report(reading::invalidEscape, literal.spanFrom(begin),
                            {excerpt(literal.textFrom(begin))});
            return std::nullopt;
        }
    }
    return bytes;
}

Symbols::Symbols(Input& input, NameTable& names, Reporter& reporter)
    : m_input(input), m_names(names), m_reporter(reporter), m_error(names.mention("error", {})) {
    m_names.makeToken(m_error, {});
    m_names.token(m_error).isPredefined = true;
}

std::optional<NameId> Symbols::takeSymbol() {
    const FileLexeme<Kind> symbol = m_input.take();
    if (symbol.kind == Kind::Name) {
        return namedSymbol(symbol);
    }
    return symbol.kind == Kind::Character ? characterToken(symbol.span) : stringToken(symbol.span);
}

NameId Symbols::namedSymbol(FileLexeme<Kind> name) {
    const std::string_view text = m_input.text(name);
    if (text == "YYEOF") {
        return NameTable::endName;
    }
    const NameId id = text == "YYerror" ? m_error : m_names.mention(text, name.span);
    if (text == "YYUNDEF") {
        m_names.makeToken(id, name.span);
        m_names.token(id).isPredefined = true;
    }
    if (id == m_error && m_names.token(id).span == Span{}) {
        m_names.token(id).span = name.span;
    }
    return id;
}

std::optional<NameId> Symbols::characterToken(Span span) {
    const Cursor literal = m_input.cursorIn(span);
    const std::optional<std::string> bytes = literalBytes(literal, m_reporter);
    if (!bytes) {
        return std::nullopt;
    }
    if (bytes->empty() || bytes->front() == '\0') {
        m_reporter.report(bytes->empty() ? reading::emptyLiteral : reading::nullCharacterLiteral, span);
        return std::nullopt;
    }
    if (bytes->size() > 1) {
        Diagnostic& diagnostic =
            m_reporter.report(reading::longCharacterLiteral, span, {excerpt(literal.rest())});
        if (bytes->find('"') == std::string::npos) {
            diagnostic.fix =
                Replacement{span, '"' + std::string(literal.text({span.begin + 1, span.end - 1})) + '"'};
        }
        return std::nullopt;
    }
    const NameId id = m_names.mention(quotedLiteral(*bytes), span);
    if (m_names.kindOf(id) == NameTable::Kind::Undecided) {
        m_names.makeToken(id, span);
        m_names.token(id).spellings = {*bytes};
        setNumber(id, static_cast<unsigned char>(bytes->front()), span);
    }
    return id;
}

std::optional<NameId> Symbols::stringToken(Span span) {
    const Cursor literal = m_input.cursorIn(span);
    const std::optional<std::string> bytes = literalBytes(literal, m_reporter);
    if (!bytes) {
        return std::nullopt;
    }
    const NameId id = m_names.mention(literal.rest(), span);
    if (m_names.kindOf(id) == NameTable::Kind::Undecided) {
        m_names.makeToken(id, span);
        if (!bytes->empty()) {
            m_names.token(id).spellings = {*bytes};
        }
    }
    return id;
}

std::optional<NameId> Symbols::readTokenDeclaration() {
    const Span span = m_input.peek().span;
    const std::optional<NameId> token = takeSymbol();
    if (!token || !m_names.makeToken(*token, span)) {
        m_input.accept(Kind::Number);
        return std::nullopt;
    }
    if (m_declared.insert(*token).second) {
        m_names.token(*token).span = span;
    }
    acceptNumber(*token);
    if (m_input.accept(Kind::String)) {
        setAlias(*token, m_input.previous().span);
    } else if (m_input.accept(Kind::TranslatedString)) {
        const Span call = m_input.previous().span;
        setAlias(*token, {call.begin + 2, call.end - 1});
    }
    return token;
}

void Symbols::acceptNumber(NameId token) {
    if (!m_input.at(Kind::Number)) {
        return;
    }
    if (const std::optional<uint32_t> number = m_input.expectNumber()) {
        setNumber(token, *number, m_input.previous().span);
    }
}

void Symbols::setNumber(NameId token, uint32_t number, Span span) {
    const auto [first, isNew] = m_byNumber.emplace(number, token);
    if (!isNew && m_names.targetOf(first->second) != m_names.targetOf(token)) {
        m_reporter.report(reading::tokenNumberTaken, span,
                          {std::to_string(number), m_names.nameOf(first->second)});
    } else if (number == 0 && token != m_error) {
        m_names.makeEnd(token);
    }
}

void Symbols::setAlias(NameId token, Span span) {
    const std::optional<NameId> alias = stringToken(span);
    if (!alias || m_names.targetOf(*alias) == m_names.targetOf(token)) {
        return;
    }
    const std::string text(m_input.cursorIn(span).rest());
    Token& named = m_names.token(token);
    if (m_names.targetOf(*alias) != *alias) {
        m_reporter.report(reading::aliasTaken, span, {text, m_names.nameOf(*alias)});
    } else if (!named.alias.empty()) {
        m_reporter.report(reading::secondAlias, span, {named.name, named.alias, text});
    } else {
        named.alias = text;
        const std::vector<std::string>& spellings = m_names.token(*alias).spellings;
        named.spellings.insert(named.spellings.end(), spellings.begin(), spellings.end());
        m_names.merge(*alias, token);
    }
}

void Symbols::finish(Grammar& grammar, TokenCodes& codes) {
    m_names.finish(grammar);
    grammar.errorToken = m_names.tokenOf(m_error);
    for (Token& token : grammar.tokens) {
        if (token.isPredefined) {
            token.spellings.clear();
        } else if (!isOneOf(token.name.front(), "'\"")) {
            token.spellings.insert(token.spellings.begin(), token.name);
        }
    }
    for (const auto& [number, token] : m_byNumber) {
        codes.byNumber.emplace(number, m_names.tokenOf(token));
    }
}

} // namespace pw::yacc
