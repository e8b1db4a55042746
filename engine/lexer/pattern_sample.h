#pragma once

#include "base/random.h"
#include "grammar/pattern.h"

#include <string>

namespace pw {

/// A text that the pattern is likely to match: look-arounds and exclusions are not heeded. It is short and
/// readable, unless `random` is given to choose.
std::string sampleOf(const Patterns& patterns, PatternId pattern, Random* random = nullptr);

} // namespace pw
