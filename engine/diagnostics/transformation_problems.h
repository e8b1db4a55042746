#pragma once

#include "diagnostics/diagnostic.h"

// Why a transformation is not made, and what one loses.
namespace pw::problems {

inline constexpr Problem transformFormat{
    "transform-format", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "only textbook, .pwg and Yacc grammars can be rewritten in place; convert this one to .pwg first")};
inline constexpr Problem transformOrdered{
    "transform-ordered", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "what %1 matches depends on the order of its alternatives, so rewriting it "
                                 "could change the language")};
inline constexpr Problem transformWhitespace{
    "transform-whitespace", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "where whitespace may stand depends on how %1 is written, so rewriting it "
                                 "could change the language")};
inline constexpr Problem transformTooLarge{
    "transform-too-large", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the new rules would have more than the limit of %1 symbols")};
inline constexpr Problem transformUnwritable{
    "transform-unwritable", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "the new rules cannot be put into this file so that it reads back as intended")};
inline constexpr Problem transformLosesAction{"transform-loses-action", Severity::Warning,
                                              PW_TRANSLATE_NOOP("Problem", "an action of %1 is lost: %2")};
inline constexpr Problem transformLosesArrow{"transform-loses-arrow", Severity::Warning,
                                             PW_TRANSLATE_NOOP("Problem", "an arrow of %1 is lost: -> %2")};
inline constexpr Problem transformAddsConflicts{
    "transform-adds-conflicts", Severity::Warning,
    PW_TRANSLATE_NOOP(
        "Problem",
        "the new rules have more conflicts, so their parser may reject inputs or give other trees")};
inline constexpr Problem transformLosesPrecedence{
    "transform-loses-precedence", Severity::Warning,
    PW_TRANSLATE_NOOP(
        "Problem",
        "precedence may no longer group the operators of %1 as it did; turn it into layered rules first")};
inline constexpr Problem transformKeepsPrecedence{
    "transform-keeps-precedence", Severity::Note,
    PW_TRANSLATE_NOOP("Problem",
                      "the precedence declarations stay, because they settle other conflicts too")};

inline constexpr Problem transformFindsNoLeftRecursion{
    "transform-finds-no-left-recursion", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "No rule is left-recursive.")};
inline constexpr Problem transformFindsNoCommonStart{
    "transform-finds-no-common-start", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "No two alternatives of a rule begin alike.")};
inline constexpr Problem transformFindsNoUselessRule{
    "transform-finds-no-useless-rule", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "Every rule is part of some sentence.")};
inline constexpr Problem transformFindsNoEmptyRule{
    "transform-finds-no-empty-rule", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "There is no empty rule that can go.")};
inline constexpr Problem transformFindsNoUnitRule{
    "transform-finds-no-unit-rule", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "No alternative is just another rule.")};
inline constexpr Problem transformFindsNoEbnf{
    "transform-finds-no-ebnf", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "No rule has a group, an option or a repetition.")};
inline constexpr Problem transformFindsNoOperators{
    "transform-finds-no-operators", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "No rule has operators that a precedence declaration ranks.")};

} // namespace pw::problems
