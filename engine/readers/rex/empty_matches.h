#pragma once

#include "grammar/grammar.h"
#include "readers/common/reporter.h"

namespace pw::rex {

/// Reports each `?`, `*` and `+` whose body can match nothing, and a whitespace rule that can.
void reportEmptyMatches(const Grammar& grammar, Reporter& reporter);

} // namespace pw::rex
