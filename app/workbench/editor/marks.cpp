#include "editor/marks.h"

#include "look/colours.h"

#include <QTextCharFormat>

namespace pw {

QTextCharFormat formatOf(Mark::Kind kind, const QPalette& palette) {
    const Colours colours = coloursOf(palette);
    QTextCharFormat format;
    switch (kind) {
    case Mark::Kind::Unread:
        format.setForeground(colours.muted);
        break;
    case Mark::Kind::Untested:
        format.setBackground(
            QBrush(QColor(colours.warning.red(), colours.warning.green(), colours.warning.blue(), 90),
                   Qt::BDiagPattern));
        break;
    case Mark::Kind::Match:
        format.setBackground(colours.stepFill);
        format.setUnderlineStyle(QTextCharFormat::DotLine);
        break;
    case Mark::Kind::Breakpoint:
        format.setBackground(colours.errorFill);
        format.setFontOverline(true);
        format.setFontUnderline(true);
        break;
    case Mark::Kind::Selected:
        format.setBackground(QColor(colours.accent.red(), colours.accent.green(), colours.accent.blue(), 70));
        format.setForeground(colours.text);
        break;
    case Mark::Kind::Lookahead:
        format.setBackground(colours.tokenFill);
        format.setUnderlineStyle(QTextCharFormat::SingleUnderline);
        break;
    case Mark::Kind::Step:
        format.setBackground(colours.stepFill);
        break;
    case Mark::Kind::GivenUp:
        format.setBackground(colours.errorFill);
        format.setFontStrikeOut(true);
        break;
    case Mark::Kind::Warning:
        format.setUnderlineStyle(QTextCharFormat::DashUnderline);
        format.setUnderlineColor(colours.warning);
        break;
    case Mark::Kind::Error:
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colours.error);
        format.setBackground(colours.errorFill);
        break;
    }
    return format;
}

} // namespace pw
