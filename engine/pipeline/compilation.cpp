#include "pipeline/compilation.h"

#include "analysis/grammar_checks.h"
#include "analysis/lowering.h"
#include "base/limits.h"
#include "diagnostics/grammar_problems.h"
#include "explain/merge_losses.h"
#include "lexer/contextual_lexer.h"
#include "lexer/determinize.h"
#include "lexer/lexer_checks.h"
#include "lexer/spelling_lexer.h"
#include "lr/conflict_checks.h"
#include "lr/context_splitting.h"
#include "lr/textbook_order.h"
#include "pipeline/read_only.h"
#include "topdown/top_down.h"

#include <algorithm>
#include <utility>

namespace pw {
namespace {

void chooseStartRule(Compilation& result, const std::string& name) {
    if (name == result.grammar.augmentedStart) {
        return;
    }
    for (const RuleId id : result.grammar.rules.ids()) {
        if (result.grammar.rules[id].name == name) {
            result.grammar.start = id;
            return;
        }
    }
    result.diagnostics.report(problems::unknownStartRule, {}, {name});
}

std::vector<Method> methodsToTry(const Grammar& grammar, const Request& request) {
    std::vector<Method> methods{grammar.method};
    methods.insert(methods.end(), grammar.fallbacks.begin(), grammar.fallbacks.end());
    if (request.algorithm || request.backtracks) {
        const Algorithm algorithm = request.algorithm.value_or(Algorithm::Ll);
        const auto own = std::ranges::find(methods, algorithm, &Method::algorithm);
        methods = {own != methods.end() ? *own : Method{algorithm}};
        methods[0].backtracks |= request.backtracks && algorithm == Algorithm::Ll;
    }
    for (Method& method : methods) {
        method.lookahead = std::clamp(request.lookahead.value_or(method.lookahead), 1U, limits::lookahead);
    }
    return methods;
}

/// What one method makes of the grammar.
struct Attempt {
    Method method;
    Diagnostics diagnostics;
    std::optional<LrAnalysis> lr;
    std::optional<Analysis> topDown;
    std::optional<Dfa> dfa;
    std::optional<LexerSpec> lexerOverSets;

