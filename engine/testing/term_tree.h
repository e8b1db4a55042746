#pragma once

#include "run/tree.h"

#include <string>

namespace pw {

/// A row of trees as they are printed, whatever they came from: `Add(l=Num("1"), [x, y])`.
/// Nodes are numbered in the order in which they are written, so a subtree is a range.
class TermTree {
public:
    struct Node {
        /// All up to its children, with the opening bracket: `l=Num(`, `[` or `"1"`.
        std::string head;
        /// Empty in a leaf.
        std::string closer;
        /// The number after that of its last descendant.
        uint32_t end = 0;
        uint32_t childCount = 0;
        /// In bytes, on one line.
        uint64_t width = 0;
        /// Of the subtree.
        uint64_t hash = 0;
        /// Where it is in the text that was read. From a shaped tree: in the input.
        Span span;
        /// Its number in the shaped tree that it came from, if any.
        Tree::Node origin = 0;
    };

    /// Any text is some row of trees. Blanks and line ends do not count, except in strings.
    static TermTree read(std::string_view text);
    /// A leaf for each.
    static TermTree ofLines(const std::vector<std::string>& lines);
    static TermTree of(const Tree& tree, std::string_view input);

    const std::vector<Node>& nodes() const { return m_nodes; }
    const Node& operator[](uint32_t node) const { return m_nodes[node]; }
    uint32_t size() const { return static_cast<uint32_t>(m_nodes.size()); }
    /// The trees that lie side by side in a range of nodes.
    std::vector<uint32_t> row(uint32_t first, uint32_t end) const;

    /// On one line. Past about `most` bytes, it ends in an ellipsis.
    std::string line(uint32_t node, size_t most = SIZE_MAX) const;
    /// A subtree stays on one line if that is short, and otherwise has a line for each child.
    std::vector<std::string> lines(uint32_t node, uint32_t depth = 0) const;
    std::vector<std::string> lines() const;

    static bool fitsLine(const Node& node, uint32_t depth);
    static std::string indent(uint32_t depth);

private:
    void open(Node node);
    void close(std::string closer);

    std::vector<Node> m_nodes;
    std::vector<uint32_t> m_open;
};

} // namespace pw
