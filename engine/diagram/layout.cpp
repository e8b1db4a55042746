#include "diagram/layout.h"

#include "diagram/forest_layout.h"

#include <algorithm>
#include <cmath>
#include <gvc.h>
#include <memory>
#include <mutex>

namespace pw {
namespace {

constexpr double pointsPerInch = 72;
constexpr double sidePadding = 9;
constexpr double topPadding = 4;
constexpr double baselineDrop = 12;
constexpr double margin = 8;

// Graphviz 2.42 takes its strings as `char*`, hence the copies.
void set(void* object, std::string name, std::string value) {
    std::string fallback;
    agsafeset(object, name.data(), value.data(), fallback.data());
}

/// Without a decimal point, which Graphviz would read by the user's locale.
std::string inches(double points) {
    return std::to_string(std::lround(points / pointsPerInch * 1000)) + "e-3";
}

Diagram::Shape shapeOf(const Graph::Node& node) {
    Diagram::Shape shape{.figure = node.figure, .handle = node.handle, .isChanged = node.isChanged};
    const uint32_t asideColumn = asideColumnOf(node);
    double baseline = topPadding + baselineDrop;
    for (const Graph::Line& line : node.lines) {
        shape.texts.push_back({{sidePadding, baseline}, line.text, line.tone});
        if (!line.aside.empty()) {
            const double left = sidePadding + (asideColumn * Diagram::columnWidth);
            shape.texts.push_back({{left, baseline}, line.aside, Tone::Muted});
        }
        baseline += Diagram::lineHeight;
    }
    shape.width = (columnsOf(node) * Diagram::columnWidth) + (2 * sidePadding) +
                  (node.handle == Handle::None ? 0 : Diagram::handleWidth);
    shape.height = (static_cast<double>(node.lines.size()) * Diagram::lineHeight) + (2 * topPadding);
    return shape;
}

std::vector<Diagram::Point> arrowhead(Diagram::Point base, Diagram::Point tip) {
    constexpr double spread = 0.42;
    const double across = (tip.y - base.y) * spread;
    const double down = (base.x - tip.x) * spread;
    return {tip, {base.x + across, base.y + down}, {base.x - across, base.y - down}};
}

void place(Diagram::Shape& shape, Diagram::Point centre) {
    shape.corner = {centre.x - (shape.width / 2), centre.y - (shape.height / 2)};
    for (Diagram::Text& text : shape.texts) {
        text.origin = {text.origin.x + shape.corner.x, text.origin.y + shape.corner.y};
    }
}

std::vector<Diagram::Point> branch(const Diagram& diagram, const Graph::Edge& edge) {
    const Diagram::Shape& parent = diagram.shapes[edge.from];
    const Diagram::Shape& child = diagram.shapes[edge.to];
    const Diagram::Point start{parent.corner.x + (parent.width / 2), parent.corner.y + parent.height};
    const Diagram::Point end{child.corner.x + (child.width / 2), child.corner.y};
    return {start, {start.x, end.y}, {end.x, start.y}, end};
}

/// Graphviz would pull the subtrees of a wide tree far from their parents.
Diagram layOutForest(const Graph& graph) {
    Diagram diagram;
    std::ranges::transform(graph.nodes, std::back_inserter(diagram.shapes), shapeOf);
    const std::vector<Diagram::Point> centres = centresInForest(diagram.shapes, graph.edges);
    for (size_t i = 0; i < centres.size(); ++i) {
        Diagram::Shape& shape = diagram.shapes[i];
        place(shape, {centres[i].x + margin, centres[i].y + margin});
        diagram.width = std::max(diagram.width, shape.corner.x + shape.width + margin);
        diagram.height = std::max(diagram.height, shape.corner.y + shape.height + margin);
    }
    for (const Graph::Edge& edge : graph.edges) {
        diagram.links.push_back(
            {.from = edge.from, .to = edge.to, .curve = branch(diagram, edge), .isDashed = edge.isDashed});
    }
    return diagram;
}

/// One graph in Graphviz's hands. It is told only sizes, so it never interprets a user's text.
class DotLayout {
public:
    explicit DotLayout(const Graph& graph) : m_graph(graph) {
        set(m_dot.get(), "rankdir", "LR");
        set(m_dot.get(), "nodesep", inches(6));
        set(m_dot.get(), "ranksep", inches(24));
        for (const Graph::Node& node : graph.nodes) {
            const Diagram::Shape& shape = m_diagram.shapes.emplace_back(shapeOf(node));
            m_nodes.push_back(addNode(shape.width, shape.height));
        }
        for (const Graph::Edge& edge : graph.edges) {
            m_edges.push_back(addEdge(edge));
        }
    }

