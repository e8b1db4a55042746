#include "lookahead/trie.h"

#include "base/limits.h"
#include "grammar/grammar.h"

namespace pw {

const std::vector<uint32_t>& LookaheadTrie::undecidedPath(uint32_t node, std::vector<TokenId>& tokens) const {
    const Edge& edge = *std::ranges::find_if(nodes[node].edges, [&](const Edge& one) {
        return one.deeper ? !nodes[*one.deeper].decides : one.choices.size() > 1;
    });
    tokens.push_back(edge.token);
    return edge.deeper ? undecidedPath(*edge.deeper, tokens) : edge.choices;
}

std::optional<uint32_t> TrieBuilder::deepen(std::span<const Candidate> candidates, TokenId token,
                                            uint32_t depth) {
    if (depth + 1 >= m_setting.lookahead || token == endOfInput || m_work > limits::lookaheadWork) {
        return std::nullopt;
    }
    m_setting.cancellation.throwIfRequested();
    std::vector<Candidate> advanced;
    std::vector<uint32_t> key{depth};
    for (const Candidate& candidate : candidates) {
        advanced.push_back({candidate.choice, m_source.advance(candidate.position, token)});
        key.insert(key.end(), {candidate.choice, advanced.back().position});
    }
    const uint32_t number = m_keys.intern(key);
    if (number == m_nodeOfKey.size()) {
        m_nodeOfKey.emplace_back();
        LookaheadTrie::Node node = makeNode(advanced, depth + 1);
        m_nodeOfKey[number] = static_cast<uint32_t>(m_trie.nodes.size());
        m_trie.nodes.push_back(std::move(node));
    }
    return m_nodeOfKey[number];
}

LookaheadTrie::Node TrieBuilder::makeNode(std::span<const Candidate> candidates, uint32_t depth) {
    const size_t all = candidates.size();
    BitMatrix next(all + 1, m_setting.tokenCount);
    for (size_t i = 0; i < all; ++i) {
        m_source.addNext(candidates[i].position, next, i);
        next.unite(all, next[i]);
    }
    LookaheadTrie::Node node{
        .depth = depth, .tokenSet = m_setting.tokenSets.add(next[all]), .lookahead = depth + 1};
    next.reset(all, m_setting.tokenCount);
    std::vector<Candidate> fitting;
    next[all].forEach([&](uint32_t token) {
        LookaheadTrie::Edge edge{TokenId{token}};
        fitting.clear();
        for (size_t i = 0; i < all; ++i) {
            if (next[i].test(token)) {
                fitting.push_back(candidates[i]);
                edge.choices.push_back(candidates[i].choice);
            }
        }
        m_work += fitting.size();
        edge.deeper = fitting.size() > 1 ? deepen(fitting, edge.token, depth) : std::nullopt;
        node.decides &= edge.deeper ? m_trie.nodes[*edge.deeper].decides : fitting.size() == 1;
        node.lookahead = std::max(node.lookahead, edge.deeper ? m_trie.nodes[*edge.deeper].lookahead : 0);
        node.edges.push_back(std::move(edge));
    });
    return node;
}

} // namespace pw
