#include "text/utf8.h"

#include "runtime/utf8.h"

namespace pw {

Decoded decodeUtf8(std::string_view text) {
    const uint32_t length = pw_character_length(text.data(), 0, static_cast<uint32_t>(text.size()));
    if (length == 0) {
        return {0xFFFD, 1, false};
    }
    char32_t codePoint = static_cast<unsigned char>(text[0]) & (length == 1 ? 0x7FU : 0x7FU >> length);
    for (uint32_t i = 1; i < length; ++i) {
        codePoint = codePoint << 6 | (static_cast<unsigned char>(text[i]) & 0x3FU);
    }
    return {codePoint, length, true};
}

void appendUtf8(std::string& text, char32_t codePoint) {
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    int trailing = 1 + (codePoint >= 0x800 ? 1 : 0) + (codePoint >= 0x10000 ? 1 : 0);
    text += static_cast<char>(0xFF80U >> trailing | codePoint >> (6 * trailing));
    while (trailing-- > 0) {
        text += static_cast<char>(0x80U | (codePoint >> (6 * trailing) & 0x3FU));
    }
}

uint32_t countCodePoints(std::string_view text) {
    return pw_count_characters(text.data(), 0, static_cast<uint32_t>(text.size()));
}

Span wholeCharacters(std::string_view text, Span span) {
    const auto size = static_cast<uint32_t>(text.size());
    const uint32_t begin = pw_character_start(text.data(), span.begin, size);
    const uint32_t last = pw_character_start(text.data(), span.end, size);
    return {begin, last == span.end ? last : pw_next_character(text.data(), last, size)};
}

} // namespace pw
