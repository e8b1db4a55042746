#include "constructions/sheet_layout.h"

#include "look/colours.h"
#include "text/qt_strings.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <utility>

namespace pw {
namespace {

using PieceStyle = play::Piece::Style;

constexpr uint32_t widestCell = 48;
constexpr double cellSidePadding = 8;
constexpr double cellTopPadding = 2;

/// The words of one piece on one line of a cell.
struct WordRun {
    const play::Piece* piece;
    uint32_t line;
    uint32_t column;
    uint32_t end;
    std::string text;
};

std::vector<WordRun> wrappedAt(const play::Phrase& phrase, uint32_t step) {
    std::vector<WordRun> runs;
    for (const play::Piece& piece : phrase) {
        for (size_t begin = 0, end = 0; piece.life.holds(step) && begin < piece.text.size();
             begin = end + 1) {
            end = std::min(piece.text.find(' ', begin), piece.text.size());
            const std::string word =
                labelText(std::string_view(piece.text).substr(begin, end - begin), widestCell);
            const uint32_t width = columnsOf(word);
            if (runs.empty() || runs.back().end + 1 + width > widestCell) {
                runs.push_back({&piece, runs.empty() ? 0 : runs.back().line + 1, 0, width, word});
            } else if (WordRun& last = runs.back(); last.piece == &piece) {
                last.text += ' ' + word;
                last.end += 1 + width;
            } else {
                runs.push_back({&piece, last.line, last.end + 1, last.end + 1 + width, word});
            }
        }
    }
    return runs;
}

bool isBegun(const play::Sheet::Row& row, uint32_t step) {
    return std::ranges::any_of(
        row.cells, [&](const play::Phrase& cell) { return !cell.empty() && cell[0].life.from <= step; });
}

void paintLining(QPainter& painter, const QRectF& box, PieceStyle style, double gap, const Colours& colours) {
    if (style == PieceStyle::Underlined || style == PieceStyle::BothLined) {
        painter.setPen(QPen(colours.step, 2));
        painter.drawLine(box.bottomLeft() - QPointF(0, 1), box.bottomRight() - QPointF(0, 1));
    }
    if (style == PieceStyle::Overlined || style == PieceStyle::BothLined) {
        painter.setPen(QPen(colours.accent, 1.5));
        painter.drawLine(box.topLeft() + QPointF(0, 1),
                         box.topRight() + QPointF(style == PieceStyle::Overlined ? gap : 0, 1));
    }
}

} // namespace

SheetLayout::SheetLayout(const play::Sheet& sheet) : heights(sheet.rows.size(), 1) {
    for (const QString& title : sheet.titles) {
        widths.push_back(std::clamp(columnsOf(title.toStdString()), 1U, widestCell));
    }
    for (uint32_t row = 0; row < heights.size(); ++row) {
        for (uint32_t column = 0; column < widths.size(); ++column) {
            const play::Phrase& phrase = sheet[{row, column}];
            // A cell is at its fullest just before something is erased, or at the end.
            for (uint32_t until = 0; const play::Piece& piece : phrase) {
                if (std::exchange(until, piece.life.until) != piece.life.until) {
                    for (const WordRun& run : wrappedAt(phrase, until - 1)) {
                        widths[column] = std::max(widths[column], run.end);
                        heights[row] = std::max(heights[row], run.line + 1);
                    }
                }
            }
        }
    }
}

CellPainter::CellPainter(const QFont& font)
    : m_font(font), m_characterWidth(QFontMetricsF(font).horizontalAdvance(u'x')),
      m_lineHeight(QFontMetricsF(font).height() + 2) {}

int CellPainter::widthOf(uint32_t characters) const {
    return qCeil((characters * m_characterWidth) + (2 * cellSidePadding));
}

int CellPainter::heightOf(uint32_t lines) const {
    return qCeil((lines * m_lineHeight) + (2 * cellTopPadding));
}

void CellPainter::paint(QPainter& painter, const QRectF& cell, const play::Construction& construction,
                        play::Sheet::Spot spot, uint32_t step, const Colours& colours) const {
    const play::Sheet::Row& row = construction.sheet.rows[spot.row];
    if (!isBegun(row, step)) {
        return;
    }
    painter.save();
    QColor faint = colours.line;
    faint.setAlphaF(0.35F);
    painter.setPen(faint);
    painter.drawLine(cell.topRight() - QPointF(1, 0), cell.bottomRight() - QPointF(1, 1));
    if (row.beginsGroup) {
        painter.drawLine(cell.topLeft(), cell.topRight());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (std::ranges::count(construction.steps[step].sources, spot) > 0) {
        painter.setPen(QPen(colours.accent, 1.5, Qt::DotLine));
        painter.setBrush(colours.accentFill);
        painter.drawRect(cell.adjusted(2, 2, -3, -1));
    }
    const bool isFaded = step >= row.fadesAt && spot.column > 0;
    for (const WordRun& run : wrappedAt(row.cells[spot.column], step)) {
        const QRectF box(cell.left() + cellSidePadding + (run.column * m_characterWidth),
                         cell.top() + cellTopPadding + (run.line * m_lineHeight),
                         (run.end - run.column) * m_characterWidth, m_lineHeight);
        const PieceStyle style = run.piece->style;
        const bool isNew = run.piece->life.beginsAt(step);
        if (isNew && !construction.sheet.isLog) {
            painter.setPen(QPen(colours.step, 1));
            painter.setBrush(colours.stepFill);
            painter.drawRoundedRect(box.adjusted(-3, 0.5, 3, -0.5), 3, 3);
        }
        paintLining(painter, box, style, m_characterWidth, colours);
        QFont font = m_font;
        font.setBold(isNew || style == PieceStyle::Alert);
        font.setStrikeOut(isFaded);
        painter.setFont(font);
        const QColor calm = isFaded || style == PieceStyle::Muted ? colours.muted : colours.text;
        painter.setPen(style == PieceStyle::Alert ? colours.error : calm);
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, toQString(run.text));
    }
    painter.restore();
}

} // namespace pw
