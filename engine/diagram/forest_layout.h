#pragma once

#include "diagram/graph.h"

namespace pw {

/// For each shape, its centre. Each node stands over the middle of its children, and subtrees are as close as
/// they can be without crossing. The picture begins at the origin. A parent must come before its children.
std::vector<Diagram::Point> centresInForest(const std::vector<Diagram::Shape>& shapes,
                                            const std::vector<Graph::Edge>& edges);

} // namespace pw
