#include "lr/conflict_checks.h"

#include "diagnostics/grammar_problems.h"

#include <algorithm>
#include <map>

namespace pw {
namespace {

constexpr size_t mostReports = 100;
constexpr size_t mostNotes = 3;
constexpr size_t mostTokensNamed = 8;

/// The conflicts of one state in which the same production loses to the same action.
struct Loss {
    StateId state;
    ProductionId loser;
    Action winner;
    std::vector<SymbolId> tokens;
};

std::vector<Loss> lossesIn(std::span<const Conflict> conflicts) {
    std::vector<Loss> losses;
    for (const Conflict& conflict : conflicts) {
        for (size_t i = conflict.shiftRemains ? 0 : 1; !conflict.deeper && i < conflict.reductionsLeft.size();
             ++i) {
            const ProductionId loser = conflict.reductionsLeft[i];
            const Action winner =
                i == 0 ? conflict.chosen : Action{Action::Kind::Reduce, conflict.reductionsLeft[0]};
            auto loss = std::ranges::find_if(
                losses, [&](const Loss& known) { return known.loser == loser && known.winner == winner; });
            if (loss == losses.end()) {
                loss = losses.insert(loss, {conflict.state, loser, winner});
            }
            loss->tokens.push_back(conflict.token);
        }
    }
    return losses;
}

Diagnostic describe(const Loss& loss, const LoweredGrammar& grammar, const Automaton& automaton, bool forks) {
    std::string tokens;
    for (size_t i = 0; i < loss.tokens.size() && i <= mostTokensNamed; ++i) {
        tokens += (i == 0 ? "" : ", ") + (i == mostTokensNamed ? "…" : grammar.symbols[loss.tokens[i]].name);
    }
    const bool toShift = loss.winner.kind == Action::Kind::Shift;
    Diagnostic diagnostic =
        makeDiagnostic(forks     ? problems::forkingConflict
                       : toShift ? problems::shiftReduce
                                 : problems::reduceReduce,
                       grammar.productions[loss.loser].span,
                       {std::to_string(indexOf(loss.state)), tokens, grammar.productionText(loss.loser)});
    if (forks) {
        return diagnostic;
    }
    if (!toShift) {
        diagnostic.notes.push_back({&problems::reducedInstead,
                                    grammar.productions[loss.winner.production].span,
                                    {grammar.productionText(loss.winner.production)}});
        return diagnostic;
    }
    for (const ItemWithLookahead& entry : automaton.closure(loss.state, grammar)) {
        if (diagnostic.notes.size() < mostNotes &&
            std::ranges::binary_search(loss.tokens, grammar.items[entry.item].next)) {
            diagnostic.notes.push_back(
                {&problems::shiftedBy, grammar.itemSpans[entry.item], {grammar.itemText(entry.item)}});
        }
    }
    return diagnostic;
}

/// Returns whether both counts are as declared.
bool checkCounts(const ExpectedConflicts& expected, size_t shiftReduce, size_t reduceReduce,
                 Diagnostics& diagnostics) {
    const Span either = (expected.shiftReduce ? expected.shiftReduce : expected.reduceReduce)->span;
    const auto check = [&](const Problem& problem, const std::optional<Expectation>& given, size_t found) {
        const Expectation expectation = given.value_or(Expectation{0, either});
        if (found != expectation.count) {
            diagnostics.report(problem, expectation.span,
                               {std::to_string(found), std::to_string(expectation.count)});
        }
        return found == expectation.count;
    };
    const bool shiftReduceMet = check(problems::unexpectedShiftReduce, expected.shiftReduce, shiftReduce);
    return check(problems::unexpectedReduceReduce, expected.reduceReduce, reduceReduce) && shiftReduceMet;
}

void checkCountsOfProductions(const LoweredGrammar& grammar, const Resolution& resolution,
                              Diagnostics& diagnostics) {
    struct Counts {
        size_t shiftReduce = 0;
        size_t reduceReduce = 0;
    };
    // By position, as the productions of one alternative share its declaration.
    std::map<uint32_t, Counts> counts;
    for (const Conflict& conflict : resolution.conflicts) {
        for (const ProductionId id : conflict.reductionsLeft) {
            Counts& own = counts[grammar.productions[id].span.begin];
            own.shiftReduce += conflict.shiftRemains ? 1 : 0;
            own.reduceReduce += conflict.reductionsLeft.size() - 1;
        }
    }
    std::optional<Span> checked;
    for (const Production& production : grammar.productions) {
        if (production.expected.isDeclared() && checked != production.span) {
            checked = production.span;
            const Counts& own = counts[production.span.begin];
            checkCounts(production.expected, own.shiftReduce, own.reduceReduce, diagnostics);
        }
    }
}

} // namespace

void reportConflicts(const Grammar& grammar, const LoweredGrammar& lowered, const Automaton& automaton,
                     const Resolution& resolution, bool forks, Diagnostics& diagnostics) {
    // Such a grammar allows its conflicts by asking for GLR.
    if (forks && grammar.conflictsAreErrors && !grammar.expected.isDeclared()) {
        return;
    }
    checkCountsOfProductions(lowered, resolution, diagnostics);
    if (grammar.expected.isDeclared() && checkCounts(grammar.expected, resolution.shiftReduceCount,
                                                     resolution.reduceReduceCount, diagnostics)) {
        return;
    }
    size_t reported = 0;
    size_t statesLeftOut = 0;
    for (const StateId state : IdRange<StateId>{0, resolution.stateCount}) {
        const std::span<const Conflict> conflicts = resolution.conflictsIn(state);
        if (reported >= mostReports) {
            statesLeftOut += std::ranges::any_of(conflicts, &Conflict::isUnresolved) ? 1 : 0;
            continue;
        }
        for (const Loss& loss : lossesIn(conflicts)) {
            diagnostics.push_back(describe(loss, lowered, automaton, forks));
            diagnostics.back().severity = grammar.conflictsAreErrors ? Severity::Error : Severity::Warning;
            ++reported;
        }
    }
    if (statesLeftOut > 0) {
        diagnostics.report(problems::moreConflicts, lowered.productions[acceptProduction].span,
                           {std::to_string(statesLeftOut)});
    }
}

void reportUselessPrecedence(const LoweredGrammar& grammar, const Resolution& resolution,
                             Diagnostics& diagnostics) {
    IdVector<SymbolId, bool> decides(grammar.tokenCount);
    for (const Conflict& conflict : resolution.conflicts) {
        for (const Verdict& verdict : conflict.verdicts) {
            decides[conflict.token] = true;
            decides[*grammar.productions[verdict.production].precedenceToken] = true;
        }
    }
    for (const SymbolId token : decides.ids()) {
        const Symbol& symbol = grammar.symbols[token];
        if (symbol.precedence && !decides[token]) {
            diagnostics.report(problems::uselessPrecedence, symbol.precedence->span, {symbol.name});
        }
    }
}

void reportNeverReduced(const LoweredGrammar& grammar, const Automaton& automaton,
                        const Resolution& resolution, Diagnostics& diagnostics) {
    IdVector<ProductionId, bool> isReduced(grammar.productions.size());
    for (const StateId state : IdRange<StateId>{0, resolution.stateCount}) {
        const std::span<const Conflict> conflicts = resolution.conflictsIn(state);
        for (const Reduction& reduction : automaton.reductions(state)) {
            const Bits lookahead = automaton.lookaheads[reduction.row];
            const auto lost = std::ranges::count_if(conflicts, [&](const Conflict& conflict) {
                return lookahead.test(indexOf(conflict.token)) && !conflict.deeper &&
                       conflict.chosen != Action{Action::Kind::Reduce, reduction.production};
            });
            if (lost == 0 || lost < lookahead.count()) {
                isReduced[reduction.production] = true;
            }
        }
    }
    for (const ProductionId id : grammar.productions.ids()) {
        const Production& production = grammar.productions[id];
        if (!isReduced[id] && production.isUseful && production.orderedBranches.empty() &&
            id != acceptProduction) {
            diagnostics.report(problems::neverReduced, grammar.productions[id].span,
                               {grammar.productionText(id)});
        }
    }
}

} // namespace pw
