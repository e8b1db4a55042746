#include "explain/explanation.h"

#include "explain/fixes.h"
#include "explain/grouping.h"
#include "explain/leaf_expansion.h"
#include "explain/trials.h"
#include "lr/context_splitting.h"

#include <algorithm>

namespace pw {
namespace {

using enum Action::Kind;

constexpr uint64_t readingBudget = 200'000;
/// Every conflict gets the first. What is still undecided shares the second, but gets at most the third.
constexpr uint64_t firstAmbiguityBudget = 4'000;
constexpr uint64_t sharedAmbiguityBudget = 1'500'000;
constexpr uint64_t mostAmbiguityBudget = 150'000;
constexpr size_t mostPairs = 6;
constexpr uint32_t mostLookahead = 4;

class Explainer {
public:
    Explainer(const std::shared_ptr<const Compilation>& compilation, const Cancellation& cancellation)
        : m_compilation(*compilation), m_lr(*compilation->lr), m_cancellation(cancellation),
          m_speller(compilation, cancellation), m_ways(m_lr, m_speller.spellableTokens()),
          m_predecessors(m_lr.automaton, m_lr.grammar), m_finder(m_ways, m_predecessors, cancellation),
          m_trials(*compilation, cancellation) {}

    Explanation run() {
        for (const Conflict& conflict : m_lr.resolution.conflicts) {
            if (conflict.isUnresolved()) {
                m_result.conflicts.push_back(describe(conflict));
            }
        }
        tryIelr();
        seekAmbiguities(firstAmbiguityBudget);
        // Each further token costs many times more, and most on what is ambiguous.
        tryLookahead(2);
        if (const size_t count = undecided().size(); count > 0) {
            seekAmbiguities(std::min<uint64_t>(sharedAmbiguityBudget / count, mostAmbiguityBudget));
        }
        for (uint32_t lookahead = 3; lookahead <= mostLookahead; ++lookahead) {
            tryLookahead(lookahead);
        }
        for (ExplainedConflict& conflict : m_result.conflicts) {
            addOtherReadings(conflict);
            addArrival(conflict);
        }
        m_result.groups = groupConflicts(m_lr, m_result.conflicts);
        for (ConflictGroup& group : m_result.groups) {
            group.fixes =
                findFixes({m_compilation, m_result.conflicts, group}, m_trials, m_speller, m_cancellation);
        }
        return std::move(m_result);
    }

private:
    ExplainedConflict describe(const Conflict& conflict) const {
        ExplainedConflict result{.state = conflict.state,
                                 .token = conflict.token,
                                 .actions = actionsOf(conflict),
                                 .way = m_ways.wayTo(conflict.state)};
        for (const ItemWithLookahead& entry : m_lr.automaton.closure(conflict.state, m_lr.grammar)) {
            const Item& item = m_lr.grammar.items[entry.item];
            if (item.next == noSymbol ? std::ranges::count(conflict.reductionsLeft, item.production) > 0
                                      : item.next == conflict.token && conflict.shiftRemains) {
                result.items.push_back(entry.item);
            }
        }
        return result;
    }

    std::vector<ExplainedConflict*> undecided() {
        std::vector<ExplainedConflict*> all;
        for (ExplainedConflict& conflict : m_result.conflicts) {
            if (conflict.kind == ConflictKind::Undecided) {
                all.push_back(&conflict);
            }
        }
        return all;
    }

    void tryIelr() {
        const Algorithm algorithm = m_compilation.method.algorithm;
        if (algorithm == Algorithm::Ielr || algorithm == Algorithm::CanonicalLr) {
            return;
        }
        const Method ielr{Algorithm::Ielr, m_compilation.method.lookahead};
        const std::optional<Trial>& trial = m_trials.withMethod(ielr);
        for (ExplainedConflict* conflict : undecided()) {
            if (trial && trial->removes(*conflict)) {
                conflict->kind = ConflictKind::Merging;
                conflict->remedy = ielr;
            }
        }
    }

