#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace pw {

class BitMatrix;

struct Arc {
    uint32_t from;
    uint32_t to;
};

/// A directed graph over small numbers.
class Digraph {
public:
    Digraph(size_t nodeCount, std::span<const Arc> edges);

    uint32_t nodeCount() const { return static_cast<uint32_t>(m_firstEdge.size()) - 1; }
    /// In the order in which the edges were given.
    std::span<const uint32_t> successors(uint32_t node) const {
        return {m_targets.data() + m_firstEdge[node], m_firstEdge[node + 1] - m_firstEdge[node]};
    }

    /// Visits each strongly connected component after all that it leads to.
    void forEachComponent(const std::function<void(std::span<const uint32_t>)>& visit) const;
    bool isCycle(std::span<const uint32_t> component) const;
    std::vector<bool> reachableFrom(std::vector<uint32_t> roots) const;

private:
    std::vector<uint32_t> m_firstEdge;
    std::vector<uint32_t> m_targets;
};

/// Makes each row hold the rows of all nodes that it leads to: DeRemer and Pennello's "digraph".
void includeSuccessors(BitMatrix& sets, const Digraph& graph);

} // namespace pw
