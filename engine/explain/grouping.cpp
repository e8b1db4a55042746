#include "explain/grouping.h"

#include "base/digraph.h"
#include "pipeline/compilation.h"

#include <algorithm>
#include <map>
#include <variant>

namespace pw {
namespace {

using Cause = ConflictGroup::Cause;
using Junction = std::array<ProductionId, 1>;
/// What conflicts can share: a production that ends, the rule of an operand, or a junction.
using Subject = std::variant<ProductionId, SymbolId, Junction>;

std::vector<ProductionId> reductionsOf(const ExplainedConflict& conflict) {
    std::vector<ProductionId> productions;
    for (const Action action : conflict.actions) {
        if (action.kind == Action::Kind::Reduce) {
            productions.push_back(action.production);
        }
    }
    return productions;
}

/// In the reading that reduces, the production that puts the token after what was reduced.
std::optional<ProductionId> junctionOf(const LoweredGrammar& grammar, const ExplainedConflict& conflict) {
    const auto reading = std::ranges::find(conflict.readings, conflict.actions.back(), &Reading::action);
    if (reading == conflict.readings.end()) {
        return std::nullopt;
    }
    // Entries of the stack above the one that holds what was reduced.
    size_t above = 0;
    bool isShifted = false;
    for (const Move& move : std::span(reading->derivation).subspan(reading->decision + 1)) {
        const size_t popped = move.production ? grammar.productions[*move.production].length : 0;
        if (popped > above && isShifted) {
            return move.production;
        }
        above = popped > above ? 0 : above - popped + 1;
        isShifted = isShifted || !move.production;
    }
    return std::nullopt;
}

Cause causeOf(const LrAnalysis& lr, const ExplainedConflict& conflict) {
    const std::vector<ProductionId> reductions = reductionsOf(conflict);
    if (reductions.size() > 1) {
        return Cause::TwoRules;
    }
    const LoweredGrammar& grammar = lr.grammar;
    const std::span<const Item> right = grammar.rightSide(reductions.front());
    if (conflict.kind != ConflictKind::Ambiguity || right.size() < 2 || grammar.isToken(right.back().next)) {
        return Cause::EndOrGoOn;
    }
    Cause cause = Cause::EndOrGoOn;
    for (const ItemId item : lr.automaton.kernel(conflict.state)) {
        const SymbolId left = grammar.productions[grammar.items[item].production].left;
        if (!restBeginsWith(lr, item, conflict.token)) {
            continue;
        }
        if (grammar.dotOf(item) == right.size() &&
            grammar.items[item].production == junctionOf(grammar, conflict)) {
            return Cause::DanglingTail;
        }
        if (grammar.dotOf(item) == 1 && left == right.back().next) {
            cause = Cause::Operators;
        }
    }
    return cause;
}

template <class Value>
void sortWithoutRepeats(std::vector<Value>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

} // namespace

std::vector<ConflictGroup> groupConflicts(const LrAnalysis& lr,
                                          const std::vector<ExplainedConflict>& conflicts) {
    std::vector<Cause> causes;
    std::vector<Arc> links;
    std::map<std::tuple<ConflictKind, uint32_t, Cause, Subject>, uint32_t> firstWith;
    for (uint32_t index = 0; index < conflicts.size(); ++index) {
        const ExplainedConflict& conflict = conflicts[index];
        const Cause cause = causes.emplace_back(causeOf(lr, conflict));
        const auto linkBy = [&](Subject subject) {
            const uint32_t first =
                firstWith.try_emplace({conflict.kind, conflict.remedy.lookahead, cause, subject}, index)
                    .first->second;
            links.insert(links.end(), {{index, first}, {first, index}});
        };
        for (const ProductionId production : reductionsOf(conflict)) {
            linkBy(cause == Cause::Operators ? Subject(lr.grammar.rightSide(production).back().next)
                                             : production);
        }
        if (const auto junction = junctionOf(lr.grammar, conflict); junction && cause == Cause::EndOrGoOn) {
            linkBy(Junction{*junction});
        }
    }
    const auto plainness = [&](uint32_t index) {
        const std::vector<SpelledReading>& readings = conflicts[index].readings;
        return readings.empty() ? std::tuple(true, true, SIZE_MAX, index)
                                : std::tuple(!readings[0].isReached, !readings[0].example.isInput,
                                             readings[0].example.tokens.size(), index);
    };
    std::vector<ConflictGroup> groups;
    Digraph(conflicts.size(), links).forEachComponent([&](std::span<const uint32_t> members) {
        ConflictGroup group{.cause = causes[members.front()], .conflicts = {members.begin(), members.end()}};
        std::ranges::sort(group.conflicts, {}, plainness);
        group.junction = junctionOf(lr.grammar, conflicts[group.conflicts.front()]);
        for (const uint32_t member : members) {
            group.tokens.push_back(conflicts[member].token);
            std::ranges::copy(reductionsOf(conflicts[member]), std::back_inserter(group.reductions));
        }
        sortWithoutRepeats(group.tokens);
        sortWithoutRepeats(group.reductions);
        groups.push_back(std::move(group));
    });
    std::ranges::stable_sort(groups, std::greater{},
                             [](const auto& group) { return group.conflicts.size(); });
    return groups;
}

} // namespace pw
