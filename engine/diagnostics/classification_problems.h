#pragma once

#include "diagnostics/diagnostic.h"

// Why a grammar is not in a class, and how two methods differ on it.
namespace pw::problems {

inline constexpr Problem classShiftReduce{
    "class-shift-reduce", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "state %1 on %2: shift for %3, or reduce by %4")};
inline constexpr Problem classReduceReduce{
    "class-reduce-reduce", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "state %1 on %2: reduce by %3, or by %4")};
inline constexpr Problem classWithoutLookahead{
    "class-without-lookahead", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "LR(0) reduces whatever comes next")};
inline constexpr Problem classByFollow{"class-by-follow", Severity::Note,
                                       PW_TRANSLATE_NOOP("Problem", "%1 is in FOLLOW(%2)")};
inline constexpr Problem classPredictsBoth{"class-predicts-both", Severity::Note,
                                           PW_TRANSLATE_NOOP("Problem", "%1 on %2: predict %3, or %4")};
inline constexpr Problem classBothBegin{"class-both-begin", Severity::Note,
                                        PW_TRANSLATE_NOOP("Problem", "both can begin with %1")};
inline constexpr Problem classEmptyAndFollows{
    "class-empty-and-follows", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%3 can derive ε, and %1 is in FOLLOW(%2)")};
inline constexpr Problem conflictByMerging{
    "conflict-by-merging", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 has this conflict because it merges the %2 states %3")};
inline constexpr Problem conflictByLookahead{
    "conflict-by-lookahead", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "only %1 has this conflict: under %2, %3 is no lookahead of %4 here")};
inline constexpr Problem conflictAmongMore{
    "conflict-among-more", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 and %2 both have a conflict here, between other reductions")};
inline constexpr Problem conflictInBoth{"conflict-in-both", Severity::Note,
                                        PW_TRANSLATE_NOOP("Problem", "both methods have this conflict")};

} // namespace pw::problems
