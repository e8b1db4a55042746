#pragma once

#include "diagnostics/diagnostic.h"

// Faults in a JSON list of tokens.
namespace pw::problems {

inline constexpr Problem listLacksMark{"bad-token-list", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "expected %1 in the token list")};
inline constexpr Problem listLacksEitherMark{
    "bad-token-list", Severity::Error, PW_TRANSLATE_NOOP("Problem", "expected %1 or %2 in the token list")};
inline constexpr Problem listLacksString{
    "bad-token-list", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a string in double quotes in the token list")};
inline constexpr Problem listLacksNumber{
    "bad-token-list", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a whole number from 0 to 2147483647 in the token list")};
inline constexpr Problem listLacksTerminal{"bad-token-list", Severity::Error,
                                           PW_TRANSLATE_NOOP("Problem", "this token has no \"terminal\"")};
inline constexpr Problem listHasOpenString{
    "bad-token-list", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this string has no closing \" on its line")};
inline constexpr Problem listHasBadEscape{"bad-token-list", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "this is not one of JSON's escapes")};
inline constexpr Problem listHasBadBase64{
    "bad-token-list", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "a \"source_string\" holds the text of its token in Base64, and this is not Base64")};
inline constexpr Problem listGoesOn{
    "bad-token-list", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "unexpected text after the end of the token list")};
inline constexpr Problem unknownTerminal{"unknown-terminal", Severity::Error,
                                         PW_TRANSLATE_NOOP("Problem", "the grammar has no token named %1")};

} // namespace pw::problems
