#pragma once

#include "diagnostics/diagnostic.h"

// What is said in explaining conflicts, precedence and sets.
namespace pw::problems {

inline constexpr Problem mergeLosesInput{
    "merge-loses-input", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 rejects \"%2\", which IELR accepts: it cannot tell that %4 does not "
                                 "follow %3 there, and precedence then rules out the shift")};
inline constexpr Problem precedenceGivenHere{"precedence-given-here", Severity::Note,
                                             PW_TRANSLATE_NOOP("Problem", "%1 gets its precedence here")};

inline constexpr Problem causeOperators{
    "cause-operators", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "nothing says how the operators of %2 group: %1")};
inline constexpr Problem causeDangling{
    "cause-dangling", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "a dangling %1 can belong to an inner or an outer %2")};
inline constexpr Problem causeEndOrGoOn{
    "cause-end-or-go-on", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%2 can end before %1, or the parser can read on")};
inline constexpr Problem causeJunction{
    "cause-junction", Severity::Note,
    PW_TRANSLATE_NOOP("Problem",
                      "nothing marks where one part of %2 ends, as %1 can go on with it or begin the next")};
inline constexpr Problem causeTwoRules{"cause-two-rules", Severity::Note,
                                       PW_TRANSLATE_NOOP("Problem", "both %1 and %2 fit the same text")};
inline constexpr Problem kindAmbiguity{
    "kind-ambiguity", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "The grammar is ambiguous: one input has two trees.")};
inline constexpr Problem kindMerging{
    "kind-merging", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "The algorithm makes this conflict, by merging what follows in different "
                                 "places. %1 does not have it.")};
inline constexpr Problem kindLookahead{
    "kind-lookahead", Severity::Note,
    PW_TRANSLATE_NOOP(
        "Problem",
        "One token is too few to decide: it takes %2 tokens of lookahead. %1 does not have this conflict.")};
inline constexpr Problem kindUndecided{
    "kind-undecided", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "Undecided: the search found no input with two trees, and a few more tokens "
                                 "of lookahead do not settle it.")};
inline constexpr Problem actionShift{"action-shift", Severity::Note,
                                     PW_TRANSLATE_NOOP("Problem", "shift %1")};
inline constexpr Problem actionReduce{"action-reduce", Severity::Note,
                                      PW_TRANSLATE_NOOP("Problem", "reduce %1")};
inline constexpr Problem shiftOrReduce{"shift-or-reduce", Severity::Note,
                                       PW_TRANSLATE_NOOP("Problem", "shift/reduce on %1: %2")};
inline constexpr Problem reduceOrReduce{"reduce-or-reduce", Severity::Note,
                                        PW_TRANSLATE_NOOP("Problem", "reduce/reduce on %1: %2")};

inline constexpr Problem fixMethod{"fix-method", Severity::Note, PW_TRANSLATE_NOOP("Problem", "Use %1")};
inline constexpr Problem fixUsualLevels{
    "fix-usual-levels", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "Give the operators their usual precedence")};
inline constexpr Problem fixLeft{"fix-left", Severity::Note,
                                 PW_TRANSLATE_NOOP("Problem", "Group to the left")};
inline constexpr Problem fixRight{"fix-right", Severity::Note,
                                  PW_TRANSLATE_NOOP("Problem", "Group to the right")};
inline constexpr Problem fixLeftTightest{
    "fix-left-tightest", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "Bind tightest, and group to the left")};
inline constexpr Problem fixLeftLoosest{"fix-left-loosest", Severity::Note,
                                        PW_TRANSLATE_NOOP("Problem", "Bind loosest, and group to the left")};
inline constexpr Problem fixRightTightest{
    "fix-right-tightest", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "Bind tightest, and group to the right")};
inline constexpr Problem fixNearest{"fix-nearest", Severity::Note,
                                    PW_TRANSLATE_NOOP("Problem", "Give %1 to the innermost")};
