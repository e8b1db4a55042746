#pragma once

#include "playback/regex_constructions.h"

namespace pw::play {

class Script;

/// A finite automaton as a textbook draws it: over classes of characters, with no dead state. It starts in
/// state 0.
struct DrawnAutomaton {
    static constexpr uint32_t rejects = UINT32_MAX;

    struct Edge {
        uint32_t from;
        uint32_t to;
        /// Absent for ε.
        std::optional<CharSet> reads;
    };

    /// For each state, the expression that it accepts.
    std::vector<uint32_t> accepted;
    std::vector<Edge> edges;
    /// Some expression tells the bytes of a character apart, so every edge reads a byte.
    bool readsBytes = false;

    uint32_t stateCount() const { return static_cast<uint32_t>(accepted.size()); }
    std::string labelOf(const std::optional<CharSet>& reads) const;
};

DrawnAutomaton thompsonNfa(const Expressions& expressions, const Cancellation& cancellation);

/// Adds the next state to a picture. `accepted` is as in `DrawnAutomaton`.
PicturePart drawState(Script& script, uint32_t picture, const std::string& name, bool isStart,
                      const Expressions& expressions, uint32_t accepted);

} // namespace pw::play
