#pragma once

#include "base/span.h"

#include <QString>

#include <vector>

class QPalette;
class QTextCharFormat;

namespace pw {

/// Something that a text view draws over its text.
struct Mark {
    /// Later kinds are drawn over earlier ones.
    enum class Kind : uint8_t {
        Unread,
        Untested,
        Breakpoint,
        Match,
        Selected,
        Lookahead,
        Step,
        GivenUp,
        Warning,
        Error
    };

    Kind kind;
    Span span;
    /// Plain text, for a tooltip.
    QString message;

    bool isProblem() const { return kind >= Kind::Warning; }
};

using Marks = std::vector<Mark>;

/// Each layer's marks are replaced without touching the others'.
enum class MarkLayer : uint8_t { Coverage, Breakpoints, Playback, Matches, Selection, Problems };
inline constexpr size_t markLayerCount = 6;

QTextCharFormat formatOf(Mark::Kind kind, const QPalette& palette);

} // namespace pw
