#pragma once

#include "grammar/pattern.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

#include <map>

namespace pw::flex {

inline constexpr char32_t lastByte = 0xFF;

/// A rule's pattern, with the context that it asks for.
struct RulePattern {
    PatternId pattern{};
    std::optional<PatternId> trailing;
    bool onlyAtLineStart = false;
};

/// Reads Flex's patterns, which are over bytes.
class PatternReader {
public:
    PatternReader(Patterns& patterns, Reporter& reporter) : m_patterns(patterns), m_reporter(reporter) {}

    void setIgnoresCase(bool ignoresCase) { m_defaults.ignoresCase = ignoresCase; }
    /// A definition is read where it is used, as flags there apply to it.
    void define(std::string_view name, Span nameSpan, Cursor pattern);
    /// Reads up to the blank that ends the pattern. Gives nothing, and reports the fault, if there is one.
    std::optional<RulePattern> read(Cursor& cursor);

private:
    struct Flags {
        bool ignoresCase = false;
        bool dotMatchesNewline = false;
        bool ignoresBlanks = false;
        auto operator<=>(const Flags&) const = default;
    };
    struct Definition {
        Span nameSpan;
        Cursor text;
        /// Nothing for a reading that had a fault.
        std::map<Flags, std::optional<PatternId>> readings;
        bool isBeingRead = false;
    };

    PatternId choice(Cursor& cursor, Flags flags);
    PatternId sequence(Cursor& cursor, Flags flags);
    PatternId atom(Cursor& cursor, Flags flags);
    PatternId group(Cursor& cursor, Flags flags);
    PatternId quoted(Cursor& cursor, Flags flags);
    PatternId character(Cursor& cursor, Flags flags);
    PatternId use(std::string_view name, const Cursor& cursor, uint32_t begin, Flags flags);
    PatternId expand(Definition& definition, Flags flags);
    CharSet classExpression(Cursor& cursor, Flags flags);
    CharSet bracketedClass(Cursor& cursor, Flags flags);
    CharSet classMember(Cursor& cursor, Flags flags);
    char32_t takeByte(Cursor& cursor);
    void skipIgnored(Cursor& cursor, Flags flags);
    [[noreturn]] void failAtStop(Cursor cursor);

    Patterns& m_patterns;
    Reporter& m_reporter;
    Flags m_defaults;
    std::map<std::string_view, Definition> m_definitions;

    uint32_t m_depth = 0;
    uint32_t m_ruleBegin = 0;
    bool m_hasStartAnchor = false;
    bool m_hasEndAnchor = false;
};

} // namespace pw::flex
