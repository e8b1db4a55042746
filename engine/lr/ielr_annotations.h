#pragma once

#include "base/work_budget.h"
#include "lr/lookahead_flow.h"
#include "lr/predecessors.h"

// The second phase of Denny and Malloy's IELR(1), Science of Computer Programming 75 (2010), section 3.4.
namespace pw::ielr {

/// A state and a token for which the LALR automaton has several actions.
struct Inadequacy {
    SymbolId token;
    bool hasShift;
    /// Sorted.
    std::vector<ProductionId> reductions;
};

/// A reduction takes part in the conflict if this kernel item has the token in its lookahead.
struct Contribution {
    static constexpr uint32_t always = UINT32_MAX;

    uint32_t reduction;
    uint32_t item;

    auto operator<=>(const Contribution&) const = default;
};

/// How one state's lookaheads bear on an inadequacy that lies in it, or ahead of it.
struct Annotation {
    uint32_t inadequacy;
    /// Sorted. A reduction that always takes part has no other entry.
    std::vector<Contribution> contributions;
};

class Annotations {
public:
    /// A reduction's position in its inadequacy, or one of these.
    enum Winner : uint32_t { Nothing = UINT32_MAX, Shift = UINT32_MAX - 1, Error = UINT32_MAX - 2 };

    Annotations(const Automaton& lalr, const LookaheadFlow& flow, const LoweredGrammar& grammar,
                WorkBudget& work);

    const std::vector<Annotation>& of(StateId core) const { return m_annotations[core]; }
    SymbolId tokenOf(const Annotation& annotation) const {
        return m_inadequacies[annotation.inadequacy].token;
    }
    /// The action that is taken in the end, given a row of lookaheads for each kernel item.
    Winner winner(const Annotation& annotation, const BitMatrix& lookaheads) const;

private:
    void annotateConflict(StateId state, SymbolId token);
    /// Adds what makes the token a lookahead of a row of the state.
    void addSources(StateId id, uint32_t row, uint32_t reduction, Annotation& annotation) const;
    /// Returns false for one that is known, or whose winner no splitting can change.
    bool keep(StateId state, Annotation& annotation);
    bool isSplitStable(const Annotation& annotation) const;

    const Automaton& m_lalr;
    const LookaheadFlow& m_flow;
    const LoweredGrammar& m_grammar;
    WorkBudget& m_work;
    Predecessors m_predecessors;
    std::vector<Inadequacy> m_inadequacies;
    IdVector<StateId, std::vector<Annotation>> m_annotations;
};

} // namespace pw::ielr
