#pragma once

#include "diagnostics/diagnostic.h"

// What stops a run. In each, %1 is what was found, and %2 the tokens that could have come instead.
namespace pw::problems {

inline constexpr Problem unexpectedToken{"unexpected-token", Severity::Error,
                                         PW_TRANSLATE_NOOP("Problem", "unexpected %1; expected %2")};
inline constexpr Problem noToken{"no-token", Severity::Error,
                                 PW_TRANSLATE_NOOP("Problem", "no token matches %1; expected %2")};
inline constexpr Problem deadEnd{
    "dead-end", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "unexpected %1; the grammar allows nothing at all here")};
inline constexpr Problem strayText{"stray-text", Severity::Error,
                                   PW_TRANSLATE_NOOP("Problem", "no token matches %1")};
inline constexpr Problem invalidUtf8Input{
    "invalid-utf8", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the byte %1 is not valid UTF-8; save the input as UTF-8")};
inline constexpr Problem rejectedText{"rejected-text", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "the lexer rejects %1")};
inline constexpr Problem rejectedWithMessage{"rejected-text", Severity::Error,
                                             PW_TRANSLATE_NOOP("Problem", "the lexer rejects %1: %2")};
inline constexpr Problem incomplete{
    "incomplete", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "what begins at %1 does not complete what came before it")};
inline constexpr Problem unreadText{
    "unread-text", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the parse stops before the end, and leaves %1 unread")};
inline constexpr Problem ambiguousInput{
    "ambiguous-input", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is ambiguous: it can be read as %2 in more than one way")};
inline constexpr Problem ambiguitySettled{
    "ambiguous-input", Severity::Warning,
    PW_TRANSLATE_NOOP(
        "Problem",
        "%1 is ambiguous: it can be read as %2 in more than one way, of which the first is taken")};
inline constexpr Problem oneReading{"one-reading", Severity::Note,
                                    PW_TRANSLATE_NOOP("Problem", "one reading is %1")};
inline constexpr Problem oneReadingByParts{
    "one-reading", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "one reading is by %1 on line %2 of the grammar, with the parts %3")};
inline constexpr Problem tooManyErrors{
    "too-many-errors", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "here is one more error, and the run stops: it gets past at most 1,000")};
inline constexpr Problem tooAmbiguous{
    "too-ambiguous", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "the input has so many readings that following them all passes the limit on work")};
inline constexpr Problem repairedByInserting{"repaired", Severity::Note,
                                             PW_TRANSLATE_NOOP("Problem", "to go on, %1 was put in here")};
inline constexpr Problem repairedByDeleting{"repaired", Severity::Note,
                                            PW_TRANSLATE_NOOP("Problem", "to go on, %1 was left out")};
inline constexpr Problem hostCodeDecides{
    "host-code-decides", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the lexer leaves %1 to host code whose meaning could not be read")};
inline constexpr Problem noModeToPop{
    "no-mode-to-pop", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 leaves a lexer mode, but none has been entered")};
inline constexpr Problem endlessRun{
    "endless-run", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "at %1 the parser would go round for ever without reading on")};
inline constexpr Problem tooManySteps{
    "too-many-steps", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a token's pattern backtracks too much on the text that starts with %1; "
                                 "look for a missing closer here, or a repeat of a repeat in the pattern")};
inline constexpr Problem outOfMemory{"out-of-memory", Severity::Error,
                                     PW_TRANSLATE_NOOP("Problem", "there is not enough memory to go on")};

} // namespace pw::problems

namespace pw {

/// Tables hold it in English, as exports and kept tests show it. `messageOf` translates it.
inline constexpr const char* endOfInputName = PW_TRANSLATE_NOOP("Problem", "end of input");

} // namespace pw
