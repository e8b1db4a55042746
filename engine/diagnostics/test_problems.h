#pragma once

#include "diagnostics/diagnostic.h"

// What is wrong with a file of tests, and how a test fails.
namespace pw::problems {

inline constexpr Problem testUnknownSetting{
    "test-unknown-setting", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a test, which begins with ===, or one of the settings %1")};
inline constexpr Problem testSettingTwice{"test-setting-twice", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "%1 is already set")};
inline constexpr Problem testSettingValue{"test-setting-value", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "%1 takes one of %2")};
inline constexpr Problem testNeedsArgument{"test-needs-argument", Severity::Error,
                                           PW_TRANSLATE_NOOP("Problem", "something must follow %1")};
inline constexpr Problem testNeedsNothing{"test-needs-nothing", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "nothing may follow %1 on its line")};
inline constexpr Problem testMisplacedLine{
    "test-misplaced-line", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this stands among the expected output; a test begins with ===, and an "
                                 "expectation with ---, at the start of a line")};
inline constexpr Problem testErrorWithoutPlace{
    "test-error-without-place", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "an expected error begins with its LINE:COLUMN")};
inline constexpr Problem testStrayLine{
    "test-stray-line", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a line of input or of text begins with | or stands in double quotes")};
inline constexpr Problem testBadQuotedLine{
    "test-bad-quoted-line", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a quoted line ends with its closing quote, and its escapes are "
                                 "\\\\ \\\" \\n \\r \\t \\xHH and \\uHHHH")};
inline constexpr Problem testUnknownExpectation{"test-unknown-expectation", Severity::Error,
                                                PW_TRANSLATE_NOOP("Problem", "after --- comes one of %1")};
inline constexpr Problem testWithoutInput{
    "test-without-input", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this test has no input; a line with only | is the empty input")};
inline constexpr Problem testAcceptedWithText{
    "test-accepted-with-text", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "\"accepted\" has no output; another test begins with ===")};
inline constexpr Problem testBacktrackWithoutLl{
    "test-backtrack-without-ll", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "backtrack goes with the algorithm ll")};
inline constexpr Problem testWithoutGrammar{
    "test-without-grammar", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "the file names no grammar; begin it with a line such as \"grammar: calc.pwg\"")};
inline constexpr Problem testNotAGrammar{"test-not-a-grammar", Severity::Error,
                                         PW_TRANSLATE_NOOP("Problem", "a grammar's name ends in one of %1")};
inline constexpr Problem testNoSuchFile{"test-no-such-file", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "there is no regular file %1")};
inline constexpr Problem testUnreadable{"test-unreadable", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "%1")};
inline constexpr Problem testWithoutRules{
    "test-without-rules", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "this needs rules; name them before the first test, as in \"rules: calc.fold\"")};
inline constexpr Problem testUnknownPass{"test-unknown-pass", Severity::Error,
                                         PW_TRANSLATE_NOOP("Problem", "the rules have no pass %1")};
inline constexpr Problem testResultTooLong{
    "test-result-too-long", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the result is longer than the %1 MiB that a test can expect")};

// In these, %1 is the name of the test.

inline constexpr Problem testDiffers{
    "test-differs", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "test \"%1\": what is expected (-) differs from the output (+)")};
inline constexpr Problem testHasError{
    "test-has-error", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "test \"%1\": there is an error, and none is expected")};
inline constexpr Problem testLacksError{
    "test-lacks-error", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "test \"%1\": an error is expected, and there is none")};
inline constexpr Problem testCannotRun{
    "test-cannot-run", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "test \"%1\": there is no output to compare")};

inline constexpr Problem untestedRule{"untested-rule", Severity::Warning,
                                      PW_TRANSLATE_NOOP("Problem", "no test fires this rule of the pass %1")};
inline constexpr Problem untestedProduction{
    "untested-production", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "no test reaches this production of %1")};

} // namespace pw::problems
