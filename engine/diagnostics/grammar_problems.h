#pragma once

#include "diagnostics/diagnostic.h"

// What analysis finds in a grammar that has been read.
namespace pw::problems {

inline constexpr Problem undefinedSymbol{
    "undefined-symbol", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is used, but is neither a token nor defined by a rule")};
inline constexpr Problem didYouMean{"did-you-mean", Severity::Note,
                                    PW_TRANSLATE_NOOP("Problem", "did you mean %1?")};
inline constexpr Problem unknownStartRule{
    "unknown-start", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "there is no rule named %1 to start from")};
inline constexpr Problem unusedRule{
    "unused-rule", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 is never used: no sentence of %2 contains it")};
inline constexpr Problem unusedToken{"unused-token", Severity::Warning,
                                     PW_TRANSLATE_NOOP("Problem", "no rule uses the token %1")};
inline constexpr Problem unproductiveRule{
    "unproductive-rule", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 matches no input: it has no alternative that ever ends")};
inline constexpr Problem unproductiveStart{
    "unproductive-start", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the start rule %1 matches no input: it has no alternative that ever ends")};
inline constexpr Problem selfDeriving{
    "self-deriving", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 derives itself through %2, so some inputs have endlessly many trees")};

inline constexpr Problem tokenNeverWins{
    "token-never-wins", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 can never win: other lexer rules take all that it matches")};
inline constexpr Problem winsInstead{
    "wins-instead", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 matches the same text, and comes first")};
inline constexpr Problem tokenMatchesEmpty{
    "token-matches-empty", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 can match nothing at all; the lexer only takes matches of one character or more")};
inline constexpr Problem tokenMatchesNoText{"token-matches-no-text", Severity::Warning,
                                            PW_TRANSLATE_NOOP("Problem", "there is no text that %1 matches")};
inline constexpr Problem tokenNeverLexed{"token-never-lexed", Severity::Warning,
                                         PW_TRANSLATE_NOOP("Problem", "no lexer rule gives the token %1")};
inline constexpr Problem lexicalTie{
    "lexical-tie", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 and %2 can both come next, and both match \"%3\"; say which is preferred")};
inline constexpr Problem lexerTooLarge{
    "lexer-too-large", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "the lexer needs more states than the limit of %1; look for large counted repeats")};

inline constexpr Problem shiftReduce{
    "shift-reduce", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "shift/reduce conflict in state %1 on %2: %3 can be reduced, or the token shifted")};
inline constexpr Problem reduceReduce{
    "reduce-reduce", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "reduce/reduce conflict in state %1 on %2: %3 loses to an earlier alternative")};
inline constexpr Problem forkingConflict{
    "fork", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "conflict in state %1 on %2: the parser forks, and one of its stacks reduces %3")};
inline constexpr Problem shiftedBy{"shifted-by", Severity::Note,
                                   PW_TRANSLATE_NOOP("Problem", "the parser shifts, for %1")};
inline constexpr Problem reducedInstead{"reduced-instead", Severity::Note,
                                        PW_TRANSLATE_NOOP("Problem", "the parser reduces %1")};
inline constexpr Problem moreConflicts{
    "more-conflicts", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "further states with conflicts, not listed: %1")};
inline constexpr Problem unexpectedShiftReduce{
    "expect-shift-reduce", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "shift/reduce conflicts: %1 found, %2 expected")};
inline constexpr Problem unexpectedReduceReduce{
    "expect-reduce-reduce", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "reduce/reduce conflicts: %1 found, %2 expected")};
inline constexpr Problem uselessPrecedence{
    "useless-precedence", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the precedence of %1 decides nothing")};
inline constexpr Problem neverReduced{
    "never-reduced", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 is never reduced: it loses all of its conflicts")};
inline constexpr Problem unsafeTable{
    "unsafe-table", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the table is not safe: state %1 does not fit %2")};
inline constexpr Problem incompleteTable{
    "incomplete-table", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "the table does not find every tree: state %1 leaves out a move of %2, as "
                                 "it must where a conflict is settled")};
inline constexpr Problem leftRecursion{
    "left-recursion", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is left-recursive (%2), so a top-down parser would call it for ever "
                                 "without reading; use a repetition, or an LR algorithm")};
inline constexpr Problem beginsWith{"begins-with", Severity::Note,
                                    PW_TRANSLATE_NOOP("Problem", "%1 can begin with %2")};
inline constexpr Problem firstFirst{
    "first-first", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "FIRST/FIRST conflict in %1: on %2, an earlier alternative fits as well as this one")};
inline constexpr Problem firstFollow{
    "first-follow", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "FIRST/FOLLOW conflict in %1: %2 can begin this, or come after it is left out")};
inline constexpr Problem takenInstead{"taken-instead", Severity::Note,
                                      PW_TRANSLATE_NOOP("Problem", "the parser takes this")};
inline constexpr Problem forExample{
    "for-example", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "for example, it cannot tell at the dot in: %1")};
inline constexpr Problem emptyRepeated{
    "empty-repeated", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "in %1, this is optional or repeated, but can itself match nothing")};
inline constexpr Problem automatonTooLarge{
    "automaton-too-large", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "the automaton passes the limit of %1 states or %2 transitions; LALR and IELR give the smallest")};

} // namespace pw::problems
