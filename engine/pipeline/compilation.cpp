#include "pipeline/compilation.h"

#include "analysis/grammar_checks.h"
#include "analysis/lowering.h"
#include "diagnostics/grammar_problems.h"
#include "lexer/determinize.h"
#include "lexer/lexer_checks.h"
#include "lr/conflict_checks.h"
#include "lr/construction.h"

namespace pw {
namespace {

void chooseStartRule(Compilation& result, const std::string& name) {
    for (const RuleId id : result.grammar.rules.ids()) {
        if (result.grammar.rules[id].name == name) {
            result.grammar.start = id;
            return;
        }
    }
    result.diagnostics.report(problems::unknownStartRule, {}, {name});
}

void analyse(Compilation& result, const Cancellation& cancellation) {
    const Grammar& grammar = result.grammar;
    Diagnostics& diagnostics = result.diagnostics;
    LrAnalysis lr{.grammar = lower(grammar, *grammar.start)};
    reportUselessSymbols(grammar, lr.grammar, diagnostics);
    if (diagnostics.hasErrors()) {
        return;
    }
    lr.sets = computeSymbolSets(lr.grammar);
    reportSelfDerivation(lr.grammar, lr.sets, diagnostics);

    std::optional<Dfa> dfa;
    if (grammar.lexer) {
        dfa = buildDfa(*grammar.lexer, cancellation);
        reportLexerProblems(grammar, lr.grammar, *dfa, result.sources, diagnostics);
    }
    lr.automaton = buildAutomaton(result.method.algorithm, {lr.grammar, lr.sets, cancellation});
    lr.resolution = resolveConflicts(lr.automaton, lr.grammar, grammar.keepsUnreachableStates);
    reportConflicts(grammar, lr.grammar, lr.automaton, lr.resolution, diagnostics);
    reportUselessPrecedence(lr.grammar, lr.resolution, diagnostics);
    reportNeverReduced(lr.grammar, lr.automaton, lr.resolution, diagnostics);
    result.lr = std::move(lr);
    result.dfa = std::move(dfa);
}

} // namespace

std::shared_ptr<const Compilation> compile(Request request, const Cancellation& cancellation) {
    auto result = std::make_shared<Compilation>();
    result->sources.add(std::move(request.grammar));
    if (request.lexer) {
        result->sources.add(std::move(*request.lexer));
    }
    result->grammar = readGrammar(request.format, result->sources, result->diagnostics);
    result->method = {request.algorithm.value_or(result->grammar.method.algorithm)};
    if (!request.startRule.empty()) {
        chooseStartRule(*result, request.startRule);
    }
    reportUndefinedSymbols(result->grammar, result->diagnostics);
    if (!result->diagnostics.hasErrors()) {
        try {
            analyse(*result, cancellation);
        } catch (Refusal& refusal) {
            result->diagnostics.push_back(std::move(refusal.diagnostic));
        }
    }
    result->diagnostics.sortByPosition();
    return result;
}

} // namespace pw
