#include "lr/resolution.h"

#include <algorithm>

namespace pw {
namespace {

using enum Action::Kind;

/// Whether `a` takes an earlier alternative than `b` of some ordered choice that both pass through.
bool isPreferred(const LoweredGrammar& grammar, ProductionId a, ProductionId b) {
    for (const OrderedBranch& ours : grammar.productions[a].orderedBranches) {
        for (const OrderedBranch& theirs : grammar.productions[b].orderedBranches) {
            if (ours.choice == theirs.choice && ours.position != theirs.position) {
                return ours.position < theirs.position;
            }
        }
    }
    return false;
}

void applyOrderedChoices(const Automaton& automaton, const LoweredGrammar& grammar, const SymbolSets& sets,
                         Conflict& conflict) {
    const std::vector<ProductionId> reductions = conflict.reductionsLeft;
    if (std::ranges::all_of(
            reductions, [&](ProductionId id) { return grammar.productions[id].orderedBranches.empty(); })) {
        return;
    }
    std::vector<ProductionId> shifting;
    BitMatrix first(1, grammar.tokenCount);
    for (const ItemWithLookahead& entry : automaton.closure(conflict.state, grammar)) {
        first.clear(0);
        sets.addFirstOfRest(grammar, entry.item, first, 0);
        if (conflict.shiftRemains && first[0].test(indexOf(conflict.token))) {
            shifting.push_back(grammar.items[entry.item].production);
        }
    }
    std::erase_if(conflict.reductionsLeft, [&](ProductionId id) {
        const auto beatsIt = [&](ProductionId rival) { return isPreferred(grammar, rival, id); };
        return std::ranges::any_of(shifting, beatsIt) || std::ranges::any_of(reductions, beatsIt);
    });
    for (const ProductionId id : conflict.reductionsLeft) {
        conflict.shiftRemains &= std::ranges::none_of(
            shifting, [&](ProductionId rival) { return isPreferred(grammar, id, rival); });
    }
    if (!conflict.shiftRemains && conflict.reductionsLeft.empty()) {
        conflict.reductionsLeft = reductions;
    }
}

Conflict settle(const Automaton& automaton, const LoweredGrammar& grammar, const SymbolSets& sets,
                StateId state, SymbolId token) {
    Conflict conflict{
        .state = state, .token = token, .shiftRemains = automaton.target(state, token).has_value()};
    bool isError = false;
    for (const Reduction& reduction : automaton.reductions(state)) {
        if (!automaton.lookaheads[reduction.row].test(indexOf(token))) {
            continue;
        }
        const auto verdict =
            conflict.shiftRemains ? judge(grammar, reduction.production, token) : std::nullopt;
        if (verdict) {
            conflict.verdicts.push_back(*verdict);
            conflict.shiftRemains = verdict->winner == Shift;
            isError = verdict->winner == Error;
        }
        if (!verdict || verdict->winner == Reduce) {
            conflict.reductionsLeft.push_back(reduction.production);
        }
    }
    applyOrderedChoices(automaton, grammar, sets, conflict);
    if (conflict.shiftRemains) {
        conflict.chosen = {Shift};
    } else if (!isError) {
        conflict.chosen = {Reduce, conflict.reductionsLeft.front()};
    }
    return conflict;
}

IdVector<StateId, bool> findReachable(const Automaton& automaton, const Resolution& resolution) {
    IdVector<StateId, bool> isReached(automaton.states.size());
    isReached[initialState] = true;
    for (std::vector<StateId> work{initialState}; !work.empty();) {
        const StateId state = work.back();
        work.pop_back();
        for (const Transition& transition : automaton.transitions(state)) {
            if (!isReached[transition.target] && !resolution.removes(state, transition.symbol)) {
                isReached[transition.target] = true;
                work.push_back(transition.target);
            }
        }
    }
    return isReached;
}

void moveUnreachableLast(Automaton& automaton, Resolution& resolution) {
    const IdVector<StateId, bool> isReached = findReachable(automaton, resolution);
    resolution.stateCount = static_cast<uint32_t>(std::count(isReached.begin(), isReached.end(), true));
    if (resolution.stateCount == automaton.states.size()) {
        return;
    }
    std::vector<StateId> order;
    for (const bool reached : {true, false}) {
        for (const StateId id : automaton.states.ids()) {
            if (isReached[id] == reached) {
                order.push_back(id);
            }
        }
    }
    const IdVector<StateId, StateId> renamed = automaton.renumber(order);
    std::erase_if(resolution.conflicts, [&](const Conflict& conflict) { return !isReached[conflict.state]; });
    for (Conflict& conflict : resolution.conflicts) {
        conflict.state = renamed[conflict.state];
    }
}

} // namespace

std::optional<Verdict> judge(const LoweredGrammar& grammar, ProductionId production, SymbolId token) {
    const std::optional<Precedence> ofProduction = grammar.precedenceOf(production);
    const std::optional<Precedence>& ofToken = grammar.symbols[token].precedence;
    if (!ofProduction || !ofToken) {
        return std::nullopt;
    }
    if (ofProduction->level != ofToken->level) {
        return Verdict{production, ofProduction->level > ofToken->level ? Reduce : Shift, false};
    }
    switch (ofToken->associativity) {
    case Associativity::Left:
        return Verdict{production, Reduce, true};
    case Associativity::Right:
        return Verdict{production, Shift, true};
    case Associativity::Forbidden:
        return Verdict{production, Error, true};
    case Associativity::Unspecified:
        break;
    }
    return std::nullopt;
}

Bits ContestedTokens::in(const Automaton& automaton, StateId state) {
    enum Row : uint8_t { Claimed, Contested };
    m_sets.clear(Contested);
    if (automaton.reductions(state).empty()) {
        return m_sets[Contested];
    }
    m_sets.clear(Claimed);
    for (const Transition& shift : automaton.shifts(state)) {
        m_sets.set(Claimed, indexOf(shift.symbol));
    }
    for (const Reduction& reduction : automaton.reductions(state)) {
        const std::span<const uint64_t> words = automaton.lookaheads[reduction.row].words();
        for (size_t i = 0; i < words.size(); ++i) {
            m_sets.words(Contested)[i] |= m_sets.words(Claimed)[i] & words[i];
            m_sets.words(Claimed)[i] |= words[i];
        }
    }
    return m_sets[Contested];
}

void Resolution::countConflicts() {
    shiftReduceCount = reduceReduceCount = 0;
    for (const Conflict& conflict : conflicts) {
        shiftReduceCount += conflict.isShiftReduce() ? 1 : 0;
        reduceReduceCount += conflict.isReduceReduce() ? conflict.reductionsLeft.size() - 1 : 0;
    }
}

std::span<const Conflict> Resolution::conflictsIn(StateId state) const {
    return std::ranges::equal_range(conflicts, state, {}, &Conflict::state);
}

const Conflict* Resolution::conflictOn(StateId state, SymbolId token) const {
    const std::span<const Conflict> here = conflictsIn(state);
    const auto found = std::ranges::lower_bound(here, token, {}, &Conflict::token);
    return found != here.end() && found->token == token ? &*found : nullptr;
}

bool Resolution::removes(StateId state, SymbolId symbol) const {
    const Conflict* conflict = conflictOn(state, symbol);
    return conflict != nullptr && !conflict->shiftRemains;
}

Resolution resolveConflicts(Automaton& automaton, const LoweredGrammar& grammar, const SymbolSets& sets,
                            bool keepUnreachableStates) {
    Resolution resolution{.stateCount = automaton.states.count()};
    ContestedTokens contested(grammar);
    for (const StateId state : automaton.states.ids()) {
        contested.in(automaton, state).forEach([&](uint32_t token) {
            resolution.conflicts.push_back(settle(automaton, grammar, sets, state, idAt<SymbolId>(token)));
        });
    }
    if (!keepUnreachableStates) {
        moveUnreachableLast(automaton, resolution);
    }
    resolution.countConflicts();
    return resolution;
}

} // namespace pw
