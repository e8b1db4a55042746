#pragma once

#include "grammar/grammar.h"
#include "readers/common/reporter.h"

namespace pw::pwg {

/// Reports features that can each be written, but that have no meaning together.
void checkCombinations(const Grammar& grammar, Reporter& reporter);

} // namespace pw::pwg
