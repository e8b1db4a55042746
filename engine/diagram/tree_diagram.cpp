#include "diagram/tree_diagram.h"

#include "diagram/dot.h"
#include "diagram/layout.h"
#include "diagram/svg.h"
#include "symbols/selection.h"

#include <algorithm>
#include <deque>

namespace pw {
namespace {

constexpr uint32_t labelColumns = 28;

bool isLeaf(const Tree& tree, Tree::Node node) {
    return tree.kind(node) != Tree::Kind::Node && tree.kind(node) != Tree::Kind::List;
}

class TreeGraphBuilder {
public:
    TreeGraphBuilder(const Tree& tree, std::string_view input, TreeBudget budget)
        : m_tree(tree), m_input(input), m_budget(budget) {
        m_result.graph.kind = Graph::Kind::Forest;
    }

    TreeGraph build(TreeFocus focus) {
        if (focus.node) {
            addNode(*focus.node, {});
            m_waiting.front().skipped = focus.skipped;
            m_waiting.front().isOnFocus = true;
        } else {
            addRoots(focus.skipped);
        }
        for (; !m_waiting.empty(); m_waiting.pop_front()) {
            expand(m_waiting.front());
        }
        return std::move(m_result);
    }

private:
    struct Waiting {
        Tree::Node node;
        uint32_t index;
        uint32_t skipped = 0;
        /// It is the focus, or hangs from it by only children.
        bool isOnFocus = false;
    };

    uint32_t add(Graph::Node node, TreeGraph::Place place, std::optional<uint32_t> parent) {
        const auto index = static_cast<uint32_t>(m_result.places.size());
        m_result.graph.nodes.push_back(std::move(node));
        m_result.places.push_back(place);
        if (parent) {
            m_result.graph.edges.push_back({*parent, index});
        }
        return index;
    }

    uint32_t addNode(Tree::Node node, std::optional<uint32_t> parent) {
        const Figure figure = m_tree.isElided(node)  ? Figure::Folded
                              : isLeaf(m_tree, node) ? Figure::Pill
                                                     : Figure::Box;
        const uint32_t index = add({figure, {lineOf(m_tree, node, m_input, labelColumns)}},
                                   {m_tree.span(node), {}, m_tree.isElided(node), node}, parent);
        m_waiting.push_back({node, index});
        return index;
    }

    void addRest(std::span<const Tree::Node> rest, TreeFocus unfolded, std::optional<uint32_t> parent) {
        if (rest.empty()) {
            return;
        }
        // Shaping may have put the nodes out of the input's order.
        const Span first = m_tree.span(rest.front());
        const Span last = m_tree.span(rest.back());
        add({Figure::Folded, {{"… +" + std::to_string(rest.size()), Tone::Muted}}},
            {{std::min(first.begin, last.begin), std::max(first.end, last.end)}, unfolded}, parent);
        m_result.isComplete = false;
    }

    void addRoots(uint32_t skipped) {
        const std::span<const Tree::Node> roots = m_tree.roots().first(m_tree.roots().size() - skipped);
        const auto shown = static_cast<uint32_t>(std::min<size_t>(roots.size(), m_budget.children));
        addRest(roots.first(roots.size() - shown), {{}, skipped + shown}, {});
        for (const Tree::Node root : roots.last(shown)) {
            const uint32_t index = addNode(root, {});
            if (skipped == 0) {
                m_result.lastRoot = index;
            }
        }
    }

    /// Returns false if the chain is short.
    bool foldChain(Waiting top) {
        if (m_budget.chain == UINT32_MAX || m_result.places.size() + 2 > m_budget.nodes) {
            return false;
        }
        uint32_t hidden = 0;
        Tree::Node last = m_tree.children(top.node).front();
        for (; m_tree.children(last).size() == 1 && !isLeaf(m_tree, m_tree.children(last).front());
             ++hidden) {
            last = m_tree.children(last).front();
        }
        if (hidden + 2 <= m_budget.chain) {
            return false;
        }
        addNode(last, add({Figure::Folded, {{"… " + std::to_string(hidden) + " …", Tone::Muted}}},
                          {m_tree.span(top.node), TreeFocus{top.node}}, top.index));
        m_result.isComplete = false;
        return true;
    }

    void expand(Waiting parent) {
        const std::span<const Tree::Node> children = m_tree.children(parent.node).subspan(parent.skipped);
        const auto shown = static_cast<uint32_t>(std::min<size_t>(children.size(), m_budget.children));
        if (shown > 0 && m_result.places.size() + shown > m_budget.nodes) {
            m_result.graph.nodes[parent.index].figure = Figure::Folded;
            m_result.places[parent.index].unfolded = TreeFocus{parent.node};
            m_result.isComplete = false;
            return;
        }
        const bool isLink = m_tree.children(parent.node).size() == 1;
        if (isLink && !parent.isOnFocus && foldChain(parent)) {
            return;
        }
        for (const Tree::Node child : children.first(shown)) {
            addNode(child, parent.index);
            m_waiting.back().isOnFocus = isLink && parent.isOnFocus;
        }
        addRest(children.subspan(shown), {parent.node, parent.skipped + shown}, parent.index);
    }

