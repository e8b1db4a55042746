#pragma once

#include "diagnostics/diagnostic.h"

// Faults in .lig files.
namespace pw::reading::lig {

inline constexpr Problem expectedDirective{
    "expected-directive", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a directive or %%, not %1; a .lig file is for "
                                 "lean-parser-generator, and begins with directives such as %token")};
inline constexpr Problem yaccDirective{
    "yacc-directive", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 belongs to Yacc and Menhir; .lig has no such directive, and no precedence")};
inline constexpr Problem missingDirective{"missing-directive", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "a .lig file needs %1")};
inline constexpr Problem missingRules{
    "missing-rules", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a .lig file needs %% and at least one rule")};
inline constexpr Problem unknownOption{"unknown-option", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "unknown option %1")};
inline constexpr Problem repeatedName{"repeated-name", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "%1 is declared twice")};
inline constexpr Problem undeclaredToken{"undeclared-token", Severity::Error,
                                         PW_TRANSLATE_NOOP("Problem", "%1 is not declared by %token")};
inline constexpr Problem endTokenInRule{
    "end-token-in-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 ends the input, so no rule can use it")};
inline constexpr Problem unclosedCode{
    "unclosed-code", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this { has no closing }; every brace counts, also in strings and comments, "
                                 "where \\u007b can stand for it")};
inline constexpr Problem expectedHead{
    "expected-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a rule that begins like name :: Type, not %1")};
inline constexpr Problem expectedType{"expected-type", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "expected a Lean type after %1")};
inline constexpr Problem barOnTypeLine{
    "bar-on-type-line", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "the type is the whole rest of its line; put the first alternative on the next line")};
inline constexpr Problem differentType{"different-type", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "%1 already has another type")};
inline constexpr Problem missingAction{
    "missing-action", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "each alternative ends with a Lean term in braces")};
inline constexpr Problem ebnfOperator{
    "ebnf-operator", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem", ".lig rules have no %1; use option(x), list(x), nonempty_list(x) or a rule of its own")};
inline constexpr Problem quotedToken{
    "quoted-token", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", ".lig rules have no quoted tokens; declare a name with %token")};
inline constexpr Problem unknownMacro{"unknown-macro", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "unknown macro %1; the macros are %2")};
inline constexpr Problem macroArguments{"macro-arguments", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "write this macro as %1")};
inline constexpr Problem expectedLexerRule{
    "expected-lexer-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a lexer rule that begins with |, not %1")};
inline constexpr Problem expectedPattern{"expected-pattern", Severity::Error,
                                         PW_TRANSLATE_NOOP("Problem", "expected a pattern here")};
inline constexpr Problem expectedCharacter{
    "expected-character", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected one character in single quotes")};
inline constexpr Problem undefinedPattern{"undefined-regex", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "no let above defines %1")};
inline constexpr Problem expectedAction{
    "expected-action", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected skip or a Lean term in braces after =>")};
inline constexpr Problem mixedModes{
    "mixed-modes", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a lexer has either plain rules or modes, not both")};
inline constexpr Problem undefinedMode{"undefined-mode", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "there is no lexer mode named %1")};
inline constexpr Problem unreadableAction{
    "unreadable-action", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "cannot tell which token %1 gives, so a run stops where this rule wins; what can be "
                      "read is a constructor, or a match on string literals here or in %lexerheader")};
inline constexpr Problem assumedKeywords{
    "assumed-keywords", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 is taken to hold only the words that are matched above")};

} // namespace pw::reading::lig
