#pragma once

#include "grammar/pattern.h"

namespace pw::lig {

/// In bytes.
inline constexpr size_t longestKeyword = 63;

/// Whether a pattern of a `%lexer` block matches all of `word`, which is no longer than `longestKeyword`.
bool matchesWord(const Patterns& patterns, PatternId pattern, std::string_view word);

} // namespace pw::lig
