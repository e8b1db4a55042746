#include "diagram/graph.h"
#include "handout/growing_tree.h"
#include "handout/html_table.h"
#include "handout/report_sections.h"

#include <QtMath>

namespace pw {
namespace {

constexpr uint32_t mostTracedMoves = 2000;

/// Each move's part of the tree is a layer, which the script shows from that move on.
Html treeLayers(const ReportedRun& trace, const std::vector<uint32_t>& steps) {
    const GrowingTree tree = growingTree(trace.parser, trace.run, trace.input, steps);
    if (tree.diagram.shapes.empty()) {
        return {};
    }
    Html layers;
    for (uint32_t move = 0; move < steps.size(); ++move) {
        if (const Diagram part = tree.partOf(move, move); !part.shapes.empty()) {
            layers += tag("g", pictureOf(part), {{"data-move", std::to_string(move)}});
        }
    }
    const std::string width = std::to_string(qCeil(tree.diagram.width));
    const std::string height = std::to_string(qCeil(tree.diagram.height));
    return styled("figure", "tree",
                  tag("svg", layers,
                      {{"width", width}, {"height", height}, {"viewBox", "0 0 " + width + ' ' + height}}));
}

Html traceControls(size_t count) {
    const auto button = [](const char* move, const QString& text) {
        return tag("button", text, {{"type", "button"}, {"data-go", move}});
    };
    return tag("div",
               button("first", Report::tr("Start")) + button("back", Report::tr("◀ Back")) +
                   button("next", Report::tr("Forward ▶")) + button("last", Report::tr("End")) +
                   tag("input", {},
                       {{"type", "range"},
                        {"min", "1"},
                        {"max", std::to_string(count)},
                        {"aria-label", Report::tr("Step").toStdString()}}) +
                   tag("output", {}),
               {{"class", "controls"}, {"hidden", "hidden"}});
}

} // namespace

Html traceSection(const ReportContext& context) {
    constexpr uint32_t inputColumns = 2000;
    const ReportedRun* trace = context.request.trace;
    if (trace == nullptr) {
        return {};
    }
    std::vector<uint32_t> steps;
    TextTable moves = traceTextTable(trace->parser, trace->run, trace->input, mostTracedMoves + 1, &steps);
    const std::string_view input = trace->input.substr(0, trace->input.find_last_not_of("\r\n") + 1);
    Html section = tag("p", Html(Report::tr("Input: ")) + tag("code", labelText(input, inputColumns)));
    if (steps.empty()) {
        return section + noteOf(Report::tr("The input could not be read, so the parser made no move."));
    }
    if (moves.rows.size() > mostTracedMoves) {
        moves.rows.pop_back();
        steps.pop_back();
        section += noteOf(Report::tr("The run goes on. These are its first %L1 moves.").arg(mostTracedMoves));
    }
    const Html table =
        htmlOf(moves, {.classes = "moves", .firstBlank = context.blankFrom(1), .givenRows = 1});
    return context.isWorksheet() ? section + table
                                 : section + traceControls(moves.rows.size()) +
                                       styled("div", "run", table + treeLayers(*trace, steps));
}

} // namespace pw
