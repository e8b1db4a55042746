#pragma once

#include "base/span.h"

#include <QString>

#include <string_view>
#include <vector>

namespace pw {

/// Bytes as a text widget shows them, and the one map between byte offsets and its UTF-16 positions.
/// A line end, LF or CRLF, is one paragraph separator. A stray byte, and a character that Qt would take for
/// structure, is one stand-in.
class ShownText {
public:
    struct Range {
        int begin = 0;
        int end = 0;

        bool operator==(const Range&) const = default;
    };

    ShownText() = default;
    /// The bytes must outlive it.
    explicit ShownText(std::string_view bytes);

    const QString& text() const { return m_text; }
    /// Widened to whole characters.
    Range rangeOf(Span span) const;
    /// Widened to whole characters.
    Span spanOf(Range range) const;

private:
    /// The start of a character.
    struct Place {
        uint32_t offset = 0;
        uint32_t position = 0;
    };
    enum class Rounding : uint8_t { Down, Up };

    Place find(uint32_t Place::* measure, uint32_t value, Rounding rounding) const;

    std::string_view m_bytes;
    QString m_text;
    std::vector<Place> m_checkpoints{Place{}};
};

} // namespace pw
