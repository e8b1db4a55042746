#pragma once

#include "diagnostics/diagnostic.h"

// Faults in a list of tokens or a `yydebug` log, and what a run of one adds to its errors.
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
inline constexpr Problem listHasOpenText{
    "bad-token-list", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the text of this token has no closing ) on its line")};
inline constexpr Problem listLacksPlace{
    "bad-token-list", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a line, or a line and a column, as in @3:7")};
inline constexpr Problem unknownInLog{
    "unknown-terminal", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "the grammar has no token named %1; the log may come from another grammar, or "
                      "another version of this one")};
inline constexpr Problem invalidInList{
    "invalid-token", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "here the lexer failed, or gave a token that the grammar does not have")};
inline constexpr Problem numberInList{"token-number", Severity::Note,
                                      PW_TRANSLATE_NOOP("Problem", "this is token %1 of %2")};
inline constexpr Problem placeInList{
    "token-number", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "this is token %1 of %2, which the lexer read at %3")};
inline constexpr Problem logStopsEarly{
    "log-stops-early", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the log stops before the end of the input: it was cut off, or its parser "
                                 "stopped here")};
inline constexpr Problem logLacksStart{
    "log-lacks-start", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the log does not begin with the line \"Starting parse\", so tokens may be "
                                 "missing before this one")};
inline constexpr Problem logRaisesError{
    "log-raises-error", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "after this token an action raised an error, on line %1 of the log; actions are "
                      "not run here, so the steps differ from there on")};
inline constexpr Problem logHasSeveralParses{
    "log-has-several-parses", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "the log holds %1 parses, and only the first is followed; to follow the next, "
                      "delete all before line %2")};

} // namespace pw::problems
