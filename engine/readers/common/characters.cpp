#include "readers/common/characters.h"

#include "text/utf8.h"

#include <QChar>

namespace pw {
namespace {

constexpr std::string_view escapeLetters = "abfnrtv";
constexpr std::string_view escapedControls = "\a\b\f\n\r\t\v";

uint32_t digitValue(char character) {
    if (isDigit(character)) {
        return character - '0';
    }
    return isLetter(character) ? lowerCase(character) - 'a' + 10 : UINT32_MAX;
}

bool continuesName(char32_t codePoint) {
    // Persian and Indic words hold joiners.
    const bool isJoiner = codePoint == 0x200C || codePoint == 0x200D;
    return QChar::isLetterOrNumber(codePoint) || QChar::isMark(codePoint) || isJoiner;
}

} // namespace

bool atName(const Cursor& cursor) {
    const char next = cursor.peek();
    return isAscii(next) ? isLetter(next) || next == '_'
                         : QChar::isLetter(decodeUtf8(cursor.rest()).codePoint);
}

std::string_view takeName(Cursor& cursor, std::string_view extras) {
    const uint32_t begin = cursor.offset();
    for (;;) {
        cursor.takeWhile([&](char next) { return isWordCharacter(next) || isOneOf(next, extras); });
        if (isAscii(cursor.peek()) || !continuesName(decodeUtf8(cursor.rest()).codePoint)) {
            return cursor.textFrom(begin);
        }
        takeCodePoint(cursor);
    }
}

char32_t takeCodePoint(Cursor& cursor) {
    const Decoded decoded = decodeUtf8(cursor.rest());
    cursor.advance(decoded.length);
    return decoded.codePoint;
}

std::optional<uint32_t> takeNumber(Cursor& cursor, uint32_t radix, size_t mostDigits) {
    uint64_t value = 0;
    size_t digits = 0;
    for (; digits < mostDigits && digitValue(cursor.peek()) < radix; ++digits) {
        value = std::min<uint64_t>((value * radix) + digitValue(cursor.take()), UINT32_MAX);
    }
    return digits == 0 ? std::nullopt : std::optional(static_cast<uint32_t>(value));
}

bool skipQuoted(Cursor& cursor) {
    const char quote = cursor.take();
    while (!cursor.atLineEnd()) {
        const char next = cursor.take();
        if (next == quote) {
            return true;
        }
        if (next == '\\' && !cursor.atLineEnd()) {
            cursor.advance();
        }
    }
    return false;
}

std::optional<uint32_t> takeCEscape(Cursor& cursor, size_t mostHexDigits) {
    Cursor ahead = cursor;
    ahead.advance();
    std::optional<uint32_t> value;
    if (const size_t letter = escapeLetters.find(ahead.peek()); letter != std::string_view::npos) {
        ahead.advance();
        value = escapedControls[letter];
    } else {
        value = ahead.accept("x") ? takeNumber(ahead, 16, mostHexDigits) : takeNumber(ahead, 8, 3);
    }
    if (value) {
        cursor = ahead;
    }
    return value;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string asciiLowerCase(std::string_view text) {
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), lowerCase);
    return result;
}

std::string quotedLiteral(std::string_view text) {
    std::string name = "'";
    while (!text.empty()) {
        const Decoded decoded = decodeUtf8(text);
        const auto byte = static_cast<unsigned char>(text.front());
        if (const size_t control = escapedControls.find(text.front()); control != std::string_view::npos) {
            name += {'\\', escapeLetters[control]};
        } else if (!decoded.isValid || byte < ' ' || byte == 0x7F) {
            name += '\\';
            for (const int shift : {6, 3, 0}) {
                name += static_cast<char>('0' + (byte >> shift & 7));
            }
        } else {
            name += isOneOf(text.front(), "\\'") ? "\\" : "";
            name += text.substr(0, decoded.length);
        }
        text.remove_prefix(decoded.length);
    }
    return name + '\'';
}

std::string excerpt(std::string_view text) {
    constexpr int mostCharacters = 40;
    Cursor cursor(text, 0);
    for (int count = 0; count < mostCharacters && !cursor.atLineEnd(); ++count) {
        takeCodePoint(cursor);
    }
    return std::string(cursor.textFrom(0)) + (cursor.atEnd() ? "" : "…");
}

} // namespace pw
