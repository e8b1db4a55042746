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
        /// Its part, whose text is remembered. With the number 0 it remembers nothing, and the captures
        /// inside are numbered apart from those outside.
        Capture,
        /// The text of a capture, again. It fails if the capture has not matched.
        BackReference,
        /// Consumes nothing. Anchors and word boundaries are made of these two.
        LookAhead,
        /// Sees nothing before the token. Its part, or each choice of its part, has a fixed length.
        LookBehind,
        /// The first match of its part, and no other.
        Atomic,
    };
    static constexpr uint32_t unbounded = UINT32_MAX;

    Kind kind;
    CharSet set;
    std::vector<PatternId> parts;
    uint32_t least = 0;
    uint32_t most = 0;
    /// Of a repeat: Perl would try the fewest first.
    bool isLazy = false;
    /// Of a look-around.
    bool isNegated = false;
    /// Of a back-reference.
    bool ignoresCase = false;
    /// The number of a capture, or of the one referred to.
    uint32_t capture = 0;

    /// The height of this node. Readers refuse a pattern whose height passes `limits::nesting`.
    uint32_t height = 1;
    /// The bytes in the shortest and in the longest match.
    uint32_t shortest = 0;
    uint32_t longest = 0;

    uint32_t fewestCharacters = 0;
    uint32_t mostCharacters = 0;

    /// The highest number of a capture at or below this node.
    uint32_t captureCount = 0;
    /// There is a back-reference, a look-around or an atomic group at or below this node.
    bool needsBacktracking = false;
    /// The same, not counting atomic groups at the very end, which do not change the first match.
    bool firstMatchNeedsBacktracking = false;
    bool hasLazyRepeat = false;
    /// Somewhere a part that can be empty is repeated without limit.
    bool repeatsEmpty = false;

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
    PatternId capture(PatternId part, uint32_t number);
    PatternId backReference(uint32_t number, bool ignoresCase);
    PatternId lookAhead(PatternId part, bool isNegated);
    PatternId lookBehind(PatternId part, bool isNegated);
    PatternId atomic(PatternId part);

    uint32_t count() const { return m_patterns.count(); }
    const Pattern& operator[](PatternId id) const { return m_patterns[id]; }

private:
    /// A node whose matches are among those of its first part.
    Pattern narrowing(Pattern::Kind kind, std::vector<PatternId> parts) const;
    PatternId add(Pattern pattern);

    IdVector<PatternId, Pattern> m_patterns;
};

} // namespace pw
