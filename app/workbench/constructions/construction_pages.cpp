#include "constructions/construction_pages.h"

#include "constructions/sheet_layout.h"
#include "look/colours.h"
#include "look/text_look.h"
#include "views/diagram_export.h"

#include <QPainter>
#include <QPalette>

#include <algorithm>

namespace pw {
namespace {

constexpr int pageGap = 20;

QFont paperFont(bool isBold) {
    QFont font = codeFont();
    font.setPixelSize(Diagram::fontSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setBold(isBold);
    return font;
}

Colours paperColours() {
    QPalette palette(Qt::white);
    palette.setColor(QPalette::Text, Qt::black);
    palette.setColor(QPalette::Base, Qt::white);
    return coloursOf(palette);
}

class ConstructionPage {
public:
    explicit ConstructionPage(std::shared_ptr<const play::Construction> construction)
        : m_construction(std::move(construction)), m_layout(m_construction->sheet) {
        QSizeF pictures(0, 0);
        for (const play::Picture& picture : m_construction->pictures) {
            if (picture.layout) {
                pictures = {std::max(pictures.width(), picture.layout->width + pageGap),
                            pictures.height() + picture.layout->height + pageGap};
            }
        }
        for (const uint32_t width : m_layout.widths) {
            m_sheetWidth += m_cells.widthOf(width);
        }
        const double width = m_sheetWidth + pictures.width();
        // The height that a slide has at this width, or at the size that reads well.
        constexpr double slideShape = 0.46;
        constexpr double leastRoom = 420;
        const double sheetHeight = divideRows(std::max({leastRoom, width * slideShape, pictures.height()}));
        m_size = {width, std::max(sheetHeight, pictures.height())};
    }

    QSizeF size() const { return m_size; }

    void paint(QPainter& painter, uint32_t step) const {
        paintSheet(painter, step);
        painter.translate(m_sheetWidth + pageGap, 0);
        for (uint32_t picture = 0; picture < m_construction->pictures.size(); ++picture) {
            if (m_construction->pictures[picture].layout) {
                const Diagram diagram = play::frameOf(*m_construction, picture, step).diagram;
                paintDiagram(painter, diagram);
                painter.translate(0, diagram.height + pageGap);
            }
        }
    }

private:
    /// Returns the height of the tallest part.
    double divideRows(double room) {
        double tallest = 0;
        double height = room;
        for (uint32_t row = 0; row < m_layout.heights.size(); ++row) {
            if (height + m_cells.heightOf(m_layout.heights[row]) > room) {
                m_firstRows.push_back(row);
                height = m_cells.heightOf(1);
            }
            height += m_cells.heightOf(m_layout.heights[row]);
            tallest = std::max(tallest, height);
        }
        m_firstRows.push_back(static_cast<uint32_t>(m_layout.heights.size()));
        return tallest;
    }

    void paintSheet(QPainter& painter, uint32_t step) const {
        const auto nextPart = std::ranges::upper_bound(m_firstRows, m_construction->steps[step].focus.row);
        if (nextPart == m_firstRows.end()) {
            return;
        }
        QRectF cell;
        for (uint32_t column = 0; column < m_layout.widths.size(); ++column) {
            cell = QRectF(cell.right(), 0, m_cells.widthOf(m_layout.widths[column]), m_cells.heightOf(1));
            painter.setFont(paperFont(true));
            painter.setPen(m_colours.muted);
            painter.drawText(cell, Qt::AlignCenter, m_construction->sheet.titles[column]);
            for (uint32_t row = nextPart[-1]; row < *nextPart; ++row) {
                cell =
                    QRectF(cell.left(), cell.bottom(), cell.width(), m_cells.heightOf(m_layout.heights[row]));
                m_cells.paint(painter, cell, *m_construction, {row, column}, step, m_colours);
            }
        }
    }

    std::shared_ptr<const play::Construction> m_construction;
    SheetLayout m_layout;
    CellPainter m_cells{paperFont(false)};
    Colours m_colours = paperColours();
    /// Of each part of the sheet, and then its end.
    std::vector<uint32_t> m_firstRows;
    double m_sheetWidth = 0;
    QSizeF m_size;
};

} // namespace

StepPages pagesOf(const std::shared_ptr<const play::Construction>& construction) {
    const auto page = std::make_shared<const ConstructionPage>(construction);
    return {.title = construction->title,
            .count = construction->lastStep() + 1,
            .size = page->size(),
            .caption = [construction](uint32_t step) { return construction->steps[step].reason; },
            .paint = [page](QPainter& painter, uint32_t step) { page->paint(painter, step); }};
}

} // namespace pw
