#include "editor/shown_text.h"

#include "text/utf8.h"

#include <algorithm>

namespace pw {
namespace {

constexpr uint32_t checkpointStride = 256;

struct Character {
    char32_t shown;
    uint32_t length;
};

Character characterAt(std::string_view bytes, uint32_t offset) {
    constexpr char32_t controlPictures = 0x2400;
    const auto byte = static_cast<unsigned char>(bytes[offset]);
    if ((byte >= ' ' && byte < 0x80) || byte == '\t') {
        return {byte, 1};
    }
    if (byte == '\n' || bytes.substr(offset, 2) == "\r\n") {
        return {QChar::ParagraphSeparator, byte == '\n' ? 1U : 2U};
    }
    if (byte < ' ') {
        return {controlPictures + byte, 1};
    }
    const Decoded decoded = decodeUtf8(bytes.substr(offset));
    const char32_t code = decoded.codePoint;
    const bool isStructure = code == QChar::LineSeparator || code == QChar::ParagraphSeparator ||
                             code == QChar::ObjectReplacementCharacter || code == 0xFDD0 || code == 0xFDD1;
    return {isStructure ? U'\uFFFD' : code, decoded.length};
}

} // namespace

ShownText::ShownText(std::string_view bytes)
    : m_bytes(bytes), m_text(static_cast<qsizetype>(bytes.size()), Qt::Uninitialized) {
    QChar* const units = m_text.data();
    Place place;
    while (place.offset < bytes.size()) {
        if (place.offset - m_checkpoints.back().offset >= checkpointStride) {
            m_checkpoints.push_back(place);
        }
        const Character character = characterAt(bytes, place.offset);
        for (const char16_t unit : QChar::fromUcs4(character.shown)) {
            units[place.position++] = unit;
        }
        place.offset += character.length;
    }
    m_text.truncate(place.position);
}

ShownText::Range ShownText::rangeOf(Span span) const {
    return {static_cast<int>(find(&Place::offset, span.begin, Rounding::Down).position),
            static_cast<int>(find(&Place::offset, span.end, Rounding::Up).position)};
}

Span ShownText::spanOf(Range range) const {
    return {find(&Place::position, range.begin, Rounding::Down).offset,
            find(&Place::position, range.end, Rounding::Up).offset};
}

ShownText::Place ShownText::find(uint32_t Place::* measure, uint32_t value, Rounding rounding) const {
    Place place = *std::prev(std::ranges::upper_bound(m_checkpoints, value, {}, measure));
    while (place.*measure < value && place.offset < m_bytes.size()) {
        const Character character = characterAt(m_bytes, place.offset);
        const Place next{place.offset + character.length,
                         place.position + (QChar::requiresSurrogates(character.shown) ? 2 : 1)};
        if (next.*measure > value && rounding == Rounding::Down) {
            break;
        }
        place = next;
    }
    return place;
}

} // namespace pw
