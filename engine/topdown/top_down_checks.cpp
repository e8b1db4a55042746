#include "topdown/top_down_checks.h"

#include "analysis/derivability.h"
#include "base/digraph.h"
#include "diagnostics/grammar_problems.h"
#include "topdown/operators.h"
#include "topdown/shortest_paths.h"

#include <map>

namespace pw {
namespace {

constexpr size_t mostReports = 100;
constexpr size_t mostNamed = 8;

/// A rule's use of another before anything is consumed.
struct FirstCall {
    RuleId caller;
    const Element* call;
};

/// The fewest calls that lead from a rule back to itself.
std::vector<FirstCall> shortestCycle(uint32_t rule, const Digraph& callsOf,
                                     const std::vector<FirstCall>& calls) {
    std::map<uint32_t, uint32_t> reachedBy;
    std::vector<uint32_t> queue{rule};
    for (size_t i = 0; !reachedBy.contains(rule); ++i) {
        for (const uint32_t call : callsOf.successors(queue[i])) {
            if (reachedBy.try_emplace(indexOf(calls[call].call->rule), call).second) {
                queue.push_back(indexOf(calls[call].call->rule));
            }
        }
    }
    std::vector<FirstCall> cycle{calls[reachedBy[rule]]};
    while (indexOf(cycle.back().caller) != rule) {
        cycle.push_back(calls[reachedBy[indexOf(cycle.back().caller)]]);
    }
    return {cycle.rbegin(), cycle.rend()};
}

void reportCycle(const Grammar& grammar, const std::vector<FirstCall>& cycle, Diagnostics& diagnostics) {
    const std::string& name = grammar.rules[cycle[0].caller].name;
    std::string chain = name;
    std::vector<Remark> notes;
    for (const FirstCall& link : std::span(cycle).first(std::min(cycle.size(), mostNamed))) {
        chain += " → " + grammar.rules[link.call->rule].name;
        if (&link != cycle.data()) {
            notes.push_back({&problems::beginsWith,
                             link.call->span,
                             {grammar.rules[link.caller].name, grammar.rules[link.call->rule].name}});
        }
    }
    diagnostics
        .report(problems::leftRecursion, cycle[0].call->span,
                {name, chain + (cycle.size() > mostNamed ? " → …" : "")})
        .notes = std::move(notes);
}

std::string namesOf(const Grammar& grammar, std::span<const TokenId> tokens) {
    std::string text;
    for (const TokenId token : tokens) {
        text += (text.empty() ? "" : " ") + grammar.tokens[token].displayName();
    }
    return text;
}

const Rule& ruleOf(const Grammar& grammar, const Program& program, const Decision& decision) {
    return grammar.rules[program.routines[program.instructions[decision.instruction].routine].rule];
}

Severity conflictSeverity(const Grammar& grammar) {
    return grammar.conflictsAreErrors ? Severity::Error : Severity::Warning;
}

Diagnostic describe(const Grammar& grammar, const Program& program, const LlConflict& conflict,
                    const Branch& loser) {
    const Branch& winner = program.branches[conflict.branches[0]];
    const Decision& decision = program.decisions[winner.decision];
    std::string lookaheads;
    for (size_t i = 0; i < conflict.lookaheads.size() && i <= mostNamed; ++i) {
        lookaheads +=
            (i == 0 ? "" : ", ") + (i == mostNamed ? "…" : namesOf(grammar, conflict.lookaheads[i]));
    }
    const uint32_t token = indexOf(conflict.lookaheads[0][0]);
    const bool isFirstFirst =
        loser.span && winner.span && loser.first[0].test(token) == winner.first[0].test(token);
    Diagnostic diagnostic = makeDiagnostic(
        isFirstFirst ? problems::firstFirst : problems::firstFollow,
        isFirstFirst ? *loser.span : winner.span.value_or(program.instructions[decision.instruction].span),
        {ruleOf(grammar, program, decision).name, lookaheads});
    diagnostic.severity = conflictSeverity(grammar);
    if (isFirstFirst) {
        diagnostic.notes.push_back({&problems::takenInstead, *winner.span});
    }
    return diagnostic;
}

} // namespace

bool reportLeftRecursion(const Grammar& grammar, const ElementSets& sets, const std::vector<RuleId>& roots,
                         Diagnostics& diagnostics) {
    std::vector<uint32_t> rootSymbols;
    rootSymbols.reserve(roots.size());
    for (const RuleId root : roots) {
        rootSymbols.push_back(indexOf(sets.lowered.symbolOfRule[root]));
    }
    const std::vector<bool> isUsed = findMentioned(sets.lowered, rootSymbols);
    std::vector<FirstCall> calls;
    std::vector<Arc> callees;
    std::vector<Arc> callNumbers;
    for (const RuleId rule : grammar.rules.ids()) {
        const auto addCall = [&](const Element& element) {
            if (element.kind == Element::Kind::Rule) {
                callees.push_back({indexOf(rule), indexOf(element.rule)});
                callNumbers.push_back({indexOf(rule), static_cast<uint32_t>(calls.size())});
                calls.push_back({rule, &element});
            }
        };
        for (const Alternative& alternative : grammar.rules[rule].alternatives) {
            if (isUsed[indexOf(sets.lowered.symbolOfRule[rule])] &&
                operatorsOf(grammar, rule, alternative).empty()) {
                sets.forEachFirst(alternative.elements, addCall);
            }
        }
    }
    const Digraph graph(grammar.rules.size(), callees);
    const Digraph callsOf(grammar.rules.size(), callNumbers);
    size_t found = 0;
    graph.forEachComponent([&](std::span<const uint32_t> component) {
        if (graph.isCycle(component) && ++found <= mostReports) {
            reportCycle(grammar, shortestCycle(std::ranges::min(component), callsOf, calls), diagnostics);
        }
    });
    return found > 0;
}

void reportEmptyRepetitions(const Grammar& grammar, const Program& program, Diagnostics& diagnostics) {
    for (const Decision& decision : program.decisions) {
        const Branch& body = program.branches[decision.firstBranch];
        if (body.isNullable &&
            (decision.kind == Decision::Kind::Option || decision.kind == Decision::Kind::Repetition)) {
            diagnostics.report(problems::emptyRepeated, *body.span, {ruleOf(grammar, program, decision).name})
                .severity = conflictSeverity(grammar);
        }
    }
}

void reportLlConflicts(const Grammar& grammar, const ElementSets& sets, const Program& program,
                       Diagnostics& diagnostics) {
    if (program.conflicts.empty()) {
        return;
    }
    const ShortestPaths paths(program, sets);
    for (const LlConflict& conflict :
         std::span(program.conflicts).first(std::min(program.conflicts.size(), mostReports))) {
        for (const uint32_t loser :
             std::span(conflict.branches).subspan(1, std::min(conflict.branches.size() - 1, mostNamed))) {
            const Branch& branch = program.branches[loser];
            Diagnostic& diagnostic = diagnostics.emplace_back(describe(grammar, program, conflict, branch));
            const bool isByFollow = diagnostic.problem == &problems::firstFollow;
            if (const auto lead = paths.tokensBefore(program.decisions[branch.decision].instruction,
                                                     isByFollow ? std::optional(conflict.lookaheads[0][0])
                                                                : std::nullopt)) {
                const std::string before = namesOf(grammar, *lead);
                diagnostic.notes.push_back(
                    {&problems::forExample,
                     diagnostic.span,
                     {before + (before.empty() ? "• " : " • ") + namesOf(grammar, conflict.lookaheads[0])}});
            }
        }
    }
}

} // namespace pw
