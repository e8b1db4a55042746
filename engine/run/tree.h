#pragma once

#include "base/span.h"
#include "runtime/types.h"

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace pw {

class Tables;

/// The nodes that a run built, in the order of their building: children before their parent.
/// After an error it is a forest. It includes the nodes of hidden symbols.
class ParseNodes {
public:
    ParseNodes() = default;
    /// Takes over the array.
    explicit ParseNodes(pw_nodes nodes);

    std::span<const pw_node> all() const { return {m_nodes.get(), m_count}; }

private:
    std::shared_ptr<pw_node> m_nodes;
    uint32_t m_count = 0;
};

enum class TreeKind : uint8_t {
    /// Every token, under the rules as they are written.
    Concrete,
    /// As the grammar's arrows say.
    Shaped,
};

/// As many nodes as are shaped between two frames, and as many as a window shapes without being asked.
inline constexpr uint32_t quickTreeNodes = 100'000;
inline constexpr uint32_t wholeTreeNodes = 1'500'000;

/// A tree, or a row of trees, to show or print. Copies are cheap and share their nodes.
/// It may be millions of levels deep: never recurse on it.
class Tree {
public:
    /// An index. The same node may stand in several places of a shaped tree.
    using Node = uint32_t;
    enum class Kind : uint8_t {
        Token = PW_TOKEN,
        Node = PW_NODE,
        List = PW_LIST,
        Text = PW_TEXT,
        Null = PW_NULL
    };

    /// From the first nodes of a run. Throws `std::bad_alloc`.
    Tree(std::shared_ptr<const Tables> tables, std::span<const pw_node> nodes, TreeKind kind);

    /// From the last `most` of them. Older subtrees are elided, and the oldest roots may be left out.
    static Tree ofNewest(const std::shared_ptr<const Tables>& tables, std::span<const pw_node> nodes,
                         TreeKind kind, uint32_t most);

    /// Whether it is a node that stands, without children, for a subtree that was not shaped.
    bool isElided(Node node) const;
    /// One after a successful parse.
    std::span<const Node> roots() const;
    std::span<const Node> children(Node node) const;
    /// Of a node's child. Empty if it has none.
    std::string_view label(Node node, uint32_t position) const;
    Kind kind(Node node) const;
    /// A node's name, a token's type or a constant's text.
    std::string_view name(Node node) const;
    /// In the input.
    Span span(Node node) const;

    const Tables& tables() const { return *m_tables; }
    const pw_terms& terms() const { return *m_terms; }

private:
    std::shared_ptr<const Tables> m_tables;
    std::shared_ptr<pw_terms> m_terms;
    /// Sorted. Null in a whole tree.
    std::shared_ptr<const std::vector<Node>> m_elided;
};

} // namespace pw
