// The third phase of Denny and Malloy's IELR(1), section 3.5: lookaheads are carried through the automaton,
// and a state is copied where merging them would change who wins a conflict.
#include "lr/ielr_annotations.h"
#include "lr/split_automaton.h"

#include <algorithm>
#include <utility>

namespace pw {
namespace {

using ielr::Annotation;
using ielr::Annotations;

// A conflict can have an annotation for each subset of a kernel, so even a tiny automaton can ask for more
// work than any machine can do.
constexpr uint64_t workAtFirst = 50'000'000;
constexpr uint64_t workPerTransition = 200;

class IelrSplitter {
public:
    IelrSplitter(const Automaton& lalr, const LrInput& input)
        : m_lalr(lalr), m_input(input),
          m_work(workAtFirst + workPerTransition * lalr.allTransitions.size(), input.cancellation),
          m_flow(computeLookaheadFlow(lalr, input)), m_annotations(lalr, m_flow, input.grammar, m_work),
          m_split(lalr, input), m_filters(lalr.states.size()), m_arriving(0, input.grammar.tokenCount) {}

    Automaton run() {
        for (const StateId core : m_lalr.states.ids()) {
            m_filters[core] = filterOf(core);
            m_copies.add({.lookaheads = emptyLookaheads(core), .nextWithCore = m_split.add(core)});
        }
        for (uint32_t state = 0; state < m_split.stateCount(); ++state) {
            m_input.cancellation.throwIfRequested();
            carryFrom(idAt<StateId>(state));
        }
        return m_split.finish();
    }

private:
    struct Copy {
        /// Only the tokens that some annotation asks about.
        BitMatrix lookaheads;
        /// The states of one core form a ring.
        StateId nextWithCore;
        bool isReached = false;
    };

    BitMatrix emptyLookaheads(StateId core) const {
        return {m_annotations.of(core).empty() ? 0 : m_lalr.states[core].itemCount,
                m_input.grammar.tokenCount};
    }

    BitMatrix filterOf(StateId core) const {
        BitMatrix filter = emptyLookaheads(core);
        for (const Annotation& annotation : m_annotations.of(core)) {
            for (const ielr::Contribution& contribution : annotation.contributions) {
                if (contribution.item != ielr::Contribution::always) {
                    filter.set(contribution.item, indexOf(m_annotations.tokenOf(annotation)));
                }
            }
        }
        return filter;
    }

    /// Follows each transition, and goes on from any state that this gives new lookaheads.
    void carryFrom(StateId origin) {
        std::vector<std::pair<StateId, uint32_t>> path{{origin, 0}};
        while (!path.empty()) {
            const auto [state, index] = path.back();
            const std::span<const Transition> transitions = m_split.transitions(state);
            // A state with a successor not yet reached still has its own turn to come.
            if (index == transitions.size() ||
                (path.size() > 1 && !m_copies[transitions[index].target].isReached)) {
                path.pop_back();
                continue;
            }
            ++path.back().second;
            if (follow(state, index)) {
                path.emplace_back(m_split.transitions(state)[index].target, 0);
            }
        }
    }

    /// Returns whether a state that had been reached before got new lookaheads.
    bool follow(StateId state, uint32_t index) {
        const StateId current = m_split.transitions(state)[index].target;
        const StateId core = m_split.coreOf(current);
        if (m_annotations.of(core).empty()) {
            m_copies[current].isReached = true;
            return false;
        }
        computeArriving(state, core);
        const StateId target = findOrAddCopy(current);
        m_split.transitions(state)[index].target = target;
        Copy& copy = m_copies[target];
        bool grew = false;
        for (size_t item = 0; item < m_arriving.rowCount(); ++item) {
            grew |= copy.lookaheads.unite(item, m_arriving[item]);
        }
        return std::exchange(copy.isReached, true) && grew;
    }

    void computeArriving(StateId state, StateId targetCore) {
        const StateId core = m_split.coreOf(state);
        const BitMatrix& known = m_copies[state].lookaheads;
        const auto ofKernel = [&](uint32_t item) {
            return known.rowCount() > 0 ? known[item] : m_noTokens[0];
        };
        m_arriving.resize(m_lalr.states[targetCore].itemCount);
        for (size_t row = 0; const ItemId item : m_lalr.kernel(targetCore)) {
            const Bits filter = m_filters[targetCore][row];
            if (filter.any()) {
                const uint32_t source =
                    m_lalr.rowBefore(core, item, m_input.grammar) - m_lalr.states[core].firstRow;
                m_flow.evaluate(m_lalr.states[core], source, ofKernel, m_arriving, row);
            }
            m_arriving.intersect(row++, filter);
        }
    }

    StateId findOrAddCopy(StateId current) {
        StateId last = current;
        for (StateId candidate = current;;) {
            if (!m_copies[candidate].isReached || isCompatible(candidate)) {
                return candidate;
            }
            last = candidate;
            candidate = m_copies[candidate].nextWithCore;
            if (candidate == current) {
                break;
            }
        }
        const StateId core = m_split.coreOf(current);
        const StateId added = m_split.add(core);
        std::ranges::copy(m_split.transitions(current), m_split.transitions(added).begin());
        m_copies.add({.lookaheads = emptyLookaheads(core), .nextWithCore = current});
        m_copies[last].nextWithCore = added;
        return added;
    }

    bool isCompatible(StateId candidate) {
        m_work.spend(1);
        const BitMatrix& lookaheads = m_copies[candidate].lookaheads;
        return lookaheads == m_arriving ||
               std::ranges::all_of(
                   m_annotations.of(m_split.coreOf(candidate)), [&](const Annotation& annotation) {
                       m_work.spend(annotation.contributions.size());
                       const Annotations::Winner ours = m_annotations.winner(annotation, m_arriving);
                       const Annotations::Winner theirs = m_annotations.winner(annotation, lookaheads);
                       return ours == theirs || ours == Annotations::Nothing ||
                              theirs == Annotations::Nothing;
                   });
    }

    const Automaton& m_lalr;
    const LrInput& m_input;
    WorkBudget m_work;
    const LookaheadFlow m_flow;
    const Annotations m_annotations;
    const BitMatrix m_noTokens{1, m_input.grammar.tokenCount};
    SplitAutomaton m_split;
    IdVector<StateId, BitMatrix> m_filters;
    IdVector<StateId, Copy> m_copies;
    BitMatrix m_arriving;
};

} // namespace

Automaton splitForIelr(const Automaton& lalr, const LrInput& input) {
    try {
        return IelrSplitter(lalr, input).run();
    } catch (const WorkBudget::Exhausted&) {
        // The same parser, with no state merged.
        return splitCanonically(lalr, input);
    }
}

} // namespace pw
