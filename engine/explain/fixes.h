#pragma once

#include "explain/fix_candidates.h"

namespace pw {

class Trials;

/// The proposed fixes that turn out to remove the group's conflicts and to add none, with what they change.
std::vector<ConflictFix> findFixes(const GroupInContext& subject, Trials& trials, Speller& speller,
                                   const Cancellation& cancellation);

} // namespace pw
