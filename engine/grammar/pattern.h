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
        /// The matches of the first part that the second does not have.
        Difference,
        /// Matches at the end of the input, any number of times. Each counts as one character towards the
        /// longest match and a fixed length.
        EndOfInput,
    };
    static constexpr uint32_t unbounded = UINT32_MAX;

    Kind kind;
    CharSet set;
    std::vector<PatternId> parts;
    uint32_t least = 0;
    uint32_t most = 0;
    /// Of a repeat: Perl would try the fewest first.
    bool isLazy = false;

    /// The height of this node. Readers refuse a pattern whose height passes `limits::nesting`.
    uint32_t height = 1;
    /// The bytes in the shortest and in the longest match.
    uint32_t shortest = 0;
    uint32_t longest = 0;

    uint32_t fewestCharacters = 0;
    uint32_t mostCharacters = 0;

    bool hasFixedBytes() const { return shortest == longest; }
    bool hasFixedLength() const { return hasFixedBytes() || fewestCharacters == mostCharacters; }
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
    PatternId repeat(PatternId part, uint32_t least, uint32_t most, bool isLazy = false);
    PatternId difference(PatternId whole, PatternId excluded);
    PatternId endOfInput();

    uint32_t count() const { return m_patterns.count(); }
    const Pattern& operator[](PatternId id) const { return m_patterns[id]; }

private:
    PatternId add(Pattern pattern);

    IdVector<PatternId, Pattern> m_patterns;
};

} // namespace pw
