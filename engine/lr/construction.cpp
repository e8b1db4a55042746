#include "lr/construction.h"

#include "base/limits.h"
#include "diagnostics/grammar_problems.h"

namespace pw {

namespace {

/// Every item gets FOLLOW of its rule, or else every token.
void giveLookaheadsByRule(Automaton& automaton, const LrInput& input, bool usesFollow) {
    const LoweredGrammar& grammar = input.grammar;
    BitMatrix every(1, grammar.tokenCount);
    for (uint32_t token = 0; token < grammar.tokenCount; ++token) {
        every.set(0, token);
    }
    const auto give = [&](uint32_t row, SymbolId rule) {
        const bool isAccept = rule == grammar.productions[acceptProduction].left;
        automaton.lookaheads.assign(row,
                                    usesFollow || isAccept ? input.sets.follow[indexOf(rule)] : every[0]);
    };
    for (const StateId id : automaton.states.ids()) {
        uint32_t row = automaton.states[id].firstRow;
        for (const ItemId item : automaton.kernel(id)) {
            give(row++, grammar.productions[grammar.items[item].production].left);
        }
        for (const Transition& transition : automaton.gotos(id)) {
            give(row++, transition.symbol);
        }
    }
}

} // namespace

void LrInput::checkProgress(size_t stateCount, size_t transitionCount) const {
    cancellation.throwIfRequested();
    if (stateCount > limits::lrStates || transitionCount > limits::lrTransitions) {
        throw Refusal{
            makeDiagnostic(problems::automatonTooLarge, grammar.productions[acceptProduction].span,
                           {std::to_string(limits::lrStates), std::to_string(limits::lrTransitions)})};
    }
}

Automaton buildAutomaton(Algorithm algorithm, const LrInput& input) {
    Automaton automaton = buildLr0(input);
    if (algorithm == Algorithm::Lr0 || algorithm == Algorithm::Slr) {
        giveLookaheadsByRule(automaton, input, algorithm == Algorithm::Slr);
        return automaton;
    }
    if (algorithm == Algorithm::Pager) {
        automaton = splitForPager(automaton, input);
    } else if (algorithm == Algorithm::Ielr) {
        computeLookaheads(automaton, input);
        automaton = splitForIelr(automaton, input);
    } else if (algorithm == Algorithm::CanonicalLr) {
        automaton = splitCanonically(automaton, input);
    }
    computeLookaheads(automaton, input);
    return automaton;
}

} // namespace pw
