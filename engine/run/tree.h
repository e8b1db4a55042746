#pragma once

#include "base/ids.h"
#include "base/span.h"
#include "runtime/tables.h"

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

    /// What FOLD has made. `names` is the view of `tables` with more names, which live as long as `terms`.
    static Tree rewritten(std::shared_ptr<const Tables> tables, std::shared_ptr<pw_terms> terms,
                          const pw_tables& names);
    bool isRewritten() const { return m_names != nullptr; }
    /// The same nodes under another root, or under the members of one of FOLD's splices.
    Tree below(Node node) const;

    /// Whether it is a node that stands, without children, for a subtree that was not shaped.
    bool isElided(Node node) const;
    /// Every node is less than this.
    uint32_t nodeCount() const { return m_terms->count; }
    /// One after a successful parse.
    std::span<const Node> roots() const;
    std::span<const Node> children(Node node) const;
    /// Of a node's child. Empty if it has none.
    std::string_view label(Node node, uint32_t position) const;
    Kind kind(Node node) const;
    /// A node's name, a token's type or a constant's text.
    std::string_view name(Node node) const;
    /// Of a token.
    TokenId token(Node node) const;
    /// Whether it is Yacc's `error`, which stands for what a recovery passed over.
    bool isErrorToken(Node node) const;
    /// In the input.
    Span span(Node node) const;
    /// Of a token or a constant.
    std::string_view text(Node node, std::string_view input) const;

    const Tables& tables() const { return *m_tables; }
    const std::shared_ptr<const Tables>& sharedTables() const { return m_tables; }
    /// For the runtime's printers.
    const pw_tables& view() const;
    const pw_terms& terms() const { return *m_terms; }
    /// The caller frees them. They are copied if another tree shares them. Throws `std::bad_alloc`.
    pw_terms takeTerms() &&;

private:
    Tree() = default;
    std::string_view nameAt(uint32_t number) const;

    std::shared_ptr<const pw_tables> m_names;
    std::shared_ptr<const Tables> m_tables;
    std::shared_ptr<pw_terms> m_terms;
    bool m_ownsTerms = true;
    /// Sorted. Null in a whole tree.
    std::shared_ptr<const std::vector<Node>> m_elided;
};

} // namespace pw
