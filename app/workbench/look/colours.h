#pragma once

#include <QColor>

class QPalette;

namespace pw {

/// The colours that mean something, beyond a palette's own.
struct Colours {
    QColor text;
    QColor muted;
    QColor line;
    QColor boxFill;
    QColor tokenFill;
    QColor accent;
    QColor accentFill;
    /// Marks what the current step of a run touches.
    QColor step;
    QColor stepFill;
    QColor warning;
    QColor error;
    QColor errorFill;
};

enum class Theme : uint8_t { System, Light, Dark };

bool isDark(const QPalette& palette);
Colours coloursOf(const QPalette& palette);
/// For the whole application.
void applyTheme(Theme theme);

} // namespace pw
