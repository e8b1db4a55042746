#pragma once

#include "teach/classification.h"

namespace pw {

/// The methods that can be put side by side, from the coarsest.
inline constexpr std::array comparableMethods{Algorithm::Lr0,   Algorithm::Slr,  Algorithm::Lalr,
                                              Algorithm::Pager, Algorithm::Ielr, Algorithm::CanonicalLr};

/// The automata of two LR methods for one grammar, with their states matched by their LR(0) items.
class MethodComparison {
public:
    /// The states of each side that have the same items, lookaheads aside.
    struct Core {
        std::array<std::vector<StateId>, 2> states;
        /// Of its conflicts, how many only one side has.
        uint32_t ownConflicts = 0;

        bool merges() const { return states[0].size() != states[1].size(); }
    };

    /// Throws `Refusal` or `Cancelled`.
    MethodComparison(const Classifier& classifier, std::array<Algorithm, 2> methods);

    std::string titleOf(size_t side) const { return std::string(nameOf(m_methods[side]).title); }
    /// In the order of the states of the side that has fewer.
    const std::vector<Core>& cores() const { return m_cores; }
    /// The first few conflicts that only one side has, each with a note that says why; then the shared ones.
    Diagnostics conflictsOf(const Core& core) const;
    /// The kernel and the other complete items of a state, with the lookaheads that its method uses.
    std::vector<std::string> itemsOf(size_t side, StateId state) const;
    /// Where the core's first item is written.
    Span spanOf(const Core& core) const;

    /// Translated: how many states each side has, how many merge, and how many conflicts that creates.
    std::string summary() const;
    /// A row for each core in which the sides differ, or else for all. `cores` gets the index of each.
    TextTable table(bool onlyDifferences, std::vector<uint32_t>* cores = nullptr) const;

private:
    std::vector<Clash> clashesOf(const Core& core, size_t side) const;
    Remark causeOf(const Core& core, size_t side, const Clash& clash) const;

    std::array<Algorithm, 2> m_methods;
    std::array<LrAnalysis, 2> m_sides;
    std::vector<Core> m_cores;
};

} // namespace pw
