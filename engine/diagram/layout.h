#pragma once

#include "diagram/graph.h"

namespace pw {

/// Places a graph with Graphviz's `dot`. Shapes and links keep the order of nodes and edges.
/// It cannot be cancelled and its cost climbs steeply with edges, so callers keep to a budget.
/// Calls from several threads take turns. Throws `LayoutError`.
Diagram layOut(const Graph& graph);

/// Graphviz is installed without its `dot` plug-in, or gave up.
struct LayoutError {};

} // namespace pw
