#include "explain/simulator.h"

#include "pipeline/compilation.h"

#include <algorithm>
#include <set>

namespace pw {
namespace {

using enum Action::Kind;

/// The action in the state, if only the reductions that are admitted had the token in their lookahead.
template <class Admits>
Action choose(const LrAnalysis& lr, StateId state, SymbolId token, const Admits& admits) {
    Action action{lr.automaton.target(state, token) ? Shift : Error};
    std::optional<Action> earliest;
    for (const auto& [production, row] : lr.automaton.reductions(state)) {
        if (!lr.automaton.lookaheads[row].test(indexOf(token)) || !admits(production)) {
            continue;
        }
        const std::optional<Verdict> verdict = judge(lr.grammar, production, token);
        if (action.kind == Shift && verdict && verdict->winner == Error) {
            return {Error};
        }
        if (action.kind != Shift || (verdict && verdict->winner == Reduce)) {
            return earliest.value_or(Action{Reduce, production});
        }
        if (!verdict && !earliest) {
            earliest = {Reduce, production};
        }
    }
    return action;
}

Action chooseFurther(const LookaheadTrie& trie, const Conflict& conflict, std::span<const SymbolId> ahead) {
    for (const LookaheadTrie::Node* node = &trie.nodes[*conflict.deeper];;) {
        const SymbolId token = node->depth < ahead.size() ? ahead[node->depth] : endMarker;
        const auto edge =
            std::ranges::find(node->edges, TokenId{indexOf(token)}, &LookaheadTrie::Edge::token);
        if (edge == node->edges.end()) {
            return {Error};
        }
        if (!edge->deeper) {
            const uint32_t choice = edge->choices.front();
            return choice >= Resolution::shiftChoice ? Action{Shift} : Action{Reduce, ProductionId{choice}};
        }
        node = &trie.nodes[*edge->deeper];
    }
}

} // namespace

std::vector<Action> actionsOf(const Conflict& conflict) {
    std::vector<Action> actions;
    if (conflict.shiftRemains) {
        actions.push_back({Shift});
    }
    for (const ProductionId production : conflict.reductionsLeft) {
        actions.push_back({Reduce, production});
    }
    std::ranges::stable_partition(actions, [&](Action action) { return action == conflict.chosen; });
    return actions;
}

Move moveOf(const LoweredGrammar& grammar, Action action, SymbolId token) {
    return action.kind == Shift ? Move{token} : reductionBy(grammar, action.production);
}

bool restBeginsWith(const LrAnalysis& lr, ItemId item, SymbolId token) {
    for (; lr.grammar.items[item].next != noSymbol; item = advanced(item)) {
        const SymbolId symbol = lr.grammar.items[item].next;
        if (lr.sets.first[indexOf(symbol)].test(indexOf(token))) {
            return true;
        }
        if (!lr.sets.nullable[symbol]) {
            break;
        }
    }
    return false;
}

Action Simulator::actionIn(StateId state, SymbolId token) const {
    const Conflict* conflict = m_lr.resolution.conflictOn(state, token);
    return conflict != nullptr ? conflict->chosen
                               : choose(m_lr, state, token, [](ProductionId) { return true; });
}

void Simulator::listActions(StateId state, SymbolId token, bool forks, std::vector<Action>& actions) const {
    actions.clear();
    const Conflict* conflict = m_lr.resolution.conflictOn(state, token);
    if (conflict != nullptr && (conflict->deeper || (forks && conflict->chosen.kind != Error))) {
        actions = actionsOf(*conflict);
    } else if (const Action action = actionIn(state, token); action.kind != Error) {
        actions.push_back(action);
    }
}

Action Simulator::actionOn(const StateStack& stack, std::span<const SymbolId> ahead) const {
    const Conflict* conflict = m_lr.resolution.conflictOn(stack.back(), ahead.front());
    if (conflict != nullptr && conflict->deeper) {
        return chooseFurther(m_lr.resolution.trie, *conflict, ahead);
    }
    if (m_lookaheads == Lookaheads::AsBuilt) {
        return actionIn(stack.back(), ahead.front());
    }
    return choose(m_lr, stack.back(), ahead.front(),
                  [&](ProductionId production) { return canFollow(stack, production, ahead.front()); });
}

bool Simulator::canFollow(const StateStack& stack, ProductionId production, SymbolId token) const {
    const LoweredGrammar& grammar = m_lr.grammar;
    // A rule that is complete, and the height of the stack beneath it.
    using Ended = std::pair<size_t, SymbolId>;
    const Production& reduced = grammar.productions[production];
    std::set<Ended> seen{{stack.size() - reduced.length, reduced.left}};
    for (std::vector<Ended> work(seen.begin(), seen.end()); !work.empty();) {
        const auto [height, symbol] = work.back();
        work.pop_back();
        for (const ItemId item : m_lr.automaton.kernel(*m_lr.automaton.target(stack[height - 1], symbol))) {
            if (restBeginsWith(m_lr, item, token)) {
                return true;
            }
            const Ended outer{height + 1 - grammar.dotOf(item),
                              grammar.productions[grammar.items[item].production].left};
            if (m_lr.sets.restIsNullable[item] && seen.insert(outer).second) {
                work.push_back(outer);
            }
        }
    }
    return false;
}

void Simulator::apply(StateStack& stack, const Move& move) const {
    if (move.production) {
        stack.resize(stack.size() - m_lr.grammar.productions[*move.production].length);
    }
    stack.push_back(*m_lr.automaton.target(stack.back(), move.symbol));
}

Simulator::Status Simulator::feed(StateStack& stack, std::span<const SymbolId> ahead,
                                  Derivation& moves) const {
    // Past this many reductions, a rule that derives itself has the parser going round in a circle.
    const size_t mostReductions = (stack.size() + 8) * m_lr.grammar.symbols.size();
    for (size_t count = 0; count < mostReductions; ++count) {
        const Action action = actionOn(stack, ahead);
        if (action.kind == Error || (action.kind == Reduce && action.production == acceptProduction)) {
            break;
        }
        moves.push_back(moveOf(m_lr.grammar, action, ahead.front()));
        apply(stack, moves.back());
        if (action.kind == Shift) {
            const Item& item = m_lr.grammar.items[m_lr.automaton.kernel(stack.back()).front()];
            return item.production == acceptProduction ? Status::Accepted : Status::Running;
        }
    }
    return Status::Rejected;
}

Simulator::Outcome Simulator::run(const Tokens& tokens, std::span<const Move> forced) const {
    Outcome outcome{Status::Running, {forced.begin(), forced.end()}};
    StateStack stack{initialState};
    for (const Move& move : forced) {
        apply(stack, move);
    }
    for (size_t next = leavesOf(forced).size(); next < tokens.size() && outcome.status == Status::Running;
         ++next) {
        outcome.status = feed(stack, std::span(tokens).subspan(next), outcome.moves);
    }
    if (outcome.status == Status::Running) {
        outcome.status = derivesSentence(m_lr.grammar, outcome.moves) ? Status::Accepted : Status::Rejected;
    }
    return outcome;
}

bool Simulator::beginsWith(const Tokens& tokens, std::span<const Move> moves) const {
    const Derivation made = run(tokens).moves;
    return made.size() >= moves.size() && std::ranges::equal(moves, std::span(made).first(moves.size()));
}

} // namespace pw
