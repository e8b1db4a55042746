#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace pw {

/// A lexer's automaton over bytes. State 0 is dead.
struct Dfa {
    static constexpr uint32_t noRule = UINT32_MAX;

    /// Bytes that no state tells apart share a class.
    std::array<uint8_t, 256> classOf{};
    uint32_t classCount = 1;
    /// A row of `classCount` targets for each state.
    std::vector<uint32_t> next;
    /// For each state, the lexer rule that wins there.
    std::vector<uint32_t> winner;
    /// Two for each mode: within a line, and at the start of one.
    std::vector<uint32_t> starts;
    /// For each lexer rule, itself if it wins on some text; or else a rule that beats it, or `noRule`.
    std::vector<uint32_t> fates;

    uint32_t stateCount() const { return static_cast<uint32_t>(winner.size()); }
    uint32_t target(uint32_t state, uint32_t byteClass) const {
        return next[(size_t{state} * classCount) + byteClass];
    }
};

} // namespace pw
