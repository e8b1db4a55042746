// Pager's construction (Acta Informatica 7, 1977): LR(1) states with one core are merged when they are weakly
// compatible, which cannot make a conflict that canonical LR(1) does not have.
#include "lr/lookahead_flow.h"
#include "lr/split_automaton.h"

#include <deque>
#include <utility>

namespace pw {
namespace {

bool overlap(Bits a, Bits b) {
    for (size_t i = 0; i < a.words().size(); ++i) {
        if ((a.words()[i] & b.words()[i]) != 0) {
            return true;
        }
    }
    return false;
}

bool areWeaklyCompatible(const BitMatrix& a, const BitMatrix& b) {
    for (size_t i = 0; i < a.rowCount(); ++i) {
        for (size_t j = 0; j < i; ++j) {
            if ((overlap(a[i], b[j]) || overlap(b[i], a[j])) && !overlap(a[i], a[j]) &&
                !overlap(b[i], b[j])) {
                return false;
            }
        }
    }
    return true;
}

class PagerSplitter {
public:
    PagerSplitter(const Automaton& lr0, const LrInput& input)
        : m_lr0(lr0), m_input(input), m_flow(computeLookaheadFlow(lr0, input)), m_rows(lr0, input.grammar),
          m_split(lr0, input), m_statesOfCore(lr0.states.size()), m_ofRow(0, input.grammar.tokenCount),
          m_arriving(1, input.grammar.tokenCount) {}

    Automaton run() {
        add(initialState);
        for (; !m_work.empty(); m_work.pop_front()) {
            m_input.cancellation.throwIfRequested();
            m_copies[m_work.front()].isWaiting = false;
            followTransitions(m_work.front());
        }
        return withoutAbandonedStates();
    }

private:
    struct Copy {
        BitMatrix lookaheads;
        bool isWaiting = true;
        bool hasTargets = false;
    };

    StateId add(StateId core) {
        m_copies.add({m_arriving});
        m_work.push_back(m_split.add(core));
        return m_statesOfCore[core].emplace_back(m_work.back());
    }

    void followTransitions(StateId state) {
        const StateId core = m_split.coreOf(state);
        const auto ofKernel = [&](uint32_t item) { return m_copies[state].lookaheads[item]; };
        m_ofRow.resize(m_lr0.states[core].rowCount());
        for (uint32_t row = 0; row < m_ofRow.rowCount(); ++row) {
            m_flow.evaluate(m_lr0.states[core], row, ofKernel, m_ofRow, row);
        }
        m_rows.enter(core);
        const bool hasTargets = std::exchange(m_copies[state].hasTargets, true);
        for (size_t index = 0; const Transition& transition : m_lr0.transitions(core)) {
            m_arriving.resize(m_lr0.states[transition.target].itemCount);
            for (size_t row = 0; const ItemId item : m_lr0.kernel(transition.target)) {
                m_arriving.assign(row++, m_ofRow[m_rows.sourceOf(item)]);
            }
            const bool keepsTarget = hasTargets && mergeInto(m_split.transitions(state)[index].target);
            if (!keepsTarget) {
                const StateId target = mergeOrAdd(transition.target);
                m_split.transitions(state)[index].target = target;
            }
            ++index;
        }
    }

    StateId mergeOrAdd(StateId core) {
        const auto merged =
            std::ranges::find_if(m_statesOfCore[core], [&](StateId state) { return mergeInto(state); });
        return merged != m_statesOfCore[core].end() ? *merged : add(core);
    }

    bool mergeInto(StateId state) {
        Copy& copy = m_copies[state];
        if (!areWeaklyCompatible(copy.lookaheads, m_arriving)) {
            return false;
        }
        for (size_t item = 0; item < m_arriving.rowCount(); ++item) {
            if (copy.lookaheads.unite(item, m_arriving[item]) && !std::exchange(copy.isWaiting, true)) {
                m_work.push_back(state);
            }
        }
        return true;
    }

    /// A transition moves to another copy when its lookaheads grow, and may leave the first one unreachable.
    Automaton withoutAbandonedStates() {
        SplitAutomaton result(m_lr0, m_input);
        IdVector<StateId, std::optional<StateId>> renamed(m_split.stateCount());
        std::vector<StateId> order{initialState};
        renamed[initialState] = result.add(initialState);
        for (size_t number = 0; number < order.size(); ++number) {
            for (size_t index = 0; const Transition& transition : m_split.transitions(order[number])) {
                if (!renamed[transition.target]) {
                    renamed[transition.target] = result.add(m_split.coreOf(transition.target));
                    order.push_back(transition.target);
                }
                result.transitions(idAt<StateId>(number))[index++].target = *renamed[transition.target];
            }
        }
        return result.finish();
    }

    const Automaton& m_lr0;
    const LrInput& m_input;
    const LookaheadFlow m_flow;
    RowFinder m_rows;
    SplitAutomaton m_split;
    IdVector<StateId, Copy> m_copies;
    IdVector<StateId, std::vector<StateId>> m_statesOfCore;
    std::deque<StateId> m_work;
    BitMatrix m_ofRow;
    BitMatrix m_arriving;
};

} // namespace

Automaton splitForPager(const Automaton& lr0, const LrInput& input) {
    return PagerSplitter(lr0, input).run();
}

} // namespace pw
