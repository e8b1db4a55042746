#pragma once

#include "grammar/lexer_spec.h"

#include <bitset>
#include <map>

namespace pw {

/// Whether the backtracking program matches the rule, as the DFA would not give the same match or captures.
bool needsProgram(const LexerSpec& lexer, const LexerRule& rule);

/// The rules of a lexer that need it, compiled for runtime/matcher.h.
struct PatternProgram {
    struct Entry {
        uint32_t offset = 0;
        /// The rule has no match, not even an empty one, at any other byte.
        std::bitset<256> firstBytes;
        /// The first register of each capture that the rule emits.
        std::map<uint32_t, uint32_t> captureRegisters;
    };

    /// Laid out as runtime/pattern_code.h says. Empty if there are no entries.
    std::vector<uint32_t> cells;
    /// By the number of the rule.
    std::map<uint32_t, Entry> entries;
};

/// Throws `Refusal`.
PatternProgram compilePatterns(const LexerSpec& lexer);

} // namespace pw
