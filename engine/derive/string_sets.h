#pragma once

#include "base/interner.h"
#include "base/work_budget.h"

#include <optional>

namespace pw {

/// Sets of strings of one length each, as the states of one minimal acyclic automaton. Equal sets have the
/// same number, so two sets of billions of strings are compared at once. Recursion is as deep as a string is
/// long.
class StringSets {
public:
    using Set = uint32_t;
    using String = std::vector<uint32_t>;

    static constexpr Set none = 0;
    static constexpr Set onlyEmpty = 1;

    StringSets(uint64_t work, const Cancellation& cancellation);

    /// Throws `WorkBudget::Exhausted` or `Cancelled`, as do the next four.
    void spend(uint64_t work) { m_work.spend(work); }
    Set ofLetter(uint32_t letter);
    /// The strings of both must have the same length.
    Set united(Set a, Set b);
    /// By halves, so that no edge is copied once for each of the sets.
    Set united(std::span<const Set> sets);
    Set concatenated(Set front, Set back);

    /// The first so many, in the order of their letters.
    std::vector<String> firstOf(Set set, size_t most) const;
    /// The first string of `set` that `other` lacks.
    std::optional<String> firstOutside(Set set, Set other) const;

private:
    /// A letter in the high half, and the set of what may follow it in the low.
    using Edge = uint64_t;

    struct Memo {
        Interner<Set> operands;
        std::vector<Set> results;
    };

    template <class Compute>
    Set remembered(Memo& memo, Set a, Set b, const Compute& edgesOfResult);
    void collect(Set set, size_t most, String& prefix, std::vector<String>& strings) const;
    bool findOutside(Set set, Set other, String& string, Interner<Set>& tried) const;

    WorkBudget m_work;
    /// Each set's edges, sorted.
    Interner<Edge> m_sets;
    Memo m_unions;
    Memo m_concatenations;
};

} // namespace pw
