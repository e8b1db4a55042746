#pragma once

#include "base/ids.h"
#include "grammar/char_set.h"

#include <optional>
#include <string_view>

namespace pw {

/// A node of the regular expression tree that every format's patterns are read into.
struct Pattern {
    enum class Kind : uint8_t {
        /// One code point of `set`, in UTF-8.
        Character,
        /// One byte of `set`, which is how Flex reads.
        Byte,
        /// With no parts, the empty string.
        Sequence,
        Choice,
        Repeat,
    };
    static constexpr uint32_t unbounded = UINT32_MAX;

    Kind kind;
    CharSet set;
    std::vector<PatternId> parts;
    uint32_t least = 0;
    uint32_t most = 0;

    /// The height of this node. Readers refuse a pattern whose height passes `limits::nesting`.
    uint32_t height = 1;
    /// The bytes in the shortest and in the longest match.
    uint32_t shortest = 0;
    uint32_t longest = 0;

    bool hasFixedLength() const { return shortest == longest; }
};

/// Owns patterns. A part is added before its whole and may be shared, as a named regex is.
class Patterns {
public:
    PatternId character(CharSet set);
    PatternId byte(CharSet set);
    /// Exactly these bytes.
    PatternId literal(std::string_view text);
    PatternId sequence(std::vector<PatternId> parts);
    PatternId choice(std::vector<PatternId> parts);
    PatternId repeat(PatternId part, uint32_t least, uint32_t most);

    const Pattern& operator[](PatternId id) const { return m_patterns[id]; }

private:
    PatternId add(Pattern pattern);

    IdVector<PatternId, Pattern> m_patterns;
};

} // namespace pw
