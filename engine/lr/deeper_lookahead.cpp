#include "lr/deeper_lookahead.h"

#include "lookahead/stacks.h"
#include "lr/predecessors.h"

#include <algorithm>
#include <unordered_map>

namespace pw {
namespace {

/// Empty rules can pile states up for ever. Forgetting the lower ones only lets more tokens seem possible.
constexpr uint32_t highestStack = 48;
/// Several empty rules pile up in exponentially many ways, so one search keeps only so many high piles.
constexpr uint32_t highPile = 5;
constexpr uint32_t mostHighPiles = 256;

/// Runs the automaton on the top parts of stacks. Beneath a part lies any way into its lowest state, which is
/// what makes this LALR(k) (Charles, 1991).
class LrStacks : public LookaheadSource {
public:
    LrStacks(const Automaton& automaton, const LrInput& input, bool marksGaps)
        : m_automaton(automaton), m_grammar(input.grammar), m_isAtGap(automaton.states.size()) {
        if (!marksGaps) {
            return;
        }
        const SymbolSets sets = computeSymbolSets(m_grammar, true);
        Automaton marked = automaton;
        computeLookaheads(marked, {m_grammar, sets, input.cancellation});
        m_markedLookaheads = std::move(marked.lookaheads);
        for (const StateId state : automaton.states.ids()) {
            m_isAtGap[state] = std::ranges::any_of(automaton.kernel(state), [&](ItemId id) {
                const Item& item = m_grammar.items[id];
                return item.next != noSymbol &&
                       (item.isAtGap || sets.first[indexOf(item.next)].test(m_grammar.gapBit()));
            });
        }
    }

    void addShifts(StateId state, BitMatrix& sets, size_t row) const {
        for (const Transition& shift : m_automaton.shifts(state)) {
            sets.set(row, indexOf(shift.symbol));
        }
        if (m_isAtGap[state]) {
            sets.set(row, m_grammar.gapBit());
        }
    }

    Bits lookahead(uint32_t row) const {
        return (m_markedLookaheads.rowCount() > 0 ? m_markedLookaheads : m_automaton.lookaheads)[row];
    }

    /// Just before the state shifts, or just after it reduces.
    uint32_t positionFor(StateId state, std::optional<ProductionId> reduced) {
        const uint32_t stack = m_stacks.push(Stacks::empty, indexOf(state));
        m_work.clear();
        if (reduced) {
            reduce(stack, *reduced);
        }
        // A position that may only shift is told apart by starting with the empty stack.
        return m_positions.intern(reduced ? m_work : std::vector{Stacks::empty, stack});
    }

    void addNext(uint32_t position, BitMatrix& sets, size_t row) override {
        explore(position, [&](uint32_t stack, StateId state) {
            addShifts(state, sets, row);
            for (const Reduction& reduction : m_automaton.reductions(state)) {
                if (m_grammar.productions[reduction.production].length < m_stacks.height(stack)) {
                    reduce(stack, reduction.production);
                } else {
                    sets.unite(row, lookahead(rowInLowestState(stack, reduction.production)));
                }
            }
        });
    }

    uint32_t advance(uint32_t position, TokenId token) override {
        const auto [known, isNew] = m_advanced.try_emplace(uint64_t{position} << 32 | indexOf(token));
        if (!isNew) {
            return known->second;
        }
        const bool mayReduce = m_positions[position].empty() || m_positions[position][0] != Stacks::empty;
        std::vector<uint32_t> reached;
        explore(position, [&](uint32_t stack, StateId state) {
            if (const std::optional<StateId> target = m_automaton.target(state, symbolOf(token))) {
                reached.push_back(m_stacks.push(stack, indexOf(*target)));
            }
            for (const Reduction& reduction : m_automaton.reductions(state)) {
                if (mayReduce && m_automaton.lookaheads[reduction.row].test(indexOf(token))) {
                    reduce(stack, reduction.production);
                }
            }
        });
        std::ranges::sort(reached);
        return known->second = m_positions.intern(reached);
    }

private:
    template <class Visit>
    void explore(uint32_t position, const Visit& visit) {
        m_visited.clear();
        m_highPiles = 0;
        for (m_work.assign(m_positions[position].begin(), m_positions[position].end()); !m_work.empty();) {
            const uint32_t stack = m_work.back();
            m_work.pop_back();
            if (stack != Stacks::empty && m_visited.insert(stack)) {
                visit(stack, StateId{m_stacks.top(stack)});
            }
        }
    }

    uint32_t rowInLowestState(uint32_t stack, ProductionId id) const {
        const Production& production = m_grammar.productions[id];
        uint32_t item = indexOf(production.firstItem) + production.length;
        for (; m_stacks.height(stack) > 1; stack = m_stacks.pop(stack)) {
            --item;
        }
        const StateId state{m_stacks.top(stack)};
        return m_automaton.states[state].kernelRow(m_automaton.kernelIndex(state, ItemId{item}));
    }

