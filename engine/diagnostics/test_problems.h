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
inline constexpr Problem testStrayLine{
    "test-stray-line", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a line of input begins with | or stands in double quotes")};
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

} // namespace pw::problems
