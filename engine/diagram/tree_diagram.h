#pragma once

#include "diagram/graph.h"
#include "output/tree_text.h"

#include <optional>

namespace pw {

/// A picture of a larger tree is too wide to read.
inline constexpr uint32_t svgNodeLimit = 2000;

/// How a node reads, cut to so many columns.
Graph::Line lineOf(const Tree& tree, Tree::Node node, std::string_view input, uint32_t columns);

/// The whole tree in Graphviz's language, whatever its size.
void writeDot(const Tree& tree, std::string_view input, const Sink& sink);

/// Returns false, having written nothing, if the tree has more than `svgNodeLimit` nodes.
[[nodiscard]] bool writeSvg(const Tree& tree, std::string_view input, const Sink& sink);

/// Where a picture of part of a tree starts.
struct TreeFocus {
    /// Absent for the row of roots.
    std::optional<Tree::Node> node;
    /// How many of its children are passed over. The row of roots is counted from its end.
    uint32_t skipped = 0;

    bool operator==(const TreeFocus&) const = default;
};

struct TreeBudget {
    uint32_t nodes;
    /// Under one node.
    uint32_t children;
    /// Of a longer chain of only children, just the ends are drawn, unless the focus is on it.
    uint32_t chain = UINT32_MAX;
};

/// As much of a tree as a budget allows, nearest the focus first.
struct TreeGraph {
    struct Place {
        /// In the input.
        Span span;
        /// For a folded node, the focus that shows what it hides.
        std::optional<TreeFocus> unfolded;
        bool isElided = false;
        /// Absent for a folded rest of children.
        std::optional<Tree::Node> node;
    };

    Graph graph;
    /// One for each node of the graph.
    std::vector<Place> places;
    /// The graph's node for the last root, if it is shown as one.
    std::optional<uint32_t> lastRoot;
    bool isComplete = true;
};

TreeGraph treeGraph(const Tree& tree, std::string_view input, TreeFocus focus, TreeBudget budget);

/// A node, and a focus that shows it among its near relations.
struct TreeFind {
    Tree::Node node;
    TreeFocus focus;
};

/// The node of that name over exactly a span of the input, or else the smallest around it.
std::optional<TreeFind> findInTree(const Tree& tree, Span span, std::string_view name, TreeBudget budget);

} // namespace pw
