#include "lr/ielr_annotations.h"

#include "lr/resolution.h"

#include <algorithm>

namespace pw::ielr {
namespace {

enum class Standing : uint8_t { LosesToShift, Undeclared, BeatsShift, MakesError };

Standing standingOf(const LoweredGrammar& grammar, const Inadequacy& inadequacy, uint32_t reduction) {
    if (!inadequacy.hasShift) {
        return Standing::BeatsShift;
    }
    const ProductionId production = inadequacy.reductions[reduction];
    if (!grammar.symbols[inadequacy.token].precedence) {
        return Standing::LosesToShift;
    }
    if (!grammar.precedenceOf(production)) {
        return Standing::Undeclared;
    }
    // A tie under %precedence counts as a win here, as in Bison, whose states we are to match.
    const std::optional<Verdict> verdict = judge(grammar, production, inadequacy.token);
    if (!verdict || verdict->winner == Action::Kind::Reduce) {
        return Standing::BeatsShift;
    }
    return verdict->winner == Action::Kind::Shift ? Standing::LosesToShift : Standing::MakesError;
}

} // namespace

Annotations::Annotations(const Automaton& lalr, const LookaheadFlow& flow, const LoweredGrammar& grammar,
                         WorkBudget& work)
    : m_lalr(lalr), m_flow(flow), m_grammar(grammar), m_work(work), m_predecessors(lalr, grammar),
      m_annotations(lalr.states.size()) {
    ContestedTokens contested(m_grammar);
    for (const StateId state : lalr.states.ids()) {
        contested.in(lalr, state).forEach([&](uint32_t token) {
            annotateConflict(state, idAt<SymbolId>(token));
        });
    }
}

void Annotations::annotateConflict(StateId state, SymbolId token) {
    Annotation annotation{static_cast<uint32_t>(m_inadequacies.size())};
    Inadequacy& inadequacy =
        m_inadequacies.emplace_back(Inadequacy{token, m_lalr.target(state, token).has_value()});
    for (const Reduction& reduction : m_lalr.reductions(state)) {
        if (m_lalr.lookaheads[reduction.row].test(indexOf(token))) {
            addSources(state, reduction.row, static_cast<uint32_t>(inadequacy.reductions.size()), annotation);
            inadequacy.reductions.push_back(reduction.production);
        }
    }
    std::vector<std::pair<StateId, Annotation>> work;
    if (keep(state, annotation)) {
        work.emplace_back(state, annotation);
    }
    while (!work.empty()) {
        const auto [successor, ahead] = std::move(work.back());
        work.pop_back();
        for (const StateId id : m_predecessors[successor]) {
            annotation.contributions.clear();
            for (const Contribution& contribution : ahead.contributions) {
                if (contribution.item == Contribution::always) {
                    annotation.contributions.push_back(contribution);
                } else {
                    const ItemId item = m_lalr.kernel(successor)[contribution.item];
                    addSources(id, m_lalr.rowBefore(id, item, m_grammar), contribution.reduction, annotation);
                }
            }
            if (keep(id, annotation)) {
                work.emplace_back(id, annotation);
            }
        }
    }
}

void Annotations::addSources(StateId id, uint32_t row, uint32_t reduction, Annotation& annotation) const {
    const State& state = m_lalr.states[id];
    const uint32_t token = indexOf(tokenOf(annotation));
    const auto addItem = [&](uint32_t item) {
        if (m_lalr.lookaheads[state.kernelRow(item)].test(token)) {
            annotation.contributions.push_back({reduction, item});
        }
    };
    if (row < state.gotoRow(0)) {
        addItem(row - state.firstRow);
    } else if (m_flow.always[row].test(token)) {
        annotation.contributions.push_back({reduction, Contribution::always});
    } else {
        m_flow.kernelItems[row].forEach(addItem);
    }
}

bool Annotations::keep(StateId state, Annotation& annotation) {
    std::vector<Contribution>& all = annotation.contributions;
    m_work.spend(1 + all.size());
    std::ranges::sort(all);
    size_t kept = 0;
    for (const Contribution contribution : all) {
        while (kept > 0 && all[kept - 1].reduction == contribution.reduction &&
               (contribution.item == Contribution::always || all[kept - 1].item == contribution.item)) {
            --kept;
        }
        all[kept++] = contribution;
    }
    all.resize(kept);
    if (std::ranges::all_of(all, [](Contribution one) { return one.item == Contribution::always; }) ||
        isSplitStable(annotation)) {
        return false;
    }
    std::vector<Annotation>& known = m_annotations[state];
    for (auto other = known.rbegin(); other != known.rend() && other->inadequacy == annotation.inadequacy;
         ++other) {
        m_work.spend(1);
        if (other->contributions == all) {
            return false;
        }
    }
    known.push_back(annotation);
    return true;
}

bool Annotations::isSplitStable(const Annotation& annotation) const {
    const Inadequacy& inadequacy = m_inadequacies[annotation.inadequacy];
    std::optional<Contribution> earliest;
    bool mayReduce = false;
    for (const Contribution& contribution : annotation.contributions) {
        const Standing standing = standingOf(m_grammar, inadequacy, contribution.reduction);
        if (standing == Standing::LosesToShift) {
            continue;
        }
        const bool isCertain = contribution.item == Contribution::always;
        earliest = earliest.value_or(contribution);
        if (standing == Standing::MakesError) {
            return isCertain && !mayReduce;
        }
        if (standing == Standing::BeatsShift) {
            if (earliest->item != Contribution::always || isCertain) {
                return earliest->item == Contribution::always;
            }
            mayReduce = true;
        }
    }
    return inadequacy.hasShift && !mayReduce;
}

Annotations::Winner Annotations::winner(const Annotation& annotation, const BitMatrix& lookaheads) const {
    const Inadequacy& inadequacy = m_inadequacies[annotation.inadequacy];
    uint32_t earliest = Nothing;
    for (const Contribution& contribution : annotation.contributions) {
        if (contribution.item != Contribution::always &&
            !lookaheads[contribution.item].test(indexOf(inadequacy.token))) {
            continue;
        }
        const Standing standing = standingOf(m_grammar, inadequacy, contribution.reduction);
        if (standing == Standing::MakesError) {
            return Error;
        }
        if (standing != Standing::LosesToShift) {
            earliest = std::min(earliest, contribution.reduction);
        }
        if (standing == Standing::BeatsShift) {
            return static_cast<Winner>(earliest);
        }
    }
    return inadequacy.hasShift ? Shift : Nothing;
}

} // namespace pw::ielr
