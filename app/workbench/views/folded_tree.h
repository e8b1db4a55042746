#pragma once

#include "run/tree.h"

#include <unordered_map>

namespace pw {

class Cancellation;

/// A tree in which each long chain of one rule within itself is folded into its top node.
class FoldedTree {
public:
    /// A node's child, by its position there.
    struct Member {
        Tree::Node owner;
        uint32_t position;
    };

    struct Chain {
        size_t links = 0;
        /// All that the links hold, in order.
        std::vector<Member> members;
    };

    /// It walks the whole tree. Throws `Cancelled`.
    FoldedTree(Tree tree, const Cancellation& cancellation);

    const Tree& tree() const { return m_tree; }
    /// Null unless the node is the top of one.
    const Chain* chainAt(Tree::Node node) const;
    /// What stands under a node.
    size_t sizeOf(Tree::Node node) const;
    Member memberOf(Tree::Node node, size_t position) const;
    Tree::Node nodeOf(Member member) const { return m_tree.children(member.owner)[member.position]; }

private:
    void fold(Tree::Node top, std::vector<Tree::Node>& links);

    Tree m_tree;
    std::unordered_map<Tree::Node, Chain> m_chains;
};

} // namespace pw
