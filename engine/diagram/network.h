#pragma once

#include "diagram/graph.h"
#include "diagram/linked_diagram.h"

namespace pw {

/// A graph that is too large to draw, and so is seen from one node at a time.
class Network {
public:
    enum class Role : uint8_t { Centre, Expanded, Before, After };

    /// How much a picture tells. It is drawn at each level in turn until it fits its room.
    struct Detail {
        static constexpr uint32_t levels = 5;

        /// 0 tells the most.
        uint32_t level = 0;
        /// The most lines that a box has room for.
        uint32_t lines = 12;
    };

    virtual ~Network() = default;

    virtual uint32_t size() const = 0;
    /// Each once.
    virtual std::vector<uint32_t> successors(uint32_t node) const = 0;
    virtual std::vector<uint32_t> predecessors(uint32_t node) const;
    /// Its label and style, for an edge that ends at a node in that role.
    virtual Graph::Edge edge(uint32_t from, uint32_t to, Role role, Detail detail) const = 0;
    virtual Graph::Node box(uint32_t node, Role role, Detail detail) const = 0;
    virtual std::string nameOf(uint32_t node) const { return std::to_string(node); }
    /// In the grammar.
    virtual std::optional<Span> spanOf(uint32_t /*node*/) const { return std::nullopt; }
};

/// The subject as shape 0, with a page of neighbours on each side. Throws `LayoutError`.
LinkedDiagram neighbourhood(const Network& network, const Subject& subject, Room room);

/// For each node, the one before it on a shortest path from the start. The search ends at the goal.
std::vector<std::optional<uint32_t>> waysBack(const Network& network, uint32_t start,
                                              std::optional<uint32_t> goal = {});
/// With both its ends. Empty if there is none.
std::vector<Waypoint> shortestPath(const Network& network, uint32_t start, uint32_t goal);

/// `1–8 of 40, more…`, for the part from `first` up to `last`.
std::string pageText(size_t first, size_t last, size_t count);

} // namespace pw
