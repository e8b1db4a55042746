#include "views/folded_tree.h"

#include "base/cancellation.h"

#include <algorithm>

namespace pw {
namespace {

constexpr size_t longestShownChain = 12;

/// A node, its first or last child if that has the same name, and so on down.
void findChain(const Tree& tree, Tree::Node top, bool isLeft, std::vector<Tree::Node>& links) {
    links = {top};
    for (auto children = tree.children(top); !children.empty(); children = tree.children(links.back())) {
        const Tree::Node next = isLeft ? children.front() : children.back();
        if (tree.kind(next) != tree.kind(top) || tree.name(next) != tree.name(top) || tree.isElided(next)) {
            break;
        }
        links.push_back(next);
    }
}

} // namespace

FoldedTree::FoldedTree(Tree tree, const Cancellation& cancellation) : m_tree(std::move(tree)) {
    std::vector<bool> isSeen(m_tree.nodeCount());
    std::vector<Tree::Node> links;
    for (std::vector<Tree::Node> work(m_tree.roots().begin(), m_tree.roots().end()); !work.empty();) {
        const Tree::Node node = work.back();
        work.pop_back();
        if (isSeen[node] || m_tree.children(node).empty()) {
            continue;
        }
        isSeen[node] = true;
        cancellation.throwIfRequested();
        fold(node, links);
        if (const Chain* chain = chainAt(node)) {
            std::ranges::transform(chain->members, std::back_inserter(work),
                                   [this](Member one) { return nodeOf(one); });
        } else {
            work.insert(work.end(), m_tree.children(node).begin(), m_tree.children(node).end());
        }
    }
}

const FoldedTree::Chain* FoldedTree::chainAt(Tree::Node node) const {
    const auto found = m_chains.find(node);
    return found == m_chains.end() ? nullptr : &found->second;
}

size_t FoldedTree::sizeOf(Tree::Node node) const {
    const Chain* chain = chainAt(node);
    return chain != nullptr ? chain->members.size() : m_tree.children(node).size();
}

FoldedTree::Member FoldedTree::memberOf(Tree::Node node, size_t position) const {
    const Chain* chain = chainAt(node);
    return chain != nullptr ? chain->members[position] : Member{node, static_cast<uint32_t>(position)};
}

void FoldedTree::fold(Tree::Node top, std::vector<Tree::Node>& links) {
    for (const bool isLeft : {true, false}) {
        findChain(m_tree, top, isLeft, links);
        if (links.size() <= longestShownChain) {
            continue;
        }
        const Tree::Node innermost = links.back();
        if (isLeft) {
            std::ranges::reverse(links);
        }
        Chain& chain = m_chains[top];
        chain.links = links.size();
        for (const Tree::Node link : links) {
            const auto count = static_cast<uint32_t>(m_tree.children(link).size());
            for (uint32_t position = 0; position < count; ++position) {
                if (link == innermost || position != (isLeft ? 0 : count - 1)) {
                    chain.members.push_back({link, position});
                }
            }
        }
        return;
    }
}

} // namespace pw
