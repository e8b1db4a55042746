#pragma once

#include "readers/common/cursor.h"

#include <initializer_list>
#include <optional>
#include <string>

namespace pw {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isLetter(char c) {
    return isUpper(c) || isLower(c);
}
constexpr bool isWordCharacter(char c) {
    return isLetter(c) || isDigit(c) || c == '_';
}
constexpr bool isBlank(char c) {
    return c == ' ' || c == '\t';
}
constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool isAscii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}
constexpr bool isOneOf(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}

constexpr char lowerCase(char c) {
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr char upperCase(char c) {
    return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}

constexpr bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// Whether a letter of any script, or an underscore, comes next.
bool atName(const Cursor& cursor);
/// Takes letters, marks and digits of any script, underscores, and the ASCII characters of `extras`.
std::string_view takeName(Cursor& cursor, std::string_view extras = {});
/// Takes one code point, or one stray byte as U+FFFD. The cursor must not be at its end.
char32_t takeCodePoint(Cursor& cursor);
/// Absent if no digit comes next. A number that does not fit gives UINT32_MAX.
std::optional<uint32_t> takeNumber(Cursor& cursor, uint32_t radix = 10, size_t mostDigits = SIZE_MAX);
/// From an opening quote to its like, with backslash escapes. Returns false at a line's end.
bool skipQuoted(Cursor& cursor);
/// At a backslash: one of C's octal, hexadecimal or single-letter escapes. If absent, nothing is taken.
std::optional<uint32_t> takeCEscape(Cursor& cursor, size_t mostHexDigits = SIZE_MAX);

std::string_view trimmed(std::string_view text);
std::string asciiLowerCase(std::string_view text);
/// `text` in single quotes with C's escapes: the name of a literal token.
std::string quotedLiteral(std::string_view text);
/// The start of `text`, short enough for a message and on one line.
std::string excerpt(std::string_view text);

} // namespace pw
