#pragma once

#include "base/ids.h"
#include "base/span.h"

#include <optional>
#include <string_view>
#include <vector>

namespace pw {

class Parser;

/// One character that the lexer read.
struct CharacterStep {
    /// Empty for the end of the input.
    Span span;
    /// The automaton's states before and after it. State 0 is dead.
    uint32_t from;
    uint32_t to;
    /// Of its first byte.
    uint32_t byteClass;
    /// The lexer rule that has a complete match with it.
    std::optional<uint32_t> rule;
};

/// Of one token, in the window.
inline constexpr uint32_t mostRescannedCharacters = 20'000;

/// Runs the lexer's automaton again from `begin`, until no character could take it further.
std::vector<CharacterStep> rescan(const Parser& parser, std::string_view input, uint32_t begin, ModeId mode,
                                  uint32_t most = UINT32_MAX);

} // namespace pw
