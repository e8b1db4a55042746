#include "explain/leaf_expansion.h"

#include "pipeline/compilation.h"

#include <algorithm>

namespace pw {
namespace {

constexpr size_t mostDepth = 64;
constexpr uint32_t mostTriesPerLeaf = 600;

/// Works from right to left, since whether the parser reduces depends on the token that follows.
class Expander {
public:
    Expander(const ShortestWays& ways, SymbolId following)
        : m_ways(ways), m_lr(ways.analysis()), m_simulator(m_lr), m_following(following) {}

    /// Of the leaf before the one last expanded.
    Derivation expand(StateId state, SymbolId symbol) {
        m_reversed.clear();
        m_triesLeft = mostTriesPerLeaf;
        if (!addFollowed(state, symbol)) {
            addCheapest(symbol);
        }
        return {m_reversed.rbegin(), m_reversed.rend()};
    }

private:
    void addToken(SymbolId token) {
        m_reversed.push_back({token});
        m_following = token;
    }

    void addCheapest(SymbolId root) {
        for (std::vector<SymbolId> work{root}; !work.empty();) {
            const SymbolId symbol = work.back();
            work.pop_back();
            if (m_lr.grammar.isToken(symbol)) {
                addToken(symbol);
                continue;
            }
            const ProductionId production = m_ways.cheapestProduction(symbol);
            m_reversed.push_back({symbol, production});
            for (const Item& item : m_lr.grammar.rightSide(production)) {
                work.push_back(item.next);
            }
        }
    }

    /// Adds nothing if it fails.
    bool addFollowed(StateId state, SymbolId symbol) {
        if (m_lr.grammar.isToken(symbol)) {
            const bool isShifted = m_simulator.actionIn(state, symbol).kind == Action::Kind::Shift;
            if (isShifted) {
                addToken(symbol);
            }
            return isShifted;
        }
        const std::tuple goal{state, symbol, m_following};
        if (m_goals.size() == mostDepth || std::ranges::find(m_goals, goal) != m_goals.end()) {
            return false;
        }
        std::vector<ProductionId> productions = m_lr.grammar.symbols[symbol].productions;
        std::ranges::stable_sort(productions, {}, [&](ProductionId id) { return m_ways.costOf(id); });
        m_goals.push_back(goal);
        const bool isFound = std::ranges::any_of(productions, [&](ProductionId id) {
            return m_triesLeft > 0 && m_ways.costOf(id) < m_ways.costOf(symbol) + (detourCost / 2) &&
                   addFollowed(state, id);
        });
        m_goals.pop_back();
        return isFound;
    }

    bool addFollowed(StateId state, ProductionId production) {
        --m_triesLeft;
        const std::span<const Item> right = m_lr.grammar.rightSide(production);
        StateStack states{state};
        for (const Item& item : right) {
            m_simulator.apply(states, {item.next});
        }
        if (m_simulator.actionIn(states.back(), m_following) != Action{Action::Kind::Reduce, production}) {
            return false;
        }
        const size_t size = m_reversed.size();
        const SymbolId following = m_following;
        m_reversed.push_back(reductionBy(m_lr.grammar, production));
        for (size_t position = right.size(); position-- > 0;) {
            if (!addFollowed(states[position], right[position].next)) {
                m_reversed.resize(size);
                m_following = following;
                return false;
            }
        }
        return true;
    }

    const ShortestWays& m_ways;
    const LrAnalysis& m_lr;
    const Simulator m_simulator;
    Derivation m_reversed;
    SymbolId m_following;
    std::vector<std::tuple<StateId, SymbolId, SymbolId>> m_goals;
    uint32_t m_triesLeft = 0;
};

} // namespace

std::optional<std::vector<Derivation>> expandLeaves(const ShortestWays& ways, const Derivation& skeleton,
                                                    SymbolId following) {
    const Simulator simulator(ways.analysis());
    std::vector<std::pair<StateId, SymbolId>> leaves;
    StateStack stack{initialState};
    Cost cost = 0;
    for (const Move& move : skeleton) {
        if (!move.production) {
            leaves.emplace_back(stack.back(), move.symbol);
            cost = addCosts(cost, ways.costOf(move.symbol));
        }
        simulator.apply(stack, move);
    }
    if (cost == hugeCost) {
        return std::nullopt;
    }
    Expander expander(ways, following);
    std::vector<Derivation> expansions(leaves.size());
    for (size_t leaf = leaves.size(); leaf-- > 0;) {
        expansions[leaf] = expander.expand(leaves[leaf].first, leaves[leaf].second);
    }
    return expansions;
}

} // namespace pw
