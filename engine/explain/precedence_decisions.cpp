#include "explain/precedence_decisions.h"

#include "diagnostics/explain_problems.h"
#include "explain/derivation.h"
#include "pipeline/compilation.h"

#include <map>
#include <set>

namespace pw {
namespace {

const Problem& wordingOf(Action::Kind winner, bool byAssociativity) {
    if (winner == Action::Kind::Error) {
        return problems::decidedError;
    }
    if (winner == Action::Kind::Shift) {
        return byAssociativity ? problems::decidedRight : problems::decidedTokenTighter;
    }
    return byAssociativity ? problems::decidedLeft : problems::decidedRuleTighter;
}

} // namespace

std::vector<PrecedenceLevel> precedenceDecisions(const LrAnalysis& lr) {
    struct Level {
        Tokens tokens;
        std::map<std::tuple<ProductionId, Action::Kind, bool>, std::set<SymbolId>> decisions;
    };
    const LoweredGrammar& grammar = lr.grammar;
    std::map<uint32_t, Level> levels;
    for (const SymbolId token : IdRange<SymbolId>{0, grammar.tokenCount}) {
        if (const std::optional<Precedence>& precedence = grammar.symbols[token].precedence) {
            levels[precedence->level].tokens.push_back(token);
        }
    }
    for (const Conflict& conflict : lr.resolution.conflicts) {
        for (const auto& [production, winner, byAssociativity] : conflict.verdicts) {
            for (const auto& side :
                 {grammar.precedenceOf(production), grammar.symbols[conflict.token].precedence}) {
                if (side) {
                    levels[side->level].decisions[{production, winner, byAssociativity}].insert(
                        conflict.token);
                }
            }
        }
    }
    constexpr std::array headings{&problems::levelLeft, &problems::levelRight, &problems::levelForbidden,
                                  &problems::levelUnspecified};
    std::vector<PrecedenceLevel> result;
    for (const auto& [number, level] : levels) {
        const Precedence& precedence = *grammar.symbols[level.tokens.front()].precedence;
        result.push_back({{headings[static_cast<size_t>(precedence.associativity)],
                           precedence.span,
                           {std::to_string(number), namesOf(grammar, level.tokens)}}});
        for (const auto& [key, tokens] : level.decisions) {
            const auto& [production, winner, byAssociativity] = key;
            result.back().decisions.push_back({&wordingOf(winner, byAssociativity),
                                               grammar.productions[production].span,
                                               {grammar.productionText(production),
                                                namesOf(grammar, Tokens(tokens.begin(), tokens.end()))}});
        }
    }
    return result;
}

} // namespace pw
