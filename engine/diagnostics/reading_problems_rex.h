#pragma once

#include "diagnostics/diagnostic.h"

// Faults in REx grammars.
namespace pw::reading {

inline constexpr Problem rexWithoutRules{
    "no-rules", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "there is no syntax rule; write one such as: Sum ::= 'n' ('+' 'n')*")};
inline constexpr Problem rexOtherNotation{
    "other-notation", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "this looks like %1, but an .ebnf file is read as REx, where a rule is written Name ::= body")};
inline constexpr Problem rexGivenBnf{
    "other-notation", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem", "this looks like BNF, but an .ebnf file is read as REx; give the file the ending .bnf")};
inline constexpr Problem rexGivenW3c{
    "other-notation", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this looks like W3C EBNF, but an .ebnf file is read as REx, where rules "
                                 "that use %1 go after a line <?TOKENS?>")};
inline constexpr Problem rexNumberedRule{
    "other-notation", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this looks like W3C EBNF, but an .ebnf file is read as REx, where rules "
                                 "have no numbers such as %1")};
inline constexpr Problem rexExpectedRule{
    "expected-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a rule, written Name ::= body, not %1")};
inline constexpr Problem rexOnlyLexical{"only-lexical", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "%1 can only stand after <?TOKENS?>")};
inline constexpr Problem rexOnlySyntactic{"only-syntactic", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "%1 cannot stand in a lexical rule")};
inline constexpr Problem rexMixedChoice{
    "mixed-choice", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "| and / cannot share one level; put one of the choices in parentheses")};
inline constexpr Problem rexCrowdedExclusion{
    "crowded-exclusion", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem", "an exclusion has one item on each side and stands alone; write (A - B) or A - (B | C)")};
inline constexpr Problem rexNestedLookahead{
    "nested-lookahead", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "& can only stand once in an alternative, and outside all parentheses")};
inline constexpr Problem rexLookaheadInFragment{
    "lookahead-in-fragment", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "only a token can look ahead with &, and no syntax rule uses %1")};
inline constexpr Problem rexVariableLookahead{
    "variable-lookahead", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 and what must follow it both vary in length; one of them needs a fixed length")};
inline constexpr Problem rexRecursiveToken{
    "recursive-token", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "the lexical rule %1 uses itself; only rules before <?TOKENS?> can recurse")};
inline constexpr Problem rexUndefinedLexicalRule{
    "undefined-symbol", Severity::Error, PW_TRANSLATE_NOOP("Problem", "there is no lexical rule named %1")};
inline constexpr Problem rexUnusedLexicalRule{
    "unused-token", Severity::Warning, PW_TRANSLATE_NOOP("Problem", "the lexical rule %1 is never used")};
inline constexpr Problem rexNotAToken{
    "not-a-token", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "no syntax rule uses the token %1, so naming it here has no effect")};
inline constexpr Problem rexDefinedTwice{
    "defined-twice", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is defined twice; join the two with |")};
inline constexpr Problem rexMisplacedOption{
    "misplaced-option", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 can only stand at the end of a rule")};
inline constexpr Problem rexEmptyRepeat{
    "empty-repeat", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "what is optional or repeated here can itself match nothing, which is ambiguous")};
inline constexpr Problem rexEmptyWhitespace{
    "empty-whitespace", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "this whitespace rule can match nothing; it is repeated anyway, so make it match something")};
inline constexpr Problem rexTabInQuotes{
    "tab-in-quotes", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a tab cannot stand in a literal or a class; write #x9 in a lexical rule")};
inline constexpr Problem rexEmptyClass{
    "empty-class", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a class needs at least one character; write #x5D for ]")};
inline constexpr Problem rexHashBeforeDigit{
    "hash-before-digit", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "a code point begins with #x; for # itself before a hexadecimal digit, write #x23")};
inline constexpr Problem rexMixedRange{
    "mixed-range", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 is not read as one range; write both ends as characters, or both with #x")};
inline constexpr Problem rexAlphabetNotCharacters{
    "alphabet-not-characters", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the rule for . must be a choice of single characters")};
inline constexpr Problem rexUnequalRanges{
    "unequal-ranges", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "== needs one character on each side, or two ranges of the same size")};

} // namespace pw::reading
