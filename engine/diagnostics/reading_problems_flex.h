#pragma once

#include "diagnostics/diagnostic.h"

// Faults in Flex files, and actions whose meaning cannot be read.
namespace pw::reading {

inline constexpr Problem flexWithoutRules{
    "flex-without-rules", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the lexer has no rules; they follow a line that holds %%")};
inline constexpr Problem expectedDefinition{
    "expected-definition", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a definition, a directive or %%, not %1")};
inline constexpr Problem definitionWithoutPattern{
    "definition-without-pattern", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the definition of %1 has no pattern")};
inline constexpr Problem definitionRepeated{"definition-repeated", Severity::Error,
                                            PW_TRANSLATE_NOOP("Problem", "%1 is defined twice")};
inline constexpr Problem undefinedDefinition{"undefined-definition", Severity::Error,
                                             PW_TRANSLATE_NOOP("Problem", "%1 is not defined")};
inline constexpr Problem circularDefinition{"circular-definition", Severity::Error,
                                            PW_TRANSLATE_NOOP("Problem", "%1 is defined in terms of itself")};
inline constexpr Problem undeclaredCondition{
    "undeclared-condition", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the start condition %1 is not declared")};
inline constexpr Problem misplacedTrailingContext{
    "misplaced-trailing-context", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "trailing context can stand only once in a rule, and not inside parentheses or a definition")};
inline constexpr Problem misplacedAnchor{
    "misplaced-anchor", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 holds ^ or $, so it can stand only at that end of a rule")};
inline constexpr Problem blankInPattern{
    "blank-in-pattern", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a pattern cannot hold a blank here; put it in quotes")};
inline constexpr Problem expectedClass{"expected-class", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "expected a class in brackets after %1")};
inline constexpr Problem barWithoutRule{
    "bar-without-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "no rule follows to share its action with this one")};
inline constexpr Problem unsupportedOption{
    "unsupported-option", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "the option %1 is not supported; patterns are read as Flex reads them by default")};
inline constexpr Problem variableTrailingContext{
    "variable-trailing-context", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "this pattern and its trailing context can both be of any length, and can meet "
                      "in several places; a run that needs this rule will stop")};
inline constexpr Problem contextTooLong{
    "context-too-long", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "its trailing context is longer than the limit of %1 bytes")};
inline constexpr Problem unreadableAction{
    "unreadable-action", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the meaning of this action cannot be read, because it uses %2; a run that "
                                 "needs it will stop, unless %1 says what it does")};
inline constexpr Problem codeBeforeRules{
    "code-before-rules", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "this code runs before the rules, and may give a token or change the start "
                      "condition; the preview runs no code, so its tokens may differ from Flex's")};
inline constexpr Problem conditionalAction{
    "conditional-action", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "this action does different things depending on its code; a run that needs "
                                 "it will stop, unless %1 says what it does")};
inline constexpr Problem unreadableReturn{
    "unreadable-return", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "this action returns %2, which is not known as a token of the grammar; a run "
                      "that needs it will stop, unless %1 says what it does")};
inline constexpr Problem tooIntricateToSplit{
    "unreadable-return", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "this pattern is too intricate to tell its matches apart by yytext[0]; a run "
                      "that needs this rule will stop")};

} // namespace pw::reading
