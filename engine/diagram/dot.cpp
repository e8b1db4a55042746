#include "diagram/dot.h"

#include <algorithm>
#include <array>

namespace pw {
namespace {

/// Graphviz reads backslash escapes and HTML entities in a label.
std::string escaped(std::string_view text) {
    std::string result;
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') {
            result += '\\';
        }
        result += byte;
        if (byte == '&') {
            result += "amp;";
        }
    }
    return result;
}

std::string labelOf(const Diagram::Shape& shape) {
    std::string label = "\"";
    for (size_t i = 0; i < shape.texts.size(); ++i) {
        const bool hasAside =
            i + 1 < shape.texts.size() && shape.texts[i + 1].origin.x > shape.texts[i].origin.x;
        label += escaped(shape.texts[i].text) + (hasAside ? "  " : "\\l");
    }
    return label + '"';
}

} // namespace

std::string dotString(std::string_view text) {
    return '"' + escaped(text) + '"';
}

bool isGraph(const Diagram& diagram) {
    return std::ranges::all_of(diagram.links, [&](const Diagram::Link& link) {
        return std::max(link.from, link.to) < diagram.shapes.size();
    });
}

std::string dotOf(const Diagram& diagram) {
    constexpr std::array styleOfFigure{"solid", "rounded", "dashed", "bold"};
    const bool isFlow =
        std::ranges::any_of(diagram.links, [](const Diagram::Link& link) { return !link.head.empty(); });
    std::string dot = "digraph {\n  node [shape=box, fontname=monospace];\n";
    dot += isFlow ? "  rankdir=LR;\n" : "  ordering=out;\n  edge [arrowhead=none];\n";
    for (size_t i = 0; i < diagram.shapes.size(); ++i) {
        const Diagram::Shape& shape = diagram.shapes[i];
        dot += "  n" + std::to_string(i) + " [label=" + labelOf(shape) +
               ", style=" + styleOfFigure[static_cast<size_t>(shape.figure)] + "];\n";
    }
    for (const Diagram::Link& link : diagram.links) {
        dot += "  n" + std::to_string(link.from) + " -> n" + std::to_string(link.to) +
               " [label=" + dotString(link.label.text) + (link.isDashed ? ", style=dashed];\n" : "];\n");
    }
    return dot + "}\n";
}

} // namespace pw
