#include "diagram/network.h"

#include "diagram/layout.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>
#include <span>

namespace pw {
namespace {

using enum Network::Role;

constexpr size_t edgeBudget = 90;
constexpr double rowHeight = 31;

class NetworkText {
    Q_DECLARE_TR_FUNCTIONS(NetworkText)
};

class NeighbourhoodBuilder {
public:
    NeighbourhoodBuilder(const Network& network, Subject subject, Network::Detail detail, Room room)
        : m_network(network), m_subject(std::move(subject)), m_detail(detail),
          m_rows(std::clamp<size_t>(static_cast<size_t>(room.height / rowHeight), 5, 16)) {}

    LinkedDiagram run(const std::vector<uint32_t>& before, const std::vector<uint32_t>& after) {
        const uint32_t centre = m_subject.number;
        m_graph.nodes.push_back(m_network.box(centre, Centre, m_detail));
        m_targets.push_back({m_subject, m_network.spanOf(centre)});
        addSide(before, Before);
        addSide(after, After);
        return {layOut(m_graph), std::move(m_targets)};
    }

private:
    void addSide(const std::vector<uint32_t>& neighbours, Network::Role side) {
        m_opened = {m_subject.number};
        const size_t first = m_targets.size();
        addColumn(0, neighbours, side);
        for (size_t shape = first; shape < m_targets.size(); ++shape) {
            if (m_graph.nodes[shape].handle == Handle::Open) {
                addColumn(static_cast<uint32_t>(shape), beyond(m_targets[shape].subject->number, side), side);
            }
        }
    }

    std::vector<uint32_t> beyond(uint32_t node, Network::Role side) const {
        return side == Before ? m_network.predecessors(node) : m_network.successors(node);
    }

    void addColumn(uint32_t shape, std::vector<uint32_t> neighbours, Network::Role side) {
        const uint32_t owner = m_targets[shape].subject->number;
        if (std::erase(neighbours, owner) > 0 && side == After) {
            link(shape, shape, m_network.edge(owner, owner, side, m_detail));
        }
        const size_t count = neighbours.size();
        const size_t perPage = count <= m_rows ? m_rows : m_rows - 1;
        Subject turned = shape == 0 ? m_subject : Subject{owner};
        uint32_t& page = side == Before ? turned.incomingPage : turned.page;
        const size_t first = page * perPage < count ? page * perPage : 0;
        const size_t last = std::min(count, first + perPage);
        page = static_cast<uint32_t>(last < count ? last / perPage : 0);
        const size_t firstShape = m_targets.size();
        for (const uint32_t node : std::span(neighbours).subspan(first, last - first)) {
            add(shape, boxOf(node, side), {Subject{node}, m_network.spanOf(node)}, side,
                side == Before ? m_network.edge(node, owner, Centre, m_detail)
                               : m_network.edge(owner, node, After, m_detail));
        }
        alignFrom(firstShape);
        if (last - first < count) {
            const std::string text = m_detail.level >= (side == Before ? 1U : 3U)
                                         ? "… +" + std::to_string(count - (last - first))
                                         : pageText(first, last, count);
            add(shape, {Figure::Folded, {{text, Tone::Muted}}}, {turned}, side, {.isDashed = true});
        }
    }

    Graph::Node boxOf(uint32_t node, Network::Role side) {
        const bool isOpen = std::ranges::count(m_subject.expanded, node) > 0 &&
                            m_opened.size() * m_rows < edgeBudget && m_opened.insert(node).second;
        Graph::Node box = m_network.box(node, isOpen ? Expanded : side, m_detail);
        box.handle = isOpen ? Handle::Open : m_opened.contains(node) ? Handle::None : Handle::Closed;
        return box;
    }

    void add(uint32_t owner, Graph::Node box, LinkedDiagram::Target target, Network::Role side,
             Graph::Edge edge) {
        const auto added = static_cast<uint32_t>(m_targets.size());
        m_graph.nodes.push_back(std::move(box));
        m_targets.push_back(std::move(target));
        link(side == Before ? added : owner, side == Before ? owner : added, std::move(edge));
    }

    void link(uint32_t from, uint32_t to, Graph::Edge edge) {
        m_graph.edges.push_back({from, to, std::move(edge.label), edge.isDashed});
    }

    /// Graphviz centres the boxes of a rank, so only equal widths give a straight column.
    void alignFrom(size_t first) {
        const std::span<Graph::Node> column = std::span(m_graph.nodes).subspan(first);
        uint32_t widest = 0;
        for (const Graph::Node& node : column) {
            widest = std::max(widest, columnsOf(node));
        }
        for (Graph::Node& node : column) {
            node.leastColumns = widest;
        }
    }

    const Network& m_network;
    const Subject m_subject;
    const Network::Detail m_detail;
    const size_t m_rows;
    Graph m_graph{.kind = Graph::Kind::Fan};
    std::vector<LinkedDiagram::Target> m_targets;
    /// The nodes whose neighbours are drawn, on the side that is being built.
    std::set<uint32_t> m_opened;
};

} // namespace

std::vector<uint32_t> Network::predecessors(uint32_t node) const {
    std::vector<uint32_t> found;
    for (uint32_t from = 0; from < size(); ++from) {
        if (std::ranges::count(successors(from), node) > 0) {
            found.push_back(from);
        }
    }
    return found;
}

LinkedDiagram neighbourhood(const Network& network, const Subject& subject, Room room) {
    const std::vector<uint32_t> before = network.predecessors(subject.number);
    const std::vector<uint32_t> after = network.successors(subject.number);
    const auto draw = [&](const Subject& shown, Network::Detail detail) {
        return NeighbourhoodBuilder(network, shown, detail, room).run(before, after);
    };
    // Expansions may overflow the room, so that opening one changes nothing else.
    const Subject closed{subject.number, subject.page, subject.incomingPage};
    const auto lines = static_cast<uint32_t>(std::clamp((room.height / Diagram::lineHeight) - 2, 8.0, 40.0));
    for (Network::Detail detail{.lines = lines};; ++detail.level) {
        LinkedDiagram picture = draw(closed, detail);
        if (picture.diagram.width <= room.width || detail.level + 1 == Network::Detail::levels) {
            return subject.expanded.empty() ? std::move(picture) : draw(subject, detail);
        }
    }
}

std::vector<std::optional<uint32_t>> waysBack(const Network& network, uint32_t start,
                                              std::optional<uint32_t> goal) {
    std::vector<std::optional<uint32_t>> previous(network.size());
    previous[start] = start;
    std::vector<uint32_t> queue{start};
    for (size_t next = 0; next < queue.size() && !(goal && previous[*goal]); ++next) {
        for (const uint32_t node : network.successors(queue[next])) {
            if (!previous[node]) {
                previous[node] = queue[next];
                queue.push_back(node);
            }
        }
    }
    return previous;
}

std::vector<Waypoint> shortestPath(const Network& network, uint32_t start, uint32_t goal) {
    const std::vector<std::optional<uint32_t>> previous = waysBack(network, start, goal);
    std::vector<Waypoint> path;
    if (!previous[goal]) {
        return path;
    }
    for (uint32_t node = goal; node != start; node = *previous[node]) {
        path.push_back({node, network.nameOf(node), network.edge(*previous[node], node, After, {}).label});
    }
    path.push_back({start, network.nameOf(start)});
    std::ranges::reverse(path);
    return path;
}

std::string pageText(size_t first, size_t last, size_t count) {
    return NetworkText::tr("%1–%2 of %3, more…").arg(first + 1).arg(last).arg(count).toStdString();
}

} // namespace pw
