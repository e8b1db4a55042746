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

} // namespace pw::problems
