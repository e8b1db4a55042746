#pragma once

#include "explain/skeleton_search.h"

namespace pw {

/// A whole input, with the tree that it gets if the parser takes one of a conflict's actions.
struct Reading {
    Action action;
    /// Checked against the productions.
    Derivation derivation;
    /// The position of the action in the derivation.
    uint32_t decision = 0;
    /// The part of the tree that the conflict is about.
    Outline outline;
    /// Whether the parser, left to itself, makes all the moves before the decision.
    bool isReached = false;

    std::span<const Move> lead() const { return std::span(derivation).first(decision); }
};

/// Finds readings within budgets of work.
class ReadingFinder {
public:
    ReadingFinder(const ShortestWays& ways, const Predecessors& predecessors,
                  const Cancellation& cancellation)
        : m_ways(ways), m_predecessors(predecessors), m_cancellation(cancellation) {}

    /// 0 ends the search, and `SIZE_MAX` rules the readings out.
    using Flaws = std::function<size_t(const std::vector<Reading>&)>;

    /// A reading for each of the query's actions, all of one input; or none. It prefers what the parser
    /// follows, and sets `avoidsRemovedShifts` itself.
    std::vector<Reading> find(const SkeletonQuery& query);
    /// The same, but of the first few that it meets, those with the fewest flaws.
    std::vector<Reading> find(SkeletonQuery query, const Flaws& flawsOf);

private:
    std::vector<Reading> readingsOf(const Skeletons& skeletons, const SkeletonQuery& query) const;

    const ShortestWays& m_ways;
    const Predecessors& m_predecessors;
    const Cancellation& m_cancellation;
};

} // namespace pw
