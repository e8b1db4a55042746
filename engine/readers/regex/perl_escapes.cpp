#include "readers/regex/perl_escapes.h"

#include "diagnostics/reading_problems.h"
#include "diagnostics/reading_problems_regex.h"
#include "readers/common/characters.h"
#include "readers/regex/character_classes.h"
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
    if (cursor.peek(1) == '0' || isOneOf(cursor.peek(1), "abfnrtv")) {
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
    default:
        return std::nullopt;
    }
}

/// After `\p`.
CharSet takeProperty(Cursor& cursor, Reporter& reporter, uint32_t begin) {
    std::string_view name;
    bool isNegated = false;
    if (cursor.accept("{")) {
        isNegated = cursor.accept("^");
        name = cursor.takeWhile([](char next) { return next != '}'; });
        if (!cursor.accept("}")) {
            failUnclosed(reporter, begin + 2, "{", "}");
        }
    } else if (isLetter(cursor.peek())) {
        name = cursor.rest().substr(0, 1);
        cursor.advance();
    }
    const std::optional<CharSet> set = unicodeClass(name);
    if (!set) {
        failPattern(reporter, reading::unknownCharacterClass, cursor, begin);
    }
    return isNegated ? set->complement(lastCodePoint) : *set;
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

std::optional<CharSet> takeClassEscape(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    const char letter = cursor.peek(1);
    if (cursor.peek() != '\\' || !isOneOf(letter, "dDwWsSpP")) {
        return std::nullopt;
    }
    cursor.advance(2);
    std::optional<CharSet> set;
    if (isOneOf(letter, "pP")) {
        set = takeProperty(cursor, reporter, begin);
    } else if (isOneOf(letter, "dD")) {
        set = posixClass("digit");
    } else {
        set = posixClass(isOneOf(letter, "wW") ? "word" : "space");
    }
    return set && isUpper(letter) ? set->complement(lastCodePoint) : set;
}

} // namespace pw
