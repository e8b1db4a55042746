#pragma once

#include "explain/explanation.h"

namespace pw {

/// A group, and what it belongs to.
struct GroupInContext {
    const Compilation& compilation;
    const std::vector<ExplainedConflict>& conflicts;
    const ConflictGroup& group;
};

/// Changes that may remove the group's conflicts, the likeliest first. Each has a title, and edits or a
/// method.
std::vector<ConflictFix> proposeFixes(const GroupInContext& subject);

} // namespace pw
