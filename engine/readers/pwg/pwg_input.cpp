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

constexpr std::array<std::pair<std::string_view, Kind>, 22> punctuation{{
    {"<<EOF>>", Kind::EndOfInput},
    {"|>", Kind::OrderedBar},
    {"!", Kind::Bang},
    {"^", Kind::Caret},
    {"@", Kind::At},
    {":", Kind::Colon},
    {";", Kind::Semicolon},
    {"|", Kind::Bar},
    {",", Kind::Comma},
    {"=", Kind::Equals},
    {"?", Kind::Question},
    {"*", Kind::Star},
    {"+", Kind::Plus},
    {"->", Kind::Arrow},
    {"-", Kind::Minus},
    {"...", Kind::Ellipsis},
    {"(", Kind::OpenParenthesis},
    {")", Kind::CloseParenthesis},
    {"[", Kind::OpenBracket},
    {"]", Kind::CloseBracket},
    {"{", Kind::OpenBrace},
    {"}", Kind::CloseBrace},
}};

Kind scanRegex(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    cursor.advance();
    while (!cursor.atLineEnd()) {
        const uint32_t piece = cursor.offset();
        if (cursor.accept("/")) {
            return Kind::Regex;
        }
        if (cursor.at("[")) {
            if (!skipClass(cursor, LineEnds::Stop)) {
                reportUnclosed(reporter, piece, "[", "]");
                return Kind::Invalid;
            }
        } else if (cursor.take() == '\\' && !cursor.atLineEnd()) {
            cursor.advance();
        }
    }
    reporter.report(reading::unclosedRegex, cursor.spanFrom(begin));
    return Kind::Invalid;
}

Kind scanQuotedName(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    if (!scanLiteral(cursor, reporter)) {
        return Kind::Invalid;
    }
    const std::optional<std::string> name = literalText(cursor.within(cursor.spanFrom(begin)), reporter);
    if (name && name->empty()) {
        reporter.report(reading::emptyName, cursor.spanFrom(begin));
    }
    return name && !name->empty() ? Kind::Name : Kind::Invalid;
}

std::string_view takeOpeningBraces(Cursor& cursor) {
    return cursor.takeWhile([](char next) { return next == '{'; });
}

/// Code ends at as many braces in a row as it begins with, so that no language needs to be understood.
Kind scanCode(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    const std::string_view opener = takeOpeningBraces(cursor);
    for (size_t run = 0; !cursor.atEnd();) {
        run = cursor.take() == '}' ? run + 1 : 0;
        if (run == opener.size()) {
            return Kind::Code;
        }
    }
    reportUnclosed(reporter, begin, opener, std::string(opener.size(), '}'));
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
    if (first == '`') {
        return scanQuotedName(cursor, reporter);
    }
    if (cursor.at("{{")) {
        return scanCode(cursor, reporter);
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
    if (const std::optional<Kind> kind = takePunctuation(cursor, punctuation)) {
        return kind;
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

std::string Input::nameOf(FileLexeme<Kind> name) const {
    return text(name).starts_with('`') ? literalText(cursorIn(name.span), reporter()).value_or("")
                                       : std::string(text(name));
}

void Input::failWord(std::string owner, std::string words) {
    reporter().fail(reading::unknownValue, previous().span,
                    {excerptOf(previous()), std::move(owner), std::move(words)});
}

std::string Input::expectName() {
    if (!atArgumentName()) {
        failMissing(reading::expectedName);
    }
    return nameOf(take());
}

std::string Input::expectText() {
    if (!at(Kind::Literal)) {
        failMissing(reading::expectedLiteral);
    }
    return literalText(cursorIn(take().span), reporter()).value_or("");
}

HostCode Input::expectCode() {
    HostCode code{.set = accept(Kind::At) ? expectName() : ""};
    expect(Kind::Code, "{{");
    Cursor cursor = cursorIn(previous().span);
    const auto braces = static_cast<uint32_t>(takeOpeningBraces(cursor).size());
    cursor.accept(" ");
    code.span = {cursor.offset(), previous().span.end - braces};
    code.span.end -= cursor.text(code.span).ends_with(' ') ? 1 : 0;
    code.text = cursor.text(code.span);
    return code;
}

void Input::readWords(const WordReader& read) {
    for (bool hasMore = true; hasMore; hasMore = accept(Kind::Comma) || atArgumentName()) {
        read(expectName());
    }
}

void Input::readAttributes(const WordReader& read) {
    if (accept(Kind::OpenBracket)) {
        readWords(read);
        expect(Kind::CloseBracket, "]");
    }
}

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
    } catch (const ReadingFault&) {
        return std::nullopt;
    }
    return text;
}

} // namespace pw::pwg
