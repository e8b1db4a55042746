#pragma once

#include "grammar/char_set.h"

#include <cstdint>

namespace pw {

struct ByteEdge {
    /// Bytes, or `Dfa::endSymbol`.
    uint16_t first;
    uint16_t last;
    uint32_t target;

    auto operator<=>(const ByteEdge&) const = default;
};

/// The smallest automaton that reads the UTF-8 of one character of the set, as each state's edges.
/// State 0 is its end, the last state its start, and every edge leads to an earlier state.
std::vector<std::vector<ByteEdge>> utf8Automaton(const CharSet& set);

} // namespace pw
