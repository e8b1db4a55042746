#pragma once

#include "diagnostics/diagnostic.h"

// Faults in Yacc and Bison files.
namespace pw::reading {

inline constexpr Problem yaccWithoutRules{
    "yacc-without-rules", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the grammar has no rules; they follow a line that holds %%")};
inline constexpr Problem ruleBeforeSeparator{
    "rule-before-separator", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "rules must follow a line that holds %%")};
inline constexpr Problem expectedCode{"expected-code", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "expected code in braces after %1")};
inline constexpr Problem expectedString{"expected-string", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "expected a string after %1")};
inline constexpr Problem longCharacterLiteral{
    "long-character-literal", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is not a single byte; write a longer token in double quotes")};
inline constexpr Problem nullCharacterLiteral{
    "null-character-literal", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "a token cannot be the null character, which stands for the end of the input")};
inline constexpr Problem strayComma{"stray-comma", Severity::Warning,
                                    PW_TRANSLATE_NOOP("Problem", "a comma here is read as a blank")};
inline constexpr Problem tokenNumberTaken{
    "token-number-taken", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the number %1 already belongs to %2")};
inline constexpr Problem aliasTaken{
    "alias-taken", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 already stands for %2, and goes on doing so")};
inline constexpr Problem secondAlias{
    "second-alias", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 already has the alias %2, so %3 is a token of its own")};
inline constexpr Problem undeclaredPrecedenceToken{
    "undeclared-precedence-token", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 is not declared as a token, so it gives no precedence")};
inline constexpr Problem expectRrNeedsGlr{
    "expect-rr-needs-glr", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%expect-rr has no effect without %glr-parser")};
inline constexpr Problem severalStartSymbols{
    "several-start-symbols", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "only the first start symbol, %1, is used")};

} // namespace pw::reading
