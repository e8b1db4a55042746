#pragma once

#include "grammar/pattern.h"

namespace pw::flex {

/// Thrown when a pattern is too intricate to split by its first byte.
struct TooIntricate {};

/// A pattern for those matches of `pattern`, which is over bytes, that begin with `byte`. Absent if none do.
std::optional<PatternId> startingWith(char32_t byte, PatternId pattern, Patterns& patterns);

} // namespace pw::flex
