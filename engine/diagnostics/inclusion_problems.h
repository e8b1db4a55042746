#pragma once

#include "diagnostics/diagnostic.h"

// What stops one input file from including another.
namespace pw::problems {

inline constexpr Problem includeWithoutPath{
    "include-without-path", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this names no file: the path stands between two of the characters %1")};
inline constexpr Problem includeMissing{"include-missing", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "there is no file %1 to include")};
inline constexpr Problem includeNotRegular{
    "include-not-regular", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is not a regular file, so it cannot be included")};
inline constexpr Problem includeUnreadable{"include-unreadable", Severity::Error,
                                           PW_TRANSLATE_NOOP("Problem", "%1")};
inline constexpr Problem includeCycle{"include-cycle", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "%1 includes itself")};
inline constexpr Problem includeTooDeep{
    "include-too-deep", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "files are included more than %1 levels deep")};
inline constexpr Problem includeTooLarge{
    "include-too-large", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "with what it includes, the input is larger than the limit of %1 MiB")};

} // namespace pw::problems
