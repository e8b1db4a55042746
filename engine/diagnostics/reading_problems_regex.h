#pragma once

#include "diagnostics/diagnostic.h"

// Faults in patterns.
namespace pw::reading {

inline constexpr Problem unmatchedParenthesis{
    "unmatched-parenthesis", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this ) closes nothing; write \\) to match the character")};
inline constexpr Problem nothingToRepeat{
    "nothing-to-repeat", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 has nothing to repeat; write \\%1 to match the character")};
inline constexpr Problem repeatedRepeat{
    "repeated-repeat", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a repeat cannot follow a repeat; put the first in parentheses")};
inline constexpr Problem reversedRange{"reversed-range", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "the range %1 runs backwards")};
inline constexpr Problem classInRange{
    "class-in-range", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a range needs one character at each end; write \\- to match a hyphen")};
inline constexpr Problem unknownCharacterClass{"unknown-character-class", Severity::Error,
                                               PW_TRANSLATE_NOOP("Problem", "unknown character class %1")};
inline constexpr Problem unknownRegexFlag{"unknown-regex-flag", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "unknown flag %1; the flags are %2")};
inline constexpr Problem undefinedRegex{
    "undefined-regex", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "no pattern named %1 is defined above; write \\{ to match a brace")};
inline constexpr Problem unsupportedLookAround{
    "unsupported-look-around", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "look-around such as %1 is not supported in a token's pattern")};
inline constexpr Problem unsupportedBackReference{
    "unsupported-back-reference", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "back-references such as %1 are not supported in a token's pattern")};
inline constexpr Problem unsupportedLazyRepeat{
    "unsupported-lazy-repeat", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "lazy repeats such as %1 are not supported: a token is always the longest "
                                 "match, so say what may not occur inside it, as in \"[^\"]*\"")};
inline constexpr Problem unsupportedAnchor{
    "unsupported-anchor", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem", "the anchor %1 is not supported in a token's pattern; write \\%1 to match the character")};
inline constexpr Problem unsupportedRegex{
    "unsupported-regex", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is not supported in a token's pattern")};

} // namespace pw::reading
