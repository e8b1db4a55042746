#include "readers/regex/perl_escapes.h"

#include "diagnostics/reading_problems.h"
#include "readers/common/characters.h"
#include "readers/regex/pattern_syntax.h"
#include "text/utf8.h"

namespace pw {
namespace {

/// Exactly `digits` hexadecimal digits, or any number of them in braces.
std::optional<uint32_t> takeCodePointNumber(Cursor& cursor, uint32_t digits) {
    const uint32_t begin = cursor.offset();
    const bool isBraced = cursor.accept("{");
    const std::optional<uint32_t> value = takeNumber(cursor, 16, isBraced ? SIZE_MAX : digits);
    const bool isComplete = isBraced ? cursor.accept("}") : cursor.offset() == begin + digits;
    const bool isSurrogate = value >= 0xD800U && value <= 0xDFFFU;
    return isComplete && !isSurrogate && value <= uint32_t{lastCodePoint} ? value : std::nullopt;
}

std::optional<uint32_t> takeEscapedValue(Cursor& cursor) {
    if (isOneOf(cursor.peek(1), "01234567abfnrtv")) {
        return takeCEscape(cursor);
    }
    cursor.advance();
    if (cursor.atEnd()) {
        return std::nullopt;
    }
    if (!isLetter(cursor.peek()) && !isDigit(cursor.peek())) {
        return takeCodePoint(cursor);
    }
    switch (cursor.take()) {
    case 'e':
        return 0x1B;
    case 'c':
        return isLetter(cursor.peek()) ? std::optional<uint32_t>(cursor.take() % 32) : std::nullopt;
    case 'x':
        return takeCodePointNumber(cursor, 2);
    case 'u':
        return takeCodePointNumber(cursor, 4);
    case 'U':
        return takeCodePointNumber(cursor, 8);
    default:
        return std::nullopt;
    }
}

} // namespace

char32_t takeCharacterEscape(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    const std::optional<uint32_t> value = takeEscapedValue(cursor);
    if (!value) {
        failPattern(reporter, reading::invalidEscape, cursor, begin);
    }
    return *value;
}

} // namespace pw
