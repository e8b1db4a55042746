#pragma once

#include "diagnostics/diagnostic.h"

// What a reader of any format may report.
namespace pw::reading {

inline constexpr Problem tooManyErrors{
    "too-many-errors", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "there are more than %1 errors; the rest are not shown")};
inline constexpr Problem tooManyWarnings{
    "too-many-warnings", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "there are more than %1 warnings; the rest are not shown")};
inline constexpr Problem nestedTooDeeply{
    "nested-too-deeply", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this is nested more than %1 levels deep")};
inline constexpr Problem strayCharacter{"stray-character", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "unexpected character %1")};
inline constexpr Problem fileNotUtf8{
    "file-not-utf8", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "byte %1 is not UTF-8; save the file as UTF-8")};
inline constexpr Problem typographicCharacter{
    "typographic-character", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 is a typographic character, as a PDF or a word processor gives; write %2")};
inline constexpr Problem typographicQuotes{
    "typographic-quotes", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 is a typographic quotation mark, as a PDF or a word processor gives; write %2")};
inline constexpr Problem unusualBlank{
    "unusual-blank", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "%1 is an invisible or unusual blank, as a PDF or a web page gives; write an ordinary space")};
inline constexpr Problem missingCloser{"missing-closer", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "this %1 has no closing %2")};
inline constexpr Problem unclosedLiteral{
    "unclosed-literal", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this literal has no closing %1 on its line")};
inline constexpr Problem emptyLiteral{"empty-literal", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "a literal needs at least one character")};
inline constexpr Problem invalidEscape{"invalid-escape", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "%1 is not a valid escape")};
inline constexpr Problem numberTooLarge{"number-too-large", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "%1 is too large; the limit is %2")};
inline constexpr Problem unknownDirective{"unknown-directive", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "unknown directive %1")};
inline constexpr Problem misplacedDirective{"misplaced-directive", Severity::Error,
                                            PW_TRANSLATE_NOOP("Problem", "%1 cannot stand here")};
inline constexpr Problem repeatedDirective{"repeated-directive", Severity::Error,
                                           PW_TRANSLATE_NOOP("Problem", "%1 is given twice")};
inline constexpr Problem expectedName{"expected-name", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "expected a name after %1")};
inline constexpr Problem expectedSymbol{
    "expected-symbol", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a name or a literal after %1")};
inline constexpr Problem expectedNumber{"expected-number", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "expected a number after %1")};
inline constexpr Problem expectedText{"expected-text", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "expected %1 after %2")};
inline constexpr Problem expectedRule{"expected-rule", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "expected a rule or a directive, not %1")};
inline constexpr Problem unexpectedInRule{"unexpected-in-rule", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "unexpected %1 in the rule for %2")};
inline constexpr Problem emptyWithSymbols{
    "empty-with-symbols", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 marks an alternative that is not empty")};
inline constexpr Problem tokenHasRule{
    "token-has-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is a token, so it cannot have a rule")};
inline constexpr Problem ruleUsedAsToken{
    "rule-used-as-token", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is the name of a rule, so it cannot be a token")};
inline constexpr Problem startIsToken{
    "start-is-token", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the start symbol %1 is a token; it must be a rule")};
inline constexpr Problem precedenceRedeclared{
    "precedence-redeclared", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the precedence of %1 is declared twice")};
inline constexpr Problem firstGivenHere{"first-given-here", Severity::Note,
                                        PW_TRANSLATE_NOOP("Problem", "first given here")};
inline constexpr Problem unknownValue{
    "unknown-value", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is not a value for %2; write one of: %3")};

} // namespace pw::reading
