#pragma once

#include "diagram/diagram.h"

#include <string_view>

namespace pw {

class Parser;
struct Run;

/// The finished concrete tree of a traced run, and when each part of it comes. Every step shows some of this
/// one picture, so nothing moves.
struct GrowingTree {
    Diagram diagram;
    /// For each shape, the move that brings it. Top-down, a rule's node comes when the rule is entered.
    std::vector<uint32_t> arrivals;

    /// What the moves from `first` to `last` bring, both included.
    Diagram partOf(uint32_t first, uint32_t last) const;
};

/// `moves` are the steps that count, rising, and at least one. A large tree is folded, to stay legible.
GrowingTree growingTree(const Parser& parser, const Run& run, std::string_view input,
                        const std::vector<uint32_t>& moves);

} // namespace pw
