#include "handouts/run_pdf.h"

#include "diagram/graph.h"
#include "handout/growing_tree.h"
#include "look/text_look.h"
#include "output/step_reason.h"
#include "output/summary.h"
#include "session/run_results.h"
#include "text/qt_strings.h"
#include "views/diagram_export.h"

#include <QFileInfo>
#include <QPainter>

namespace pw {
namespace {

constexpr QSizeF runPageSize(900, 416);
constexpr double runLabelWidth = 90;
constexpr double runLineHeight = 22;
/// Between the move's number and its action.
constexpr size_t runLineCount = 3;
constexpr double runTreeTop = (runLineCount * runLineHeight) + 10;

/// One in which the longest line of any page fits, if that is still legible.
QFont fontForLines(const TextTable& moves) {
    constexpr double advancePerPixel = 0.61;
    uint32_t longest = 1;
    for (const TextTable::Row& row : moves.rows) {
        for (size_t column = 1; column <= runLineCount; ++column) {
            longest = std::max(longest, columnsOf(row[column]));
        }
    }
    QFont font = codeFont();
    const double fitting = (runPageSize.width() - runLabelWidth) / (longest * advancePerPixel);
    font.setPixelSize(std::clamp(static_cast<int>(fitting), 8, 16));
    return font;
}

void paintMoveLines(QPainter& painter, const TextTable& moves, uint32_t move) {
    for (size_t column = 1; column <= runLineCount; ++column) {
        const QRectF line(0, static_cast<double>(column - 1) * runLineHeight, runPageSize.width(),
                          runLineHeight);
        painter.setPen(Qt::darkGray);
        painter.drawText(line, Qt::AlignVCenter, toQString(moves.header.back()[column]));
        painter.setPen(Qt::black);
        painter.drawText(line.adjusted(runLabelWidth, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(toQString(moves.rows[move][column]),
                                                          Qt::ElideMiddle,
                                                          qRound(line.width() - runLabelWidth)));
    }
}

void paintTreeSoFar(QPainter& painter, const GrowingTree& tree, uint32_t move) {
    constexpr double largestScale = 1.4;
    const Diagram part = tree.partOf(0, move);
    if (part.shapes.empty()) {
        return;
    }
    const double scale = std::min(
        {largestScale, runPageSize.width() / part.width, (runPageSize.height() - runTreeTop) / part.height});
    painter.translate((runPageSize.width() - (part.width * scale)) / 2, runTreeTop);
    painter.scale(scale, scale);
    paintDiagram(painter, part);
}

} // namespace

StepPages runPages(const std::shared_ptr<const RunResults>& results, const TextTable& moves,
                   const std::vector<uint32_t>& steps) {
    const Compilation& compilation = results->parser->compilation();
    return {.title = QFileInfo(toQString(compilation.sources.fileName(0))).fileName() + u": "_qs +
                     summaryOf(compilation),
            .count = static_cast<uint32_t>(moves.rows.size()),
            .size = runPageSize,
            .caption =
                [results, moves, steps](uint32_t move) {
                    return results->parser->compilation().lr
                               ? explainStep(*results->parser, results->run, *results->input, steps[move])
                               : toQString(moves.rows[move].back());
                },
            .paint =
                [moves, font = fontForLines(moves),
                 tree = growingTree(*results->parser, results->run, *results->input, steps)](
                    QPainter& painter, uint32_t move) {
                    painter.setFont(font);
                    paintMoveLines(painter, moves, move);
                    paintTreeSoFar(painter, tree, move);
                }};
}

} // namespace pw
