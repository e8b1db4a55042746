#pragma once

#include "diagnostics/diagnostic.h"

// Faults in TMeta grammars.
namespace pw::reading::tmeta {

inline constexpr Problem nothingFound{
    "no-tmeta-grammar", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this file holds no TMeta grammar: it has neither TLexer.withRules([...]) "
                                 "nor Field grammar:TMap {...}")};
inline constexpr Problem secondBlock{"second-block", Severity::Warning,
                                     PW_TRANSLATE_NOOP("Problem", "only the first %1 of a file is read")};
inline constexpr Problem unknownSetting{
    "unknown-setting", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "unknown setting %1; the settings are %2")};
inline constexpr Problem expectedLexerRule{
    "expected-lexer-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "expected a call of R, S, TLexRule.Create or TLexRule.CreateSimple, not %1")};
inline constexpr Problem expectedString{
    "expected-string", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a string, or a string constant of this file, not %1")};
inline constexpr Problem loneTilde{
    "invalid-escape", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the escapes are ~q, ~n, ~r, ~t and ~0; write ~~ for a tilde")};
inline constexpr Problem stringsTooLong{
    "strings-too-long", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the strings of this file add up to more than the limit of %1 MiB")};
inline constexpr Problem tooManyArguments{"too-many-arguments", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "%1 has too many arguments")};
inline constexpr Problem unsupportedAction{
    "unsupported-action", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the action %1 is host code, which is never run; the actions are Store, "
                                 "Discard, Mode, Error and Incl")};
inline constexpr Problem missingDelimiters{
    "missing-delimiters", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "an Incl rule needs the characters that enclose the path as its third argument")};
inline constexpr Problem unanchoredChoice{
    "unanchored-choice", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "TMeta itself ties only the first branch of this | to the start of the "
                                 "token; put the choice in parentheses")};
inline constexpr Problem idleMode{
    "idle-mode", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "no rule belongs to a mode, so switching to one changes nothing")};
inline constexpr Problem expectedRule{
    "expected-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a rule such as Name = \"body : filter\", not %1")};
inline constexpr Problem repeatedRule{"repeated-rule", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "%1 is defined twice")};
inline constexpr Problem expectedElement{
    "expected-element", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a rule name, a %token or a group here")};
inline constexpr Problem filterOnChoice{
    "filter-on-choice", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a filter cannot follow alternatives; put them in parentheses")};
inline constexpr Problem filterLength{
    "filter-length", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a filter needs one item for each element; items: %1, elements: %2")};
inline constexpr Problem longFilter{
    "long-filter", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "this filter has more items than its rule has elements; the rest are ignored")};
inline constexpr Problem nothingToJoin{
    "nothing-to-join", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "< joins its element to one that is kept before it, and there is none")};

} // namespace pw::reading::tmeta
