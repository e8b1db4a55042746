#pragma once

#include "diagnostics/diagnostic.h"

// Faults in rules that are matched by backtracking.
namespace pw::problems {

inline constexpr Problem backtrackingInContext{
    "backtracking-in-context", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "this pattern needs backtracking, which a lexer whose tokens depend on the parser's state cannot do; "
        "write it without look-around, anchors, back-references, atomic groups and lazy repeats")};
inline constexpr Problem cannotBacktrack{
    "cannot-backtrack", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "this pattern needs backtracking, so it cannot also use an exclusion, the end-of-input "
                      "symbol or a non-greedy rule; write those with (?!...), \\z and lazy repeats")};
inline constexpr Problem programTooLarge{
    "pattern-program-too-large", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "with their counted repeats written out, the patterns that need "
                                 "backtracking have more than %1 parts")};

} // namespace pw::problems
