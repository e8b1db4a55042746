#include "explain/readings.h"

#include "explain/leaf_expansion.h"
#include "pipeline/compilation.h"

namespace pw {
namespace {

constexpr uint32_t mostCandidates = 12;
constexpr size_t flawWeightOfUnreached = 3;

/// 0 if the parser gets to the decision, and then builds the tree of whichever action it is made to take.
size_t straysOf(const LrAnalysis& lr, const std::vector<Reading>& readings) {
    size_t flaws = readings.front().isReached ? 0 : flawWeightOfUnreached;
    for (const Reading& reading : readings) {
        const auto forced = std::span(reading.derivation).first(reading.decision + 1);
        flaws += Simulator(lr).run(leavesOf(reading.derivation), forced).moves == reading.derivation ? 0 : 1;
    }
    return flaws;
}

} // namespace

std::vector<Reading> ReadingFinder::find(const SkeletonQuery& query) {
    return find(query, [&](const auto& readings) { return straysOf(m_ways.analysis(), readings); });
}

std::vector<Reading> ReadingFinder::find(SkeletonQuery query, const Flaws& flawsOf) {
    const LrAnalysis& lr = m_ways.analysis();
    std::vector<Reading> best;
    size_t leastFlaws = SIZE_MAX;
    uint32_t candidates = 0;
    const auto consider = [&](const Skeletons& skeletons) {
        std::vector<Reading> readings = readingsOf(skeletons, query);
        if (const size_t flaws = readings.empty() ? SIZE_MAX : flawsOf(readings); flaws < leastFlaws) {
            leastFlaws = flaws;
            best = std::move(readings);
        }
        return leastFlaws == 0 || ++candidates >= mostCandidates;
    };
    query.avoidsRemovedShifts = true;
    searchSkeletons(m_ways, m_predecessors, query, consider, m_cancellation);
    if (best.empty() && std::ranges::any_of(lr.resolution.conflicts, losesShift)) {
        query.avoidsRemovedShifts = false;
        searchSkeletons(m_ways, m_predecessors, query, consider, m_cancellation);
    }
    return best;
}

std::vector<Reading> ReadingFinder::readingsOf(const Skeletons& skeletons, const SkeletonQuery& query) const {
    const LrAnalysis& lr = m_ways.analysis();
    const Simulator simulator(lr);
    const auto upToAgreement = [&](size_t side) {
        Derivation moves;
        for (const SymbolId symbol : skeletons.stack) {
            moves.push_back({symbol});
        }
        std::ranges::copy(skeletons.continuations[side].moves, std::back_inserter(moves));
        return moves;
    };
    Derivation first = upToAgreement(0);
    StateStack stack{initialState};
    for (const Move& move : first) {
        simulator.apply(stack, move);
    }
    const Derivation completion = m_ways.completion(stack);
    std::ranges::copy(completion, std::back_inserter(first));
    const std::optional<std::vector<Derivation>> expansions = expandLeaves(m_ways, first);
    if (!expansions) {
        return {};
    }
    std::vector<uint32_t> leafStarts{0};
    for (const Derivation& expansion : *expansions) {
        leafStarts.push_back(leafStarts.back() + static_cast<uint32_t>(leavesOf(expansion).size()));
    }

    std::vector<Reading> readings;
    for (const Action action : query.actions) {
        Derivation skeleton = upToAgreement(readings.size());
        const size_t essential = skeletons.stack.size() + skeletons.continuations[readings.size()].essential;
        Reading reading{.action = action,
                        .outline = outlineOf(lr.grammar, std::span(skeleton).first(essential), leafStarts)};
        std::ranges::copy(completion, std::back_inserter(skeleton));
        for (size_t position = 0, leaf = 0; position < skeleton.size(); ++position) {
            if (position == skeletons.stack.size()) {
                reading.decision = static_cast<uint32_t>(reading.derivation.size());
            }
            if (skeleton[position].production) {
                reading.derivation.push_back(skeleton[position]);
            } else {
                std::ranges::copy((*expansions)[leaf++], std::back_inserter(reading.derivation));
            }
        }
        const Tokens tokens = leavesOf(reading.derivation);
        const bool isOfOneInput = readings.empty() || (leavesOf(readings[0].derivation) == tokens &&
                                                       readings[0].derivation != reading.derivation);
        if (!derivesSentence(lr.grammar, reading.derivation) || !isOfOneInput) {
            return {};
        }
        reading.isReached = simulator.beginsWith(tokens, reading.lead());
        readings.push_back(std::move(reading));
    }
    return readings;
}

} // namespace pw
