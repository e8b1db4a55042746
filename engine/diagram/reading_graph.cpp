#include "diagram/reading_graph.h"

#include "explain/explanation_wording.h"

namespace pw {

Graph readingGraph(const LoweredGrammar& grammar, const SpelledReading& reading, SymbolId token) {
    constexpr size_t mostNodes = 120;
    constexpr uint32_t mostColumns = 20;
    Graph graph{.kind = Graph::Kind::Forest};
    std::vector<uint32_t> path;
    const size_t position = reading.position();
    for (const OutlineNode& node :
         std::span(reading.outline).first(std::min(reading.outline.size(), mostNodes))) {
        const auto [name, text] = labelOf(grammar, node, reading.example);
        Graph::Node shape{.figure = grammar.isToken(node.symbol) && text.empty() ? Figure::Pill : Figure::Box,
                          .lines = {{labelText(name, mostColumns)}}};
        // Under the name, as two trees side by side are short of width.
        if (!text.empty()) {
            shape.lines.push_back({labelText(text, mostColumns), Tone::Muted});
        }
        if (node.symbol == token && node.tokens.begin == position) {
            shape.figure = Figure::Alert;
        }
        path.resize(node.depth);
        path.push_back(static_cast<uint32_t>(graph.nodes.size()));
        if (node.depth > 0) {
            graph.edges.push_back({path[node.depth - 1], path.back()});
        }
        graph.nodes.push_back(std::move(shape));
    }
    return graph;
}

} // namespace pw
