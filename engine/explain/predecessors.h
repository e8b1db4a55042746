#pragma once

#include "lr/automaton.h"

namespace pw {

struct LrAnalysis;

/// The states with a transition into each state. Nearly all transitions of a large grammar shift a keyword
/// and lead nowhere further, so the lists of such dead ends are made only when they are asked for.
class Predecessors {
public:
    explicit Predecessors(const LrAnalysis& lr);

    /// Sorted. Not for several threads at once.
    const std::vector<StateId>& operator[](StateId state) const;

private:
    const LrAnalysis& m_lr;
    mutable IdVector<StateId, std::vector<StateId>> m_sources;
};

/// The symbol on every transition into the state, which is not the initial one.
SymbolId symbolInto(const LrAnalysis& lr, StateId state);

} // namespace pw
