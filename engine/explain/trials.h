#pragma once

#include "explain/explanation.h"
#include "pipeline/compilation.h"

#include <map>
#include <set>

namespace pw {

/// The grammar, compiled again with other declarations or another method.
class Trial {
public:
    /// `after->lr` must be present.
    Trial(const LrAnalysis& before, std::shared_ptr<const Compilation> after);

    const Compilation& compilation() const { return *m_after; }
    bool removes(const ExplainedConflict& conflict) const;
    bool addsConflicts() const;
    uint32_t conflictCount() const;

private:
    /// A state's kernel and a token's name: neither changes with a declaration.
    using Key = std::pair<std::vector<ItemId>, std::string>;

    static Key keyOf(const LrAnalysis& lr, StateId state, SymbolId token);
    static std::set<Key> keysOf(const LrAnalysis& lr);

    const LrAnalysis& m_before;
    std::shared_ptr<const Compilation> m_after;
    std::set<Key> m_conflicts;
};

/// Makes trials, within a budget for all of them together.
class Trials {
public:
    Trials(const Compilation& compilation, const Cancellation& cancellation);

    /// With a method, that replaces any that the request names; edits then have to declare it. Absent if
    /// the result has no parser, or the budget is spent.
    std::optional<Trial> withEdits(const Replacements& edits, std::optional<Method> method = {});
    const std::optional<Trial>& withMethod(Method method);

private:
    Request requestFor(const Replacements& edits) const;
    std::optional<Trial> run(Request request);

    const Compilation& m_compilation;
    const Cancellation& m_cancellation;
    uint64_t m_work = 0;
    std::map<std::pair<Algorithm, uint32_t>, std::optional<Trial>> m_byMethod;
};

std::string_view grammarTextOf(const Compilation& compilation);

} // namespace pw
