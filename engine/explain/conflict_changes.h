#pragma once

#include "diagnostics/diagnostic.h"

namespace pw {

struct LrAnalysis;

/// A conflict is known by its token and the text of its actions, so an edit that only renumbers changes none.
struct ConflictChanges {
    /// Their spans are in the newer grammar.
    std::vector<Remark> added;
    std::vector<Remark> removed;
};

ConflictChanges compareConflicts(const LrAnalysis& before, const LrAnalysis& after);

} // namespace pw
