#include "base/digraph.h"

#include "base/bit_matrix.h"

#include <algorithm>

namespace pw {

Digraph::Digraph(size_t nodeCount, std::span<const Arc> edges)
    : m_firstEdge(nodeCount + 1), m_targets(edges.size()) {
    for (const Arc& edge : edges) {
        ++m_firstEdge[edge.from];
    }
    for (size_t node = 1; node <= nodeCount; ++node) {
        m_firstEdge[node] += m_firstEdge[node - 1];
    }
    for (size_t i = edges.size(); i-- > 0;) {
        m_targets[--m_firstEdge[edges[i].from]] = edges[i].to;
    }
}

// Tarjan's algorithm, on a stack of its own.
void Digraph::forEachComponent(const std::function<void(std::span<const uint32_t>)>& visit) const {
    struct Frame {
        uint32_t node;
        uint32_t nextEdge;
        uint32_t height;
    };
    constexpr uint32_t unseen = 0;
    constexpr uint32_t finished = UINT32_MAX;
    std::vector<uint32_t> lowest(nodeCount(), unseen);
    std::vector<uint32_t> open;
    std::vector<Frame> frames;
    const auto enter = [&](uint32_t node) {
        open.push_back(node);
        lowest[node] = static_cast<uint32_t>(open.size());
        frames.push_back({node, m_firstEdge[node], lowest[node]});
    };
    for (uint32_t root = 0; root < nodeCount(); ++root) {
        if (lowest[root] == unseen) {
            enter(root);
        }
        while (!frames.empty()) {
            Frame& frame = frames.back();
            if (frame.nextEdge < m_firstEdge[frame.node + 1]) {
                const uint32_t target = m_targets[frame.nextEdge];
                if (lowest[target] == unseen) {
                    enter(target);
                } else {
                    lowest[frame.node] = std::min(lowest[frame.node], lowest[target]);
                    ++frame.nextEdge;
                }
                continue;
            }
            if (lowest[frame.node] == frame.height) {
                const std::span<const uint32_t> component = std::span(open).subspan(frame.height - 1);
                visit(component);
                for (const uint32_t member : component) {
                    lowest[member] = finished;
                }
                open.resize(frame.height - 1);
            }
            frames.pop_back();
        }
    }
}

bool Digraph::isCycle(std::span<const uint32_t> component) const {
    const std::span<const uint32_t> next = successors(component[0]);
    return component.size() > 1 || std::find(next.begin(), next.end(), component[0]) != next.end();
}

std::vector<bool> Digraph::reachableFrom(std::vector<uint32_t> roots) const {
    std::vector<bool> reached(nodeCount());
    while (!roots.empty()) {
        const uint32_t node = roots.back();
        roots.pop_back();
        if (!reached[node]) {
            reached[node] = true;
            roots.insert(roots.end(), successors(node).begin(), successors(node).end());
        }
    }
    return reached;
}

void includeSuccessors(BitMatrix& sets, const Digraph& graph) {
    graph.forEachComponent([&](std::span<const uint32_t> component) {
        // In a cycle every member is some member's successor.
        for (const uint32_t member : component) {
            for (const uint32_t successor : graph.successors(member)) {
                sets.unite(component[0], sets[successor]);
            }
        }
        for (const uint32_t member : component.subspan(1)) {
            sets.assign(member, sets[component[0]]);
        }
    });
}

} // namespace pw
