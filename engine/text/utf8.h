#pragma once

#include "base/span.h"

#include <string>
#include <string_view>

namespace pw {

inline constexpr char32_t lastCodePoint = 0x10FFFF;

struct Decoded {
    /// U+FFFD for a stray byte.
    char32_t codePoint;
    uint32_t length;
    bool isValid;
};

/// The character at the start of `text`, which must not be empty.
Decoded decodeUtf8(std::string_view text);
void appendUtf8(std::string& text, char32_t codePoint);
uint32_t countCodePoints(std::string_view text);

/// Widens a span to whole characters. A lexer that works on bytes may end a token inside one.
Span wholeCharacters(std::string_view text, Span span);

} // namespace pw
