#include "diagram/layout.h"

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
    Diagram::Shape shape{.figure = node.figure, .handle = node.handle};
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

/// One graph in Graphviz's hands. It is told only sizes, so it never interprets a user's text.
class DotLayout {
public:
    explicit DotLayout(const Graph& graph) : m_graph(graph) {
        const bool isForest = graph.kind == Graph::Kind::Forest;
        set(m_dot.get(), "rankdir", isForest ? "TB" : "LR");
        set(m_dot.get(), "nodesep", inches(isForest ? 10 : 6));
        set(m_dot.get(), "ranksep", inches(isForest ? 18 : 24));
        if (isForest) {
            set(m_dot.get(), "ordering", "out");
            set(m_dot.get(), "splines", "line");
        }
        for (const Graph::Node& node : graph.nodes) {
            const Diagram::Shape& shape = m_diagram.shapes.emplace_back(shapeOf(node));
            m_nodes.push_back(addNode(shape.width, shape.height));
        }
        if (isForest) {
            keepRootsInOrder();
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
        m_origin = {bounds.LL.x - margin, bounds.UR.y + margin - m_hiddenHeight};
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
            set(added, edge.from < edge.to ? "headport" : "tailport", edge.from < edge.to ? "w" : "e");
        }
        if (!edge.label.empty()) {
            set(added, "fontname", "Courier");
            set(added, "fontsize", std::to_string(Diagram::fontSize));
            set(added, "label", std::string(columnsOf(edge.label) + 1, 'x'));
        }
        return added;
    }

    /// Hangs them from a node that is never drawn.
    void keepRootsInOrder() {
        std::vector<bool> hasParent(m_nodes.size());
        for (const Graph::Edge& edge : m_graph.edges) {
            hasParent[edge.to] = true;
        }
        Agnode_t* top = addNode(2, 2);
        for (size_t i = 0; i < m_nodes.size(); ++i) {
            if (!hasParent[i]) {
                agedge(m_dot.get(), top, m_nodes[i], nullptr, 1);
            }
        }
        m_hiddenHeight = 20;
    }

    Diagram::Point pointAt(pointf point) const { return {point.x - m_origin.x, m_origin.y - point.y}; }

    static void place(Diagram::Shape& shape, Diagram::Point centre) {
        shape.corner = {centre.x - (shape.width / 2), centre.y - (shape.height / 2)};
        for (Diagram::Text& text : shape.texts) {
            text.origin = {text.origin.x + shape.corner.x, text.origin.y + shape.corner.y};
        }
    }

    std::vector<Diagram::Point> branch(const Graph::Edge& edge) const {
        const Diagram::Shape& parent = m_diagram.shapes[edge.from];
        const Diagram::Shape& child = m_diagram.shapes[edge.to];
        const Diagram::Point start{parent.corner.x + (parent.width / 2), parent.corner.y + parent.height};
        const Diagram::Point end{child.corner.x + (child.width / 2), child.corner.y};
        return {start, {start.x, end.y}, {end.x, start.y}, end};
    }

    Diagram::Link linkOf(const Graph::Edge& edge, Agedge_t* placed) const {
        Diagram::Link link{.from = edge.from, .to = edge.to, .isDashed = edge.isDashed};
        if (m_graph.kind == Graph::Kind::Forest || ED_spl(placed) == nullptr) {
            link.curve = branch(edge);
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
    double m_hiddenHeight = 0;
};

} // namespace

Diagram layOut(const Graph& graph) {
    if (graph.nodes.empty()) {
        return {};
    }
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    static GVC_t* const context = gvContext();
    return DotLayout(graph).run(context);
}

} // namespace pw