inline constexpr Problem fixShift{"fix-shift", Severity::Note, PW_TRANSLATE_NOOP("Problem", "Always shift")};
inline constexpr Problem fixReduce{"fix-reduce", Severity::Note,
                                   PW_TRANSLATE_NOOP("Problem", "Always reduce")};
inline constexpr Problem nowRejected{"now-rejected", Severity::Note,
                                     PW_TRANSLATE_NOOP("Problem", "Then rejected: %1")};
inline constexpr Problem nowAccepted{"now-accepted", Severity::Note,
                                     PW_TRANSLATE_NOOP("Problem", "Then accepted: %1")};
inline constexpr Problem otherTree{"other-tree", Severity::Note,
                                   PW_TRANSLATE_NOOP("Problem", "Gets another tree: %1")};
inline constexpr Problem stillRejected{
    "still-rejected", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "Stays rejected, though the rules derive it: %1")};
inline constexpr Problem parserKept{
    "parser-kept", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "The parser does on every input what it does now.")};
inline constexpr Problem noChangeFound{
    "no-change-found", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "No input that changes was found up to length %1.")};

inline constexpr Problem levelLeft{"level-left", Severity::Note,
                                   PW_TRANSLATE_NOOP("Problem", "level %1, grouping to the left: %2")};
inline constexpr Problem levelRight{"level-right", Severity::Note,
                                    PW_TRANSLATE_NOOP("Problem", "level %1, grouping to the right: %2")};
inline constexpr Problem levelForbidden{"level-forbidden", Severity::Note,
                                        PW_TRANSLATE_NOOP("Problem", "level %1, not associative: %2")};
inline constexpr Problem levelUnspecified{"level-unspecified", Severity::Note,
                                          PW_TRANSLATE_NOOP("Problem", "level %1: %2")};
inline constexpr Problem decidedLeft{
    "decided-left", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 is reduced before %2, to group to the left")};
inline constexpr Problem decidedRight{
    "decided-right", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 waits for %2 to be shifted, to group to the right")};
inline constexpr Problem decidedError{"decided-error", Severity::Note,
                                      PW_TRANSLATE_NOOP("Problem", "%1 followed by %2 is a syntax error")};
inline constexpr Problem decidedRuleTighter{
    "decided-rule-tighter", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 is reduced before the looser %2")};
inline constexpr Problem decidedTokenTighter{
    "decided-token-tighter", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 waits for the tighter %2 to be shifted")};

inline constexpr Problem reasonBegins{"reason-begins", Severity::Note,
                                      PW_TRANSLATE_NOOP("Problem", "%1 begins %2, in %3")};
inline constexpr Problem reasonBeginsPastEmpty{
    "reason-begins-past-empty", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 can begin %2, as what is before it can be empty in %3")};
inline constexpr Problem reasonFollows{"reason-follows", Severity::Note,
                                       PW_TRANSLATE_NOOP("Problem", "%1 follows %2, in %3")};
inline constexpr Problem reasonFollowsPastEmpty{
    "reason-follows-past-empty", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 can follow %2, as what is between them can be empty in %3")};
inline constexpr Problem reasonEnds{
    "reason-ends", Severity::Note, PW_TRANSLATE_NOOP("Problem", "what follows %2 follows %1, which ends %3")};
inline constexpr Problem reasonEndsBeforeEmpty{
    "reason-ends-before-empty", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "what follows %2 follows %1, as what is after it can be empty in %3")};
inline constexpr Problem reasonFollowsInState{
    "reason-follows-in-state", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 can follow the %2 that begins in state %4, in %3")};
inline constexpr Problem reasonEndsInState{
    "reason-ends-in-state", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "what follows %2 follows the %1 that begins in state %4, which can end %3")};
inline constexpr Problem reasonWholeFollow{
    "reason-whole-follow", Severity::Note,
    PW_TRANSLATE_NOOP("Problem",
                      "no way to this state calls for it, but the algorithm takes all of FOLLOW(%1)")};
inline constexpr Problem reasonAnyToken{
    "reason-any-token", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "it cannot follow %1, but the algorithm reduces on every token")};

} // namespace pw::problems
