#pragma once

#include "base/ids.h"

#include <span>

namespace pw {

struct LrAnalysis;

/// The fewest tokens that the grammar allows from a stack of states to the end of a sentence. It takes no
/// account of precedence. Empty if that is none, or unreasonably many.
std::vector<TokenId> shortestCompletion(const LrAnalysis& lr, std::span<const uint32_t> stack);

} // namespace pw
