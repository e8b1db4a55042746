#include "explain/merge_suspects.h"

#include "pipeline/compilation.h"

#include <algorithm>
#include <unordered_map>

namespace pw {
namespace {

constexpr size_t mostStacksPerReduction = 8;
constexpr size_t mostSuspects = 64;
constexpr uint64_t walkBudget = 2'000'000;

class SuspectFinder {
public:
    SuspectFinder(const LrAnalysis& lr, const Predecessors& predecessors, const Cancellation& cancellation)
        : m_lr(lr), m_predecessors(predecessors), m_cancellation(cancellation),
          m_given(0, lr.grammar.tokenCount) {}

    std::vector<Suspect> run() {
        for (const StateId state : IdRange<StateId>{0, m_lr.resolution.stateCount}) {
            const std::span<const Conflict> conflicts = m_lr.resolution.conflictsIn(state);
            for (const Reduction& reduction : m_lr.automaton.reductions(state)) {
                Tokens favoured;
                for (const Conflict& conflict : conflicts) {
                    if (losesShift(conflict) && conflict.verdicts.back().production == reduction.production) {
                        favoured.push_back(conflict.token);
                    }
                }
                if (!favoured.empty() && m_suspects.size() < mostSuspects) {
                    m_cancellation.throwIfRequested();
                    walkBack(state, reduction, std::move(favoured));
                }
            }
        }
        return std::move(m_suspects);
    }

private:
    /// Down to this state, nothing on the stack has given the tokens; one of these kernel items still may.
    struct Place {
        StateId state;
        Tokens tokens;
        std::vector<uint32_t> items;
        uint32_t parent;
    };

    /// What follows a rule that begins in some state.
    struct Sources {
        /// In `m_given`: the tokens that do, whatever the kernel's lookaheads are.
        size_t row;
        /// The positions of the kernel items whose lookaheads do too.
        std::vector<uint32_t> items;
    };

    /// As `LookaheadFlow`, which would cost too much for the few rows that are asked about.
    const Sources& sourcesOf(StateId id, uint32_t gotoRow) {
        const auto [entry, isNew] = m_sources.try_emplace(gotoRow, Sources{m_sources.size()});
        Sources& sources = entry->second;
        m_given.resize(m_sources.size());
        const Automaton& automaton = m_lr.automaton;
        const State& state = automaton.states[id];
        std::vector<uint32_t> rows(isNew ? 1 : 0, gotoRow);
        for (size_t next = 0; next < rows.size(); ++next) {
            if (rows[next] < state.gotoRow(0)) {
                sources.items.push_back(rows[next] - state.firstRow);
                continue;
            }
            for (const ItemId item :
                 automaton.kernel(automaton.gotos(id)[rows[next] - state.gotoRow(0)].target)) {
                m_lr.sets.addFirstOfRest(m_lr.grammar, item, m_given, sources.row);
                const uint32_t row =
                    m_lr.sets.restIsNullable[item] ? automaton.rowBefore(id, item, m_lr.grammar) : gotoRow;
                if (std::ranges::find(rows, row) == rows.end()) {
                    rows.push_back(row);
                }
            }
        }
        return sources;
    }

    void takeRow(Place& place, uint32_t row) {
        const State& state = m_lr.automaton.states[place.state];
        if (row < state.gotoRow(0)) {
            place.items.push_back(row - state.firstRow);
            return;
        }
        const Sources& sources = sourcesOf(place.state, row);
        std::erase_if(place.tokens,
                      [&](SymbolId token) { return m_given[sources.row].test(indexOf(token)); });
        place.items.insert(place.items.end(), sources.items.begin(), sources.items.end());
    }

    bool isNew(Place& place, Interner<uint32_t>& seen) const {
        std::ranges::sort(place.items);
        place.items.erase(std::unique(place.items.begin(), place.items.end()), place.items.end());
        std::vector<uint32_t> key{indexOf(place.state), static_cast<uint32_t>(place.items.size())};
        key.insert(key.end(), place.items.begin(), place.items.end());
        std::ranges::transform(place.tokens, std::back_inserter(key), indexOf<SymbolId>);
        const uint32_t known = seen.count();
        return seen.intern(key) == known;
    }

    void walkBack(StateId top, const Reduction& reduction, Tokens tokens) {
        std::vector<Place> places{{top, std::move(tokens)}};
        const Automaton& automaton = m_lr.automaton;
        takeRow(places.front(), reduction.row);
        Interner<uint32_t> seen;
        const size_t limit = m_suspects.size() + mostStacksPerReduction;
        for (uint32_t index = 0; index < places.size() && m_suspects.size() < limit && m_work < walkBudget;
             ++index) {
            const Place place = places[index];
            if (place.items.empty() && !place.tokens.empty()) {
                StackTop stack{.bottoms = {place.state}};
                for (uint32_t at = index; at != 0; at = places[at].parent) {
                    stack.symbols.insert(stack.symbols.begin(), symbolInto(m_lr.automaton, m_lr.grammar,
                                                                           places[places[at].parent].state));
                }
                m_suspects.push_back({std::move(stack), top, place.tokens.front(), reduction.production});
                continue;
            }
            Place next;
            for (const StateId source : m_predecessors[place.state]) {
                ++m_work;
                next.state = source;
                next.parent = index;
                next.tokens = place.tokens;
                next.items.clear();
                for (const uint32_t item : place.items) {
                    takeRow(next,
                            automaton.rowBefore(source, automaton.kernel(place.state)[item], m_lr.grammar));
                }
                if (!next.tokens.empty() && indexOf(source) < m_lr.resolution.stateCount &&
                    !m_lr.resolution.removes(source, symbolInto(m_lr.automaton, m_lr.grammar, place.state)) &&
                    isNew(next, seen)) {
                    places.push_back(next);
                }
            }
        }
    }

    const LrAnalysis& m_lr;
    const Predecessors& m_predecessors;
    const Cancellation& m_cancellation;
    std::unordered_map<uint32_t, Sources> m_sources;
    BitMatrix m_given;
    std::vector<Suspect> m_suspects;
    uint64_t m_work = 0;
};

} // namespace

std::vector<Suspect> findSuspects(const LrAnalysis& lr, const Predecessors& predecessors,
                                  const Cancellation& cancellation) {
    return SuspectFinder(lr, predecessors, cancellation).run();
}

} // namespace pw