    bool runs() const { return lr || topDown; }
};

Attempt attemptLr(const Grammar& grammar, Analysis analysis, Method method,
                  const Cancellation& cancellation) {
    Attempt attempt{method};
    LrAnalysis lr{std::move(analysis)};
    if (!compileTopDown(grammar, lr.grammar, lr.sets, {Algorithm::Ll, 3}, false,
                        {lr.program, lr.tokenSets, attempt.diagnostics}, cancellation)) {
        return attempt;
    }
    const LrInput input{lr.grammar, lr.sets, cancellation};
    lr.automaton = buildAutomaton(method.algorithm, input);
    // Forking does all that further tokens could.
    const bool forks = method.algorithm == Algorithm::Glr;
    const auto settle = [&, tokenSets = lr.tokenSets] {
        if (grammar.hasTextbookLook) {
            numberAsTextbook(lr.automaton, lr.grammar);
        }
        lr.resolution = resolveConflicts(lr.automaton, lr.grammar, lr.sets, grammar.keepsUnreachableStates);
        lr.tokenSets = tokenSets;
        lr.tokenSetOfState = {};
        return lookFurther(lr.automaton, input, forks ? 1 : method.lookahead,
                           {lr.resolution, lr.tokenSets, lr.tokenSetOfState});
    };
    FurtherLook look = settle();
    if (splitsStates(method.algorithm)) {
        if (auto split = splitByContext(lr.automaton, input, lr.resolution.trie, look.undecided)) {
            lr.automaton = std::move(*split);
            look = settle();
        }
    }
    lr.automaton.reducesByDefault = !grammar.stopsAtEmptyCells();
    attempt.method.lookahead = look.needed;
    reportConflicts(grammar, lr.grammar, lr.automaton, lr.resolution, forks, attempt.diagnostics);
    reportUselessPrecedence(lr.grammar, lr.resolution, attempt.diagnostics);
    if (!forks) {
        reportNeverReduced(lr.grammar, lr.automaton, lr.resolution, attempt.diagnostics);
    }
    attempt.lr = std::move(lr);
    return attempt;
}

Attempt attemptTopDown(const Grammar& grammar, Analysis analysis, Method method,
                       const Cancellation& cancellation) {
    Attempt attempt{method};
    if (compileTopDown(grammar, analysis.grammar, analysis.sets, method, true,
                       {analysis.program, analysis.tokenSets, attempt.diagnostics}, cancellation)) {
        attempt.method.lookahead = analysis.program.lookahead;
        attempt.topDown = std::move(analysis);
    }
    return attempt;
}

void addLexer(const Compilation& compilation, Attempt& attempt, const Cancellation& cancellation) {
    const Grammar& grammar = compilation.grammar;
    if (!attempt.runs() || !grammar.lexer || attempt.dfa) {
        return;
    }
    const Analysis& analysis = attempt.lr ? *attempt.lr : *attempt.topDown;
    if (grammar.isContextual()) {
        attempt.lexerOverSets = lexerOverSets(grammar, analysis.grammar, analysis.sets, analysis.tokenSets);
    }
    const LexerSpec& lexer = attempt.lexerOverSets ? *attempt.lexerOverSets : *grammar.lexer;
    attempt.dfa = buildDfa(lexer, cancellation);
    reportLexerProblems(grammar, lexer, analysis.grammar, *attempt.dfa, compilation.sources,
                        attempt.diagnostics);
}

/// The first that fits; or else the first that can be run.
Attempt bestAttempt(const Compilation& compilation, Analysis analysis, const std::vector<Method>& methods,
                    const Cancellation& cancellation) {
    std::optional<Attempt> best;
    for (const Method& method : methods) {
        Analysis own = &method == &methods.back() ? std::exchange(analysis, Analysis()) : Analysis(analysis);
        Attempt attempt = (method.isTopDown() ? attemptTopDown : attemptLr)(
            compilation.grammar, std::move(own), method, cancellation);
        if (!attempt.diagnostics.hasErrors()) {
            addLexer(compilation, attempt, cancellation);
        }
        if (!attempt.diagnostics.hasErrors()) {
            return attempt;
        }
        if (!best || (attempt.runs() && !best->runs())) {
            best = std::move(attempt);
        }
    }
    addLexer(compilation, *best, cancellation);
    return std::move(*best);
}

void analyse(Compilation& result, const std::vector<Method>& methods, const Cancellation& cancellation) {
    const Grammar& grammar = result.grammar;
    Diagnostics& diagnostics = result.diagnostics;
    Analysis common{.grammar = lower(grammar, *grammar.start),
                    .tokenSets = TokenSets(grammar.isContextual())};
    reportUselessSymbols(grammar, common.grammar, diagnostics);
    if (diagnostics.hasErrors()) {
        return;
    }
    if (!grammar.lexer) {
        checkSpellingLexerSize(grammar, cancellation);
    }
    common.sets = computeSymbolSets(common.grammar);
    if (methods[0].algorithm != Algorithm::Peg) {
        reportSelfDerivation(common.grammar, common.sets, diagnostics);
    }
    Attempt attempt = bestAttempt(result, std::move(common), methods, cancellation);
    result.method = attempt.method;
    diagnostics.insert(diagnostics.end(), attempt.diagnostics.begin(), attempt.diagnostics.end());

    result.dfa = std::move(attempt.dfa);
    result.lexerOverSets = std::move(attempt.lexerOverSets);
    if (result.dfa) {
        result.patternProgram = compilePatterns(result.lexer());
    }
    result.lr = std::move(attempt.lr);
    result.topDown = std::move(attempt.topDown);
}

/// Looking further makes more tokens compete, which can cause ties. A parser that backtracks need not.
std::vector<Method> withShorterLookaheads(std::vector<Method> methods) {
    while (methods.back().backtracks && methods.back().lookahead > 1) {
        methods.push_back({Algorithm::Ll, methods.back().lookahead - 1, true});
    }
    return methods;
}

/// Takes the request's files, and gives the methods to try.
std::vector<Method> read(Request& request, Compilation& result) {
    result.sources.add(std::move(request.grammar));
    if (request.lexer) {
        result.sources.add(std::move(*request.lexer));
        if (request.answers) {
            result.sources.add(std::move(*request.answers));
        }
    }
    result.grammar = readGrammar(request.format, result.sources, result.diagnostics);
    result.grammar.hasTextbookLook = request.hasTextbookLook.value_or(result.grammar.hasTextbookLook);
    std::vector<Method> methods = methodsToTry(result.grammar, request);
    result.method = methods[0];
    if (!request.startRule.empty()) {
        chooseStartRule(result, request.startRule);
    }
    reportUndefinedSymbols(result.grammar, result.diagnostics);
    return methods;
}

} // namespace

bool Compilation::hasConflicts() const {
    return lr ? std::ranges::any_of(lr->resolution.conflicts, &Conflict::isUnresolved)
              : topDown && !topDown->program.conflicts.empty();
}

Request requestWith(const Compilation& compilation, std::string grammarText) {
    const Sources& sources = compilation.sources;
    Request request = compilation.request;
    request.grammar = {sources.fileName(0), std::move(grammarText)};
    if (request.lexer) {
        request.lexer = {sources.fileName(1), std::string(sources.text(sources.fileSpan(1)))};
    }
    if (request.lexer && request.answers) {
        request.answers = {sources.fileName(2), std::string(sources.text(sources.fileSpan(2)))};
    }
    return request;
}

Compilation readOnly(Request request) {
    Compilation result;
    const std::vector<Method> methods = read(request, result);
    result.grammar.method = methods[0];
    result.grammar.fallbacks.assign(methods.begin() + 1, methods.end());
    return result;
}

std::shared_ptr<const Compilation> compile(Request request, const Cancellation& cancellation) {
    auto result = std::make_shared<Compilation>();
    const std::vector<Method> methods = read(request, *result);
    if (!result->diagnostics.hasErrors()) {
        try {
            analyse(*result, request.lookahead ? methods : withShorterLookaheads(methods), cancellation);
        } catch (Refusal& refusal) {
            result->diagnostics.push_back(std::move(refusal.diagnostic));
        }
    }
    result->request = std::move(request);
    if (result->lr && result->request.seeksLostInput) {
        std::ranges::move(findMergeLosses(result, cancellation), std::back_inserter(result->diagnostics));
    }
    result->diagnostics.sortByPosition();
    return result;
}

} // namespace pw
