#include "lr/construction.h"

#include "base/limits.h"
#include "diagnostics/grammar_problems.h"

namespace pw {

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
    if (algorithm == Algorithm::Ielr) {
        computeLookaheads(automaton, input);
        automaton = splitForIelr(automaton, input);
    } else if (algorithm == Algorithm::CanonicalLr) {
        automaton = splitCanonically(automaton, input);
    }
    computeLookaheads(automaton, input);
    return automaton;
}

} // namespace pw
