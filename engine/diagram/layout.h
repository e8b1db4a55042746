#pragma once

#include "diagram/graph.h"

namespace pw {

/// Shapes and links keep the order of nodes and edges. A forest is quick. Any other graph goes to Graphviz,
/// which cannot be cancelled and whose cost climbs steeply with edges, so callers keep to a budget.
/// Calls from several threads take turns. Throws `LayoutError`.
Diagram layOut(const Graph& graph);

/// Graphviz is installed without its `dot` plug-in, or gave up.
struct LayoutError {};

} // namespace pw