    /// Looks further at the undecided conflicts alone.
    void tryLookahead(uint32_t lookahead) {
        const std::vector<ExplainedConflict*> open = undecided();
        if (open.empty() || lookahead <= m_compilation.method.lookahead) {
            return;
        }
        Resolution resolution;
        for (const ExplainedConflict* conflict : open) {
            resolution.conflicts.push_back(*m_lr.resolution.conflictOn(conflict->state, conflict->token));
        }
        TokenSets tokenSets = m_lr.tokenSets;
        IdVector<StateId, uint32_t> tokenSetOfState;
        const LrInput input{m_lr.grammar, m_lr.sets, m_cancellation};
        const FurtherLook look =
            lookFurther(m_lr.automaton, input, lookahead, {resolution, tokenSets, tokenSetOfState});
        const std::vector<const Conflict*> merged =
            decidedByContext(m_lr.automaton, input, resolution.trie, look.undecided);
        const Algorithm own = m_compilation.method.algorithm;
        for (size_t index = 0; index < open.size(); ++index) {
            const bool needsSplit = std::ranges::count(merged, &resolution.conflicts[index]) > 0;
            if (needsSplit || !resolution.conflicts[index].isUnresolved()) {
                open[index]->kind = ConflictKind::Lookahead;
                open[index]->remedy = {needsSplit && !splitsStates(own) ? Algorithm::Ielr : own, lookahead};
            }
        }
    }

    bool addReadings(ExplainedConflict& conflict, std::vector<Action> actions, uint64_t budget) {
        std::vector<Reading> readings = m_finder.find({.stack = {.bottoms = {conflict.state}},
                                                       .state = conflict.state,
                                                       .token = conflict.token,
                                                       .actions = std::move(actions),
                                                       .budget = budget});
        for (Reading& reading : readings) {
            SpelledInput example = m_speller.spell(leavesOf(reading.derivation));
            conflict.readings.push_back({std::move(reading), std::move(example)});
        }
        return !readings.empty();
    }

    void seekAmbiguities(uint64_t budget) {
        for (ExplainedConflict* conflict : undecided()) {
            std::vector<std::vector<Action>> pairs;
            for (size_t second = 1; second < conflict->actions.size(); ++second) {
                for (size_t first = 0; first < second && pairs.size() < mostPairs; ++first) {
                    pairs.push_back({conflict->actions[first], conflict->actions[second]});
                }
            }
            if (std::ranges::any_of(pairs, [&](const std::vector<Action>& pair) {
                    return addReadings(*conflict, pair, budget / pairs.size());
                })) {
                conflict->kind = ConflictKind::Ambiguity;
            }
        }
    }

    void addOtherReadings(ExplainedConflict& conflict) {
        for (const Action action : conflict.actions) {
            if (std::ranges::count(conflict.readings, action, &Reading::action) == 0) {
                addReadings(conflict, {action}, readingBudget);
            }
        }
    }

    void addArrival(ExplainedConflict& conflict) {
        Derivation skeleton;
        for (const SymbolId symbol : conflict.way) {
            skeleton.push_back({symbol});
        }
        const auto arriveBy = [&](std::span<const Move> lead) {
            Tokens tokens = leavesOf(lead);
            tokens.push_back(conflict.token);
            conflict.arrival = m_speller.spell(tokens);
            conflict.isReached = Simulator(m_lr).beginsWith(tokens, lead);
        };
        if (const auto expansions = expandLeaves(m_ways, skeleton, conflict.token)) {
            Derivation lead;
            for (const Derivation& expansion : *expansions) {
                lead.insert(lead.end(), expansion.begin(), expansion.end());
            }
            arriveBy(lead);
        }
        for (const SpelledReading& reading : conflict.readings) {
            if (!conflict.isReached && reading.isReached) {
                arriveBy(reading.lead());
            }
        }
    }

    const Compilation& m_compilation;
    const LrAnalysis& m_lr;
    const Cancellation& m_cancellation;
    Speller m_speller;
    const ShortestWays m_ways;
    const Predecessors m_predecessors;
    ReadingFinder m_finder;
    Trials m_trials;
    Explanation m_result;
};

} // namespace

Explanation explainConflicts(const std::shared_ptr<const Compilation>& compilation,
                             const Cancellation& cancellation) {
    if (!compilation->lr ||
        std::ranges::none_of(compilation->lr->resolution.conflicts, &Conflict::isUnresolved)) {
        return {};
    }
    return Explainer(compilation, cancellation).run();
}

} // namespace pw
