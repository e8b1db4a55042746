// A tree of the nodes that were built last, at a cost that does not grow with the run.
#include "run/tree.h"
#include "tables/tables.h"

#include <algorithm>

namespace pw {
namespace {

/// A stand-in passes through the shaper as a token with this end, and its node's index as its begin.
constexpr uint32_t standInMark = UINT32_MAX;
constexpr uint32_t mostOlderRoots = 1000;

/// The subtrees before `cut` that a newer node holds, and some of the roots before those. In order.
std::vector<uint32_t> subtreesBefore(std::span<const pw_node> nodes, uint32_t cut) {
    const uint32_t reach = std::ranges::min_element(nodes.subspan(cut), {}, &pw_node::first)->first;
    std::vector<uint32_t> roots;
    for (uint32_t end = cut, older = 0; end > 0 && older < mostOlderRoots; end = nodes[end - 1].first) {
        older += end <= reach ? 1 : 0;
        if (nodes[end - 1].kind != PW_GIVEN_UP) {
            roots.push_back(end - 1);
        }
    }
    std::ranges::reverse(roots);
    return roots;
}

std::vector<pw_node> withStandIns(std::span<const pw_node> nodes, uint32_t cut, uint32_t tokenCount) {
    const std::vector<uint32_t> roots = subtreesBefore(nodes, cut);
    std::vector<pw_node> kept;
    kept.reserve(roots.size() + nodes.size() - cut);
    const auto addStandIn = [&](uint32_t index) {
        while (nodes[index].kind == PW_AS_BEFORE) {
            index = nodes[index].begin;
        }
        kept.push_back(nodes[index].kind < tokenCount ? nodes[index]
                                                      : pw_node{PW_END_TOKEN, 0, index, standInMark});
        kept.back().first = static_cast<uint32_t>(kept.size() - 1);
    };
    const auto moved = [&](uint32_t index) {
        return static_cast<uint32_t>(index >= cut ? roots.size() + index - cut
                                                  : std::ranges::lower_bound(roots, index) - roots.begin());
    };
    std::ranges::for_each(roots, addStandIn);
    for (const pw_node& node : nodes.subspan(cut)) {
        if (node.kind == PW_AS_BEFORE && node.begin < cut) {
            addStandIn(node.begin);
        } else {
            kept.push_back({node.kind, moved(node.first),
                            node.kind == PW_AS_BEFORE ? moved(node.begin) : node.begin, node.end});
        }
    }
    return kept;
}

} // namespace

Tree Tree::ofNewest(const std::shared_ptr<const Tables>& tables, std::span<const pw_node> nodes,
                    TreeKind kind, uint32_t most) {
    if (nodes.size() <= most) {
        return {tables, nodes, kind};
    }
    const pw_tables& view = tables->view();
    Tree tree(tables, withStandIns(nodes, static_cast<uint32_t>(nodes.size()) - most, view.token_count),
              kind);
    auto elided = std::make_shared<std::vector<Node>>();
    for (Node index = 0; index < tree.m_terms->count; ++index) {
        if (pw_term& term = tree.m_terms->items[index]; term.kind == PW_TOKEN && term.end == standInMark) {
            const pw_node& node = nodes[term.begin];
            const uint32_t name = pw_production(&view, node.kind - view.token_count)[PW_PRODUCTION_LEFT];
            term = {PW_NODE, name, node.begin, node.end, 0, 0};
            elided->push_back(index);
        }
    }
    tree.m_elided = std::move(elided);
    return tree;
}

bool Tree::isElided(Node node) const {
    return m_elided && std::ranges::binary_search(*m_elided, node);
}

} // namespace pw
