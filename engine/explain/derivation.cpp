#include "explain/derivation.h"

#include <algorithm>

namespace pw {

Move reductionBy(const LoweredGrammar& grammar, ProductionId production) {
    return {grammar.productions[production].left, production};
}

std::string namesOf(const LoweredGrammar& grammar, std::span<const SymbolId> symbols, size_t most) {
    std::string names;
    for (size_t i = 0; i < symbols.size() && i <= most; ++i) {
        names += (i == 0 ? "" : " ") + (i == most ? "…" : grammar.symbols[symbols[i]].name);
    }
    return names;
}

Tokens leavesOf(std::span<const Move> moves) {
    Tokens leaves;
    for (const Move& move : moves) {
        if (!move.production) {
            leaves.push_back(move.symbol);
        }
    }
    return leaves;
}

bool derivesSentence(const LoweredGrammar& grammar, const Derivation& derivation) {
    std::vector<SymbolId> stack;
    const auto endsWith = [&](std::span<const Item> right) {
        return right.size() <= stack.size() &&
               std::ranges::equal(right, std::span(stack).last(right.size()), {}, &Item::next);
    };
    for (const Move& move : derivation) {
        if (move.production) {
            const std::span<const Item> right = grammar.rightSide(*move.production);
            if (!endsWith(right) || grammar.productions[*move.production].left != move.symbol) {
                return false;
            }
            stack.resize(stack.size() - right.size());
        } else if (!grammar.isToken(move.symbol)) {
            return false;
        }
        stack.push_back(move.symbol);
    }
    const std::span<const Item> sentence = grammar.rightSide(acceptProduction);
    return stack.size() == sentence.size() && endsWith(sentence);
}

Outline outlineOf(const LoweredGrammar& grammar, std::span<const Move> moves,
                  std::span<const uint32_t> leafStarts) {
    struct Built {
        Span tokens;
        std::vector<uint32_t> children;
    };
    if (moves.size() > 1 && moves.back() == Move{endMarker}) {
        moves = moves.first(moves.size() - 1);
    }
    std::vector<Built> built;
    std::vector<uint32_t> roots;
    size_t leaf = 0;
    for (const Move& move : moves) {
        Built node{.tokens = {leafStarts[leaf], leafStarts[leaf]}};
        if (!move.production) {
            node.tokens.end = leafStarts[++leaf];
        } else if (const uint32_t length = grammar.productions[*move.production].length; length > 0) {
            node.children.assign(roots.end() - length, roots.end());
            node.tokens.begin = built[node.children.front()].tokens.begin;
            roots.resize(roots.size() - length);
        }
        roots.push_back(static_cast<uint32_t>(built.size()));
        built.push_back(std::move(node));
    }
    Outline outline;
    for (std::vector<std::pair<uint32_t, uint32_t>> work{{roots.back(), 0}}; !work.empty();) {
        const auto [index, depth] = work.back();
        work.pop_back();
        const std::vector<uint32_t>& children = built[index].children;
        outline.push_back({depth, moves[index].symbol, built[index].tokens, !children.empty()});
        for (size_t child = children.size(); child-- > 0;) {
            work.emplace_back(children[child], depth + 1);
        }
    }
    return outline;
}

} // namespace pw
