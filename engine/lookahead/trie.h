#pragma once

#include "base/cancellation.h"
#include "base/ids.h"
#include "lookahead/token_sets.h"

#include <optional>

namespace pw {

/// Decisions by the tokens after the first, for LL(k) and LALR(k) alike. What is chosen is just a number.
struct LookaheadTrie {
    struct Edge {
        TokenId token;
        /// The choices that fit so far, in rising order.
        std::vector<uint32_t> choices;
        /// Present if there are several, and another token may be looked at.
        std::optional<uint32_t> deeper;
    };

    struct Node {
        /// Of the token that it looks at. The first has depth 0.
        uint32_t depth;
        uint32_t tokenSet;
        std::vector<Edge> edges;
        /// Whether every path from here ends with one choice.
        bool decides = true;
        /// How many tokens the longest path looks at, the first included.
        uint32_t lookahead;
    };

    std::vector<Node> nodes;

    /// Adds to `tokens` a path from a node that does not decide, and returns the choices left at its end.
    const std::vector<uint32_t>& undecidedPath(uint32_t node, std::vector<TokenId>& tokens) const;
};

/// Tells where a parser can be after some tokens. A position is a number that stands for a set of its stacks.
class LookaheadSource {
public:
    virtual ~LookaheadSource() = default;

    /// Adds the tokens that can come next to a row of `sets`.
    virtual void addNext(uint32_t position, BitMatrix& sets, size_t row) = 0;
    virtual uint32_t advance(uint32_t position, TokenId token) = 0;
};

class TrieBuilder {
public:
    struct Candidate {
        uint32_t choice;
        uint32_t position;
    };

    struct Setting {
        uint32_t tokenCount;
        /// The most tokens to look at.
        uint32_t lookahead;
        TokenSets& tokenSets;
        const Cancellation& cancellation;
    };

    TrieBuilder(LookaheadSource& source, LookaheadTrie& trie, Setting setting)
        : m_source(source), m_trie(trie), m_setting(setting) {}

    /// The node that tells candidates apart after they have all taken `token`, at `depth`.
    /// Absent if nothing follows, or nothing more may be looked at.
    std::optional<uint32_t> deepen(std::span<const Candidate> candidates, TokenId token, uint32_t depth);

private:
    LookaheadTrie::Node makeNode(std::span<const Candidate> candidates, uint32_t depth);

    LookaheadSource& m_source;
    LookaheadTrie& m_trie;
    Setting m_setting;
    Interner<uint32_t> m_keys;
    std::vector<uint32_t> m_nodeOfKey;
    size_t m_work = 0;
};

} // namespace pw
