#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace pw {

/// A lexer's automaton over bytes. State 0 is dead.
struct Dfa {
    static constexpr uint32_t noRule = UINT32_MAX;
    /// Is read, like one more byte, at the end of the input.
    static constexpr uint16_t endSymbol = 256;

    /// Bytes that no state tells apart share a class.
    std::array<uint16_t, endSymbol + 1> classOf{};
    uint32_t classCount = 1;
    /// A row of `classCount` targets for each state.
    std::vector<uint32_t> next;
    /// For each state, the lexer rule that wins there.
    std::vector<uint32_t> winner;
    /// Two for each mode: within a line, and at the start of one.
    std::vector<uint32_t> starts;
    /// For each lexer rule, itself if it wins on some text; or else a rule that beats it, or `noRule`.
    std::vector<uint32_t> fates;

    /// Two rules that match one text, where a preference should have decided.
    struct Tie {
        uint32_t rule;
        uint32_t rival;
        std::string text;
    };
    std::vector<Tie> ties;

    uint32_t stateCount() const { return static_cast<uint32_t>(winner.size()); }
    uint32_t target(uint32_t state, uint32_t byteClass) const {
        return next[(size_t{state} * classCount) + byteClass];
    }
};

} // namespace pw