    Diagram run(GVC_t* context) {
        if (gvLayout(context, m_dot.get(), "dot") != 0) {
            throw LayoutError{};
        }
        const boxf bounds = GD_bb(m_dot.get());
        m_origin = {bounds.LL.x - margin, bounds.UR.y + margin};
        m_diagram.width = bounds.UR.x + margin - m_origin.x;
        m_diagram.height = m_origin.y - bounds.LL.y + margin;
        for (size_t i = 0; i < m_nodes.size(); ++i) {
            place(m_diagram.shapes[i], pointAt(ND_coord(m_nodes[i])));
        }
        for (size_t i = 0; i < m_edges.size(); ++i) {
            m_diagram.links.push_back(linkOf(m_graph.edges[i], m_edges[i]));
        }
        gvFreeLayout(context, m_dot.get());
        return std::move(m_diagram);
    }

private:
    Agnode_t* addNode(double width, double height) {
        Agnode_t* node = agnode(m_dot.get(), nullptr, 1);
        set(node, "shape", "box");
        set(node, "label", "");
        set(node, "fixedsize", "true");
        set(node, "width", inches(width));
        set(node, "height", inches(height));
        return node;
    }

    Agedge_t* addEdge(const Graph::Edge& edge) {
        Agedge_t* added = agedge(m_dot.get(), m_nodes[edge.from], m_nodes[edge.to], nullptr, 1);
        set(added, "arrowsize", "7e-1");
        // An edge that met a stacked box from above would seem to point at its neighbour.
        if (m_graph.kind == Graph::Kind::Fan && edge.from != edge.to) {
            set(added, "headport", edge.to == 0 ? "center" : "w");
            set(added, "tailport", edge.from == 0 ? "center" : "e");
        }
        if (!edge.label.empty()) {
            set(added, "fontname", "Courier");
            set(added, "fontsize", std::to_string(Diagram::fontSize));
            set(added, "label", std::string(columnsOf(edge.label) + 1, 'x'));
        }
        return added;
    }

    Diagram::Point pointAt(pointf point) const { return {point.x - m_origin.x, m_origin.y - point.y}; }

    Diagram::Link linkOf(const Graph::Edge& edge, Agedge_t* placed) const {
        Diagram::Link link{.from = edge.from, .to = edge.to, .isDashed = edge.isDashed};
        if (ED_spl(placed) == nullptr) {
            link.curve = branch(m_diagram, edge);
        } else {
            const bezier& spline = ED_spl(placed)->list[0];
            std::transform(spline.list, spline.list + spline.size, std::back_inserter(link.curve),
                           [this](pointf point) { return pointAt(point); });
            if (spline.eflag != 0) {
                link.head = arrowhead(link.curve.back(), pointAt(spline.ep));
            }
        }
        if (const textlabel_t* label = ED_label(placed)) {
            const Diagram::Point centre = pointAt(label->pos);
            const double width = columnsOf(edge.label) * Diagram::columnWidth;
            link.label = {{centre.x - (width / 2), centre.y + 3}, edge.label};
        }
        return link;
    }

    const Graph& m_graph;
    std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> m_dot{agopen(nullptr, Agdirected, nullptr), agclose};
    std::vector<Agnode_t*> m_nodes;
    std::vector<Agedge_t*> m_edges;
    Diagram m_diagram;
    pointf m_origin{};
};

} // namespace

Diagram layOut(const Graph& graph) {
    if (graph.nodes.empty()) {
        return {};
    }
    if (graph.kind == Graph::Kind::Forest) {
        return layOutForest(graph);
    }
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    static GVC_t* const context = gvContext();
    return DotLayout(graph).run(context);
}

} // namespace pw