    /// Adds the stacks that the reduction can lead to to the work.
    void reduce(uint32_t stack, ProductionId id) {
        const Production& production = m_grammar.productions[id];
        uint32_t toPop = production.length;
        for (; toPop > 0 && m_stacks.height(stack) > 1; --toPop) {
            stack = m_stacks.pop(stack);
        }
        const StateId lowest{m_stacks.top(stack)};
        const bool pilesHigh = production.length == 0 && m_stacks.height(stack) >= highPile;
        const bool isKept = toPop == 0 && m_stacks.height(stack) < highestStack &&
                            (!pilesHigh || ++m_highPiles <= mostHighPiles);
        for (const StateId state : statesBefore(lowest, toPop)) {
            if (const std::optional<StateId> target = m_automaton.target(state, production.left)) {
                m_work.push_back(m_stacks.push(isKept ? stack : m_stacks.push(Stacks::empty, indexOf(state)),
                                               indexOf(*target)));
            }
        }
    }

    const std::vector<StateId>& statesBefore(StateId state, uint32_t distance) {
        const auto [known, isNew] =
            m_statesBefore.try_emplace(uint64_t{distance} << 32 | indexOf(state), 1, state);
        if (!m_predecessors) {
            m_predecessors.emplace(m_automaton, m_grammar);
        }
        std::vector<StateId>& states = known->second;
        for (; isNew && distance > 0; --distance) {
            std::vector<StateId> earlier;
            for (const StateId one : states) {
                const std::vector<StateId>& sources = (*m_predecessors)[one];
                earlier.insert(earlier.end(), sources.begin(), sources.end());
            }
            std::ranges::sort(earlier);
            states.assign(earlier.begin(), std::unique(earlier.begin(), earlier.end()));
        }
        return states;
    }

    const Automaton& m_automaton;
    const LoweredGrammar& m_grammar;
    IdVector<StateId, bool> m_isAtGap;
    BitMatrix m_markedLookaheads;
    std::optional<Predecessors> m_predecessors;
    std::unordered_map<uint64_t, std::vector<StateId>> m_statesBefore;

    Stacks m_stacks;
    Interner<uint32_t> m_positions;
    std::unordered_map<uint64_t, uint32_t> m_advanced;
    VisitedSet m_visited;
    uint32_t m_highPiles = 0;
    std::vector<uint32_t> m_work;
};

} // namespace

FurtherLook lookFurther(const Automaton& automaton, const LrInput& input, uint32_t lookahead,
                        LrLookaheadOutput output) {
    Resolution& resolution = output.resolution;
    LrStacks stacks(automaton, input, output.tokenSets.isContextual());
    BitMatrix tokens(1, input.grammar.tokenCount);
    for (const StateId state :
         IdRange<StateId>{0, output.tokenSets.isContextual() ? resolution.stateCount : 0}) {
        tokens.clear(0);
        stacks.addShifts(state, tokens, 0);
        for (const Reduction& reduction : automaton.reductions(state)) {
            tokens.unite(0, stacks.lookahead(reduction.row));
        }
        output.tokenSetOfState.add(automaton.needsToken(state) ? output.tokenSets.add(tokens[0]) : 0);
    }

    TrieBuilder builder(stacks, resolution.trie,
                        {input.grammar.tokenCount, lookahead, output.tokenSets, input.cancellation});
    FurtherLook look;
    for (Conflict& conflict : resolution.conflicts) {
        if (lookahead == 1 || !conflict.isUnresolved()) {
            continue;
        }
        std::vector<TrieBuilder::Candidate> candidates;
        candidates.reserve(conflict.reductionsLeft.size() + 1);
        for (const ProductionId production : conflict.reductionsLeft) {
            candidates.push_back({indexOf(production), stacks.positionFor(conflict.state, production)});
        }
        if (conflict.shiftRemains) {
            candidates.push_back(
                {Resolution::shiftChoice + indexOf(*automaton.target(conflict.state, conflict.token)),
                 stacks.positionFor(conflict.state, std::nullopt)});
        }
        const std::optional<uint32_t> node = builder.deepen(candidates, TokenId{indexOf(conflict.token)}, 0);
        conflict.deeper = node && resolution.trie.nodes[*node].decides ? node : std::nullopt;
        look.needed =
            std::max(look.needed, conflict.deeper ? resolution.trie.nodes[*node].lookahead : lookahead);
        if (node && !conflict.deeper) {
            look.undecided.push_back({&conflict, *node});
        }
    }
    resolution.countConflicts();
    return look;
}

} // namespace pw
