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
inline constexpr Problem characterInBytes{
    "character-in-bytes", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is not a byte; under the flag b, write bytes as \\x00 to \\xFF")};
inline constexpr Problem undefinedRegex{
    "undefined-regex", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "no pattern named %1 is defined above; write \\{ to match a brace")};
inline constexpr Problem undefinedCapture{
    "undefined-capture", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 refers to no group of this pattern")};
inline constexpr Problem repeatedCaptureName{
    "repeated-capture-name", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "an earlier group of this pattern has the name in %1")};
inline constexpr Problem varyingLookBehind{
    "varying-look-behind", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "each choice in the look-behind %1 must have a fixed length")};
inline constexpr Problem unsupportedRegex{
    "unsupported-regex", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is not supported in a token's pattern")};

} // namespace pw::reading
