#include "readers/flex/returned_value.h"

#include "base/limits.h"
#include "readers/common/characters.h"

namespace pw::flex {
namespace {

using Kind = HostLexeme::Kind;

constexpr Result endResult{Result::Kind::Token, endOfInput};

/// The length of the name, such as `a::b::c`, that `code` starts with.
size_t qualifiedNameLength(CodeView code) {
    size_t length = 0;
    for (size_t at = isAt(code, 0, ":") ? 2 : 0; at < code.size() && code[at].kind == Kind::Name; at += 3) {
        length = at + 1;
        if (!isAt(code, at + 1, ":") || !isAt(code, at + 2, ":")) {
            break;
        }
    }
    return length;
}

/// Takes off one pair of parentheses, cast, assignment or leading comma operand.
std::optional<CodeView> unwrapped(CodeView code) {
    if (const std::vector<CodeView> operands = splitAtCommas(code); operands.size() > 1) {
        return operands.back();
    }
    if (isAt(code, 0, "(")) {
        const size_t close = closerOf(code, 0);
        if (close + 1 >= code.size()) {
            return code.subspan(1, close - 1);
        }
        const bool isType =
            std::all_of(code.begin() + 1, code.begin() + static_cast<ptrdiff_t>(close),
                        [](const HostLexeme& each) { return each.kind == Kind::Name || each.text == ":"; });
        const bool hasOperand =
            code[close + 1].kind != Kind::Punctuation || isAmong(code[close + 1].text, {"(", "*"});
        return isType && hasOperand ? std::optional(code.subspan(close + 1)) : std::nullopt;
    }
    const auto stop = static_cast<size_t>(
        std::find_if(code.begin(), code.end(),
                     [](const HostLexeme& each) { return isAmong(each.text, {"(", "=", "?"}); }) -
        code.begin());
    if (stop == 0 || stop == code.size()) {
        return std::nullopt;
    }
    if (code[stop].text == "=") {
        return code[stop - 1].kind == Kind::Name && !isAt(code, stop + 1, "=")
                   ? std::optional(code.subspan(stop + 1))
                   : std::nullopt;
    }
    const bool isCast = isAt(code, 0, "static_cast") ||
                        isAmong(code[stop - 1].text, {"int", "char", "symbol_type", "token_type",
                                                      "token_kind_type", "yytokentype"});
    if (isCast && closerOf(code, stop) + 1 == code.size()) {
        return splitAtCommas(code.subspan(stop + 1, code.size() - stop - 2)).front();
    }
    return std::nullopt;
}

std::optional<uint32_t> valueOf(const HostLexeme& constant) {
    Cursor cursor(constant.text, 0);
    std::optional<uint32_t> value;
    if (!cursor.accept("'")) {
        const uint32_t radix = cursor.at("0") ? 8 : 10;
        value = takeNumber(cursor, cursor.accept("0x") ? 16 : radix);
        return cursor.atEnd() ? value : std::nullopt;
    }
    value = cursor.at("\\") ? takeCEscape(cursor) : std::nullopt;
    if (!value) {
        cursor.accept("\\");
        value = static_cast<unsigned char>(cursor.take());
    }
    return cursor.rest() == "'" ? value : std::nullopt;
}

} // namespace

ReturnedValues::ReturnedValues(const Grammar& grammar, const TokenCodes& codes) : m_codes(codes) {
    const Result error{Result::Kind::Error};
    for (const TokenId token : grammar.tokens.ids()) {
        const Token& declared = grammar.tokens[token];
        if (token == endOfInput || !declared.isPredefined) {
            m_byName.emplace(codes.tokenPrefix + declared.name, Result{Result::Kind::Token, token});
        }
    }
    std::string apiPrefix = codes.apiPrefix;
    std::transform(apiPrefix.begin(), apiPrefix.end(), apiPrefix.begin(), upperCase);
    for (const std::string& prefix : {codes.tokenPrefix + "YY", codes.tokenPrefix + apiPrefix}) {
        m_byName.emplace(prefix + "EOF", endResult);
        m_byName.emplace(prefix + "error", error);
        m_byName.emplace(prefix + "UNDEF", error);
    }
    m_byName.emplace("YY_NULL", endResult);
    m_byName.emplace("EOF", endResult);
}

std::set<std::string_view> ReturnedValues::names() const {
    std::set<std::string_view> names;
    for (const auto& [name, result] : m_byName) {
        names.insert(name);
    }
    return names;
}

std::optional<Result> ReturnedValues::read(CodeView expression) const {
    for (uint32_t depth = 0; depth < limits::nesting; ++depth) {
        const std::optional<CodeView> inner = unwrapped(expression);
        if (!inner) {
            break;
        }
        expression = *inner;
    }
    const std::string text = joined(expression);
    if (isAmong(text, {"yytext[0]", "*yytext", "YYText()[0]", "*YYText()"})) {
        return Result{Result::Kind::FirstByte};
    }
    if (text == "-1") {
        return endResult;
    }
    const size_t nameLength = qualifiedNameLength(expression);
    if (nameLength == 0) {
        return expression.size() == 1 ? readConstant(expression.front()) : std::nullopt;
    }
    Cursor name(expression[nameLength - 1].text, 0);
    if (nameLength == expression.size()) {
        return readName(name.rest());
    }
    const bool isCall =
        isAt(expression, nameLength, "(") && closerOf(expression, nameLength) + 1 == expression.size();
    return isCall && name.accept("make_") ? readName(m_codes.tokenPrefix + std::string(name.rest()))
                                          : std::nullopt;
}

std::optional<Result> ReturnedValues::readName(std::string_view name) const {
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Result> ReturnedValues::readConstant(const HostLexeme& constant) const {
    const std::optional<uint32_t> value = valueOf(constant);
    if (!value || *value == 0) {
        return value ? std::optional(endResult) : std::nullopt;
    }
    if (const auto found = m_codes.byNumber.find(*value); found != m_codes.byNumber.end()) {
        return Result{Result::Kind::Token, found->second};
    }
    // A character that the grammar never mentions is a syntax error wherever it stands.
    return constant.kind == Kind::Character ? std::optional(Result{Result::Kind::Error}) : std::nullopt;
}

} // namespace pw::flex
