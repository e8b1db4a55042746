#pragma once

#include "diagnostics/diagnostic.h"

// Faults in the answers file of a Flex lexer, and answers that no longer fit the lexer or the grammar.
namespace pw::reading {

inline constexpr Problem answersWithoutVersion{
    "bad-answers", Severity::Error, PW_TRANSLATE_NOOP("Problem", "an answers file begins with the line %1")};
inline constexpr Problem answersOfOtherVersion{
    "bad-answers", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "these answers are of version %1, and this Parsewright reads version %2")};
inline constexpr Problem expectedInAnswers{"bad-answers", Severity::Error,
                                           PW_TRANSLATE_NOOP("Problem", "unexpected %2; expected %1")};
inline constexpr Problem answerEndsEarly{
    "bad-answers", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this line ends too soon after the word %1")};
inline constexpr Problem answerLacksNumber{
    "bad-answers", Severity::Error, PW_TRANSLATE_NOOP("Problem", "expected a number of bytes, not %1")};
inline constexpr Problem answerMovesTwice{
    "bad-answers", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a line can have only one of keep, unread and through")};
inline constexpr Problem contextInAnswer{
    "bad-answers", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "a pattern in an answer cannot have ^, $ or trailing context; to mean one of "
                      "those characters or a slash, put it in double quotes")};
inline constexpr Problem stepAfterReject{
    "bad-answers", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "nothing can follow reject, as another rule takes the text")};

inline constexpr Problem answerOutdated{
    "stale-answer", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "this action, or code that it calls, has changed since it was answered; the "
                                 "answer is not used until you confirm it")};
inline constexpr Problem confirmAnswer{
    "confirm-answer", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "if the answer still holds, change this to %1")};
inline constexpr Problem answerWithoutRule{
    "stale-answer", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the lexer has no rule %1, so this answer is not used")};
inline constexpr Problem sameCodeHere{
    "same-code", Severity::Note, PW_TRANSLATE_NOOP("Problem", "this rule has the code that it answers for")};
inline constexpr Problem answerRepeated{
    "stale-answer", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the action of %1 has another answer, so this one is not used")};
inline constexpr Problem answerGivesUnknownToken{
    "stale-answer", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the grammar has no token named %1; a run that needs this line will stop")};
inline constexpr Problem answerEntersUnknownCondition{
    "stale-answer", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "the lexer has no start condition %1; a run that needs this line will stop")};
inline constexpr Problem answerInOtherCondition{
    "stale-answer", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the rule is not active in a start condition named %1")};
inline constexpr Problem answerNeverApplies{
    "stale-answer", Severity::Warning,
    PW_TRANSLATE_NOOP(
        "Problem", "this line never applies: the rule matches no such text, or an earlier line takes all")};
inline constexpr Problem answerCannotMove{
    "unusable-answer", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 cannot be applied to every match of this rule; a run that needs this "
                                 "line will stop")};
inline constexpr Problem answerIncomplete{
    "incomplete-answer", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the answer for this action leaves out some of its matches in %1; a run "
                                 "that needs one of those will stop")};

} // namespace pw::reading
