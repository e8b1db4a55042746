#pragma once

#include "diagram/graph.h"
#include "diagram/linked_diagram.h"

#include <functional>
#include <map>

namespace pw {

/// One node of a graph that is too large to draw, with its neighbours.
struct Fan {
    /// The label of the edge, by the neighbour's number.
    using Neighbours = std::map<uint32_t, std::string>;

    Subject centre;
    Neighbours incoming;
    Neighbours outgoing;
    std::function<Graph::Node(uint32_t)> nodeOf;
    std::function<std::optional<Span>(uint32_t)> spanOf;
};

/// The centre as shape 0, with a page of neighbours on each side. Throws `LayoutError`.
LinkedDiagram layOut(const Fan& fan);

} // namespace pw
