#include "readers/pwg/pwg_input.h"

#include "diagnostics/reading_problems_pwg.h"
#include "readers/common/scanning.h"
#include "readers/common/stray_text.h"
#include "readers/regex/pattern_syntax.h"
#include "readers/regex/perl_escapes.h"
#include "text/utf8.h"

#include <array>

namespace pw::pwg {
namespace {

constexpr std::array<std::pair<std::string_view, Kind>, 16> punctuation{{
    {":", Kind::Colon},
    {";", Kind::Semicolon},
    {"|", Kind::Bar},
    {",", Kind::Comma},
    {"=", Kind::Equals},
    {"?", Kind::Question},
    {"*", Kind::Star},
    {"+", Kind::Plus},
    {"->", Kind::Arrow},
    {"...", Kind::Ellipsis},
    {"(", Kind::OpenParenthesis},
    {")", Kind::CloseParenthesis},
    {"[", Kind::OpenBracket},
    {"]", Kind::CloseBracket},
    {"{", Kind::OpenBrace},
    {"}", Kind::CloseBrace},
}};

/// Just after `[`.
void skipClass(Cursor& cursor) {
    cursor.accept("^");
    cursor.accept("]");
    while (!cursor.atLineEnd() && !cursor.accept("]")) {
        if (cursor.accept("[:")) {
            cursor.accept("^");
            if (!cursor.takeWhile(isLetter).empty()) {
                cursor.accept(":]");
            }
        } else if (cursor.take() == '\\' && !cursor.atLineEnd()) {
            cursor.advance();
        }
    }
}

Kind scanRegex(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    cursor.advance();
    while (!cursor.atLineEnd()) {
        const char next = cursor.take();
        if (next == '/') {
            return Kind::Regex;
        }
        if (next == '\\' && !cursor.atLineEnd()) {
            cursor.advance();
        } else if (next == '[') {
            const uint32_t inside = cursor.offset();
            skipClass(cursor);
            if (cursor.atLineEnd() && !cursor.textFrom(inside).ends_with(']')) {
                reportUnclosed(reporter, inside - 1, "[", "]");
                return Kind::Invalid;
            }
        }
    }
    reporter.report(reading::unclosedRegex, cursor.spanFrom(begin));
    return Kind::Invalid;
}

/// Gives nothing for text that counts as a blank.
std::optional<Kind> scanLexeme(Cursor& cursor, Reporter& reporter) {
    const char first = cursor.peek();
    if (atName(cursor)) {
        takeName(cursor);
        return Kind::Name;
    }
    if (!cursor.takeWhile(isDigit).empty()) {
        return Kind::Number;
    }
    if (first == '\'' || first == '"') {
        return scanLiteral(cursor, reporter) ? Kind::Literal : Kind::Invalid;
    }
    if (first == '/') {
        return scanRegex(cursor, reporter);
    }
    if (cursor.accept("%")) {
        if (!cursor.accept("%")) {
            takeName(cursor, "-");
        }
        return Kind::Directive;
    }
    for (const auto& [text, kind] : punctuation) {
        if (cursor.accept(text)) {
            return kind;
        }
    }
    const Stray stray = takeStrayText(cursor, reporter);
    if (stray == Stray::Blank) {
        return std::nullopt;
    }
    return stray == Stray::Arrow ? Kind::Arrow : Kind::Invalid;
}

std::vector<FileLexeme<Kind>> scan(Cursor cursor, Reporter& reporter) {
    std::vector<FileLexeme<Kind>> lexemes;
    for (skipSpaceAndComments(cursor, reporter); !cursor.atEnd(); skipSpaceAndComments(cursor, reporter)) {
        const uint32_t begin = cursor.offset();
        if (const std::optional<Kind> kind = scanLexeme(cursor, reporter)) {
            lexemes.push_back({*kind, cursor.spanFrom(begin)});
        }
    }
    return lexemes;
}

} // namespace

Input::Input(Cursor file, Reporter& reporter) : Lexemes(file, scan(file, reporter), reporter) {}

std::optional<std::string> literalText(Cursor literal, Reporter& reporter) {
    const uint32_t begin = literal.offset();
    Cursor cursor = literal.within({begin + 1, begin + static_cast<uint32_t>(literal.rest().size()) - 1});
    if (!checkUtf8(cursor, reporter)) {
        return std::nullopt;
    }
    std::string text;
    try {
        while (!cursor.atEnd()) {
            appendUtf8(text, cursor.at("\\") ? takeCharacterEscape(cursor, reporter) : takeCodePoint(cursor));
        }
    } catch (const PatternFault&) {
        return std::nullopt;
    }
    return text;
}

} // namespace pw::pwg
