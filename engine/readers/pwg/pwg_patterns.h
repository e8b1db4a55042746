#pragma once

#include "readers/pwg/pwg_input.h"
#include "readers/regex/perl_regex.h"

namespace pw::pwg {

/// Reads patterns, with their flags and exclusions, and keeps those that have names.
class PatternReader {
public:
    PatternReader(Input& input, Patterns& patterns, Reporter& reporter);

    /// Just after `%regex`.
    void readDefinition();
    /// Takes `/a/`, or `/a/ - /b/`. Absent if it has a fault.
    std::optional<PatternId> expectRegex() { return expectDifference(false); }
    /// The same, for a pattern that need not begin the token.
    std::optional<PatternId> expectPiece() { return expectDifference(true); }
    /// Just after a literal with this text.
    PatternId literal(std::string_view text);

private:
    RegexOptions takeFlags();
    std::optional<PatternId> expectDifference(bool isPiece);
    std::optional<PatternId> expectOneRegex(bool isPiece);

    Input& m_input;
    Patterns& m_patterns;
    Reporter& m_reporter;
    NamedPatterns m_named;
    std::map<std::string, Span, std::less<>> m_spans;
};

} // namespace pw::pwg
