#pragma once

#include "playback/construction.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace pw {

struct Colours;

/// The room that each column and row of a sheet needs at its fullest, so that none ever moves.
struct SheetLayout {
    SheetLayout() = default;
    explicit SheetLayout(const play::Sheet& sheet);

    /// In characters.
    std::vector<uint32_t> widths;
    /// In lines.
    std::vector<uint32_t> heights;
};

/// Draws cells, on the screen and on paper. What a step adds is bold and boxed, and the cells that it rests
/// on have a dotted frame.
class CellPainter {
public:
    /// The font must have a fixed pitch.
    explicit CellPainter(const QFont& font);

    int widthOf(uint32_t characters) const;
    int heightOf(uint32_t lines) const;
    void paint(QPainter& painter, const QRectF& cell, const play::Construction& construction,
               play::Sheet::Spot spot, uint32_t step, const Colours& colours) const;

private:
    QFont m_font;
    double m_characterWidth;
    double m_lineHeight;
};

} // namespace pw
