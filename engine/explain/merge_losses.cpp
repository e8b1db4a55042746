// Building IELR's automaton to compare with would double the time of every check. Instead, an input is made
// for each suspect stack, and run both on the parser and on one with canonical lookaheads.
#include "explain/merge_losses.h"

#include "diagnostics/explain_problems.h"
#include "explain/merge_suspects.h"
#include "explain/parser_comparison.h"
#include "explain/readings.h"
#include "explain/speller.h"
#include "pipeline/compilation.h"

#include <algorithm>

namespace pw {
namespace {

constexpr size_t mostWarnings = 5;
constexpr uint64_t searchBudget = 2'000;
constexpr uint64_t comparisonBudget = 5'000;

bool mayLose(const Compilation& compilation) {
    const Algorithm algorithm = compilation.method.algorithm;
    return algorithm != Algorithm::Ielr && algorithm != Algorithm::CanonicalLr &&
           std::ranges::any_of(compilation.lr->resolution.conflicts, losesShift);
}

/// What the parser does wrong on an input that it loses: the first reduction or error that is not IELR's.
std::optional<std::pair<SymbolId, ProductionId>> blame(const LrAnalysis& lr, const Tokens& tokens) {
    const Simulator simulator(lr);
    const Derivation right = Simulator(lr, Simulator::Lookaheads::Exact).run(tokens).moves;
    StateStack stack{initialState};
    size_t position = 0;
    for (const Move& move : right) {
        const Action action = simulator.actionIn(stack.back(), tokens[position]);
        if (action.kind == Action::Kind::Error || moveOf(lr.grammar, action, tokens[position]) != move) {
            break;
        }
        simulator.apply(stack, move);
        position += move.production ? 0 : 1;
    }
    const Conflict* conflict = lr.resolution.conflictOn(stack.back(), tokens[position]);
    if (conflict == nullptr || conflict->verdicts.empty()) {
        return std::nullopt;
    }
    return std::pair(conflict->token, conflict->verdicts.back().production);
}

} // namespace

Diagnostics findMergeLosses(const std::shared_ptr<const Compilation>& compilation,
                            const Cancellation& cancellation) {
    if (!mayLose(*compilation)) {
        return {};
    }
    const LrAnalysis& lr = *compilation->lr;
    const Predecessors predecessors(lr.automaton, lr.grammar);
    const std::vector<Suspect> suspects = findSuspects(lr, predecessors, cancellation);
    if (suspects.empty()) {
        return {};
    }
    Speller speller(compilation, cancellation);
    const ShortestWays ways(lr, speller.spellableTokens());
    ReadingFinder finder(ways, predecessors, cancellation);
    const ParserComparison comparison(Simulator(lr, Simulator::Lookaheads::Exact), Simulator(lr));

    Diagnostics warnings;
    std::vector<ProductionId> blamed;
    const auto isBlamed = [&](ProductionId production) { return std::ranges::count(blamed, production) > 0; };
    const auto warnIfLost = [&](const Tokens& tokens) {
        const auto cause =
            comparison.differenceOn(tokens) == Difference::NowRejected ? blame(lr, tokens) : std::nullopt;
        if (!cause || isBlamed(cause->second)) {
            return false;
        }
        const auto [token, production] = *cause;
        blamed.push_back(production);
        warnings
            .report(problems::mergeLosesInput, lr.grammar.productions[production].span,
                    {titleOf(compilation->method), speller.spell(tokens).marked(),
                     lr.grammar.productionText(production), lr.grammar.symbols[token].name})
            .notes.push_back({&problems::precedenceGivenHere,
                              lr.grammar.symbols[token].precedence->span,
                              {lr.grammar.symbols[token].name}});
        return true;
    };
    for (const Suspect& suspect : suspects) {
        if (warnings.size() < mostWarnings && !isBlamed(suspect.production)) {
            finder.find({.stack = suspect.stack,
                         .state = suspect.state,
                         .token = suspect.token,
                         .actions = {{Action::Kind::Shift}},
                         .budget = searchBudget},
                        [&](const std::vector<Reading>& readings) {
                            return warnIfLost(leavesOf(readings.front().derivation)) ? 0 : SIZE_MAX;
                        });
        }
    }
    if (warnings.empty() && compilation->method.lookahead == 1) {
        comparison.search(
            comparisonBudget, [&](const Tokens& tokens, Difference) { return warnIfLost(tokens); },
            cancellation);
    }
    return warnings;
}

} // namespace pw
