#pragma once

#include "explain/shortest_ways.h"

namespace pw {

/// A derivation of tokens for each leaf of a skeleton that starts in the initial state. They are short, and
/// where precedence or another conflict would lead the parser astray on the shortest, they are ones that it
/// follows. Absent if the whole would be huge.
std::optional<std::vector<Derivation>> expandLeaves(const ShortestWays& ways, const Derivation& skeleton,
                                                    SymbolId following = endMarker);

} // namespace pw