    const Tree& m_tree;
    std::string_view m_input;
    TreeBudget m_budget;
    std::deque<Waiting> m_waiting;
    TreeGraph m_result;
};

} // namespace

Graph::Line lineOf(const Tree& tree, Tree::Node node, std::string_view input, uint32_t columns) {
    const std::string_view name = tree.name(node);
    switch (tree.kind(node)) {
    case Tree::Kind::Token: {
        const std::string_view text = tree.text(node, input);
        if (text.empty()) {
            return {labelText(name, columns), Tone::Strong, "ε"};
        }
        const bool isLiteral = name == text || name.starts_with('\'') || name.starts_with('"');
        return {labelText(text, columns), Tone::Strong, isLiteral ? "" : labelText(name, columns)};
    }
    case Tree::Kind::Node:
        return {labelText(name, columns) +
                (tree.children(node).empty() && tree.span(node).size() == 0 ? " ε" : "")};
    case Tree::Kind::List:
        return {"[ ]"};
    case Tree::Kind::Text:
        return {labelText(quoted(name), columns)};
    case Tree::Kind::Null:
        break;
    }
    return {"null", Tone::Muted};
}

void writeDot(const Tree& tree, std::string_view input, const Sink& sink) {
    // Graphviz refuses a string of over 16 KB.
    constexpr uint32_t dotColumns = 1000;
    struct Level {
        std::span<const Tree::Node> rest;
        uint64_t parent;
    };

    sink("digraph tree {\n  ordering=out;\n  node [shape=box];\n  edge [arrowhead=none];\n");
    // A node may stand in several places, so it is the visits that are numbered.
    uint64_t visits = 0;
    std::vector<Level> levels{{tree.roots(), 0}};
    while (!levels.empty()) {
        Level& level = levels.back();
        if (level.rest.empty()) {
            levels.pop_back();
            continue;
        }
        const Tree::Node node = level.rest.front();
        level.rest = level.rest.subspan(1);
        const std::string name = 'n' + std::to_string(++visits);
        const Graph::Line line = lineOf(tree, node, input, dotColumns);
        sink("  " + name +
             " [label=" + dotString(line.aside.empty() ? line.text : line.aside + ' ' + line.text) +
             (isLeaf(tree, node) ? ", style=rounded];\n" : "];\n"));
        if (level.parent != 0) {
            sink("  n" + std::to_string(level.parent) + " -> " + name + ";\n");
        }
        levels.push_back({tree.children(node), visits});
    }
    sink("}\n");
}

bool writeSvg(const Tree& tree, std::string_view input, const Sink& sink) {
    const TreeGraph whole = treeGraph(tree, input, {}, {svgNodeLimit, svgNodeLimit});
    if (whole.isComplete) {
        sink(svgOf(layOut(whole.graph)));
    }
    return whole.isComplete;
}

TreeGraph treeGraph(const Tree& tree, std::string_view input, TreeFocus focus, TreeBudget budget) {
    return TreeGraphBuilder(tree, input, budget).build(focus);
}

std::optional<TreeFind> findInTree(const Tree& tree, Span span, std::string_view name, TreeBudget budget) {
    std::optional<TreeFind> found;
    std::optional<TreeFocus> aroundParent;
    for (std::span<const Tree::Node> row = tree.roots();; row = tree.children(found->node)) {
        const auto next = std::ranges::find_if(row, [&](Tree::Node node) {
            return tree.kind(node) != Tree::Kind::Null && encloses(tree.span(node), span);
        });
        if (next == row.end()) {
            return found;
        }
        const auto passed = static_cast<uint32_t>(found ? next - row.begin() : row.end() - next - 1);
        const TreeFocus around{found ? std::optional(found->node) : std::nullopt,
                               passed < budget.children ? 0 : passed - (budget.children / 2)};
        // From two levels up, if the node is then sure to be drawn.
        const bool isNear = row.size() > 1 && aroundParent && aroundParent->skipped == 0 &&
                            around.skipped == 0 && aroundParent->node &&
                            tree.children(*aroundParent->node).size() * budget.children < budget.nodes;
        found = {*next, isNear ? *aroundParent : around};
        aroundParent = around;
        if (tree.span(*next) == span && tree.name(*next) == name) {
            return found;
        }
    }
}

} // namespace pw
