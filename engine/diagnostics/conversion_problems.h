#pragma once

#include "diagnostics/diagnostic.h"

// What a conversion cannot express. The first argument is the name of the notation.
namespace pw::problems {

inline constexpr Problem losesLexer{
    "loses-lexer", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 has no lexer, so the tokens' patterns are left out")};
inline constexpr Problem losesSpelling{
    "loses-spelling", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 cannot spell the token %2 as this grammar does")};
inline constexpr Problem losesShapes{
    "loses-shapes", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 cannot shape trees, so this and the other rules give plain ones")};
inline constexpr Problem losesHostCode{
    "loses-code", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "this and all other host code is left out of the %1 output")};
inline constexpr Problem losesTypes{
    "loses-types", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "value types are left out of the %1 output")};
inline constexpr Problem losesExportOptions{
    "loses-export-options", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "export options such as %2 are left out of the %1 output")};
inline constexpr Problem losesOrder{
    "loses-ordered-choice", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 has no ordered choice, so here and elsewhere the alternatives may conflict")};
inline constexpr Problem losesErrorPoints{
    "loses-error-points", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 has no error points or required tokens, so errors may be found elsewhere")};
inline constexpr Problem losesWhitespace{
    "loses-whitespace", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 cannot say where white space may stand")};
inline constexpr Problem losesPrefix{
    "loses-prefix", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "in %1 the start rule must match the whole input")};
inline constexpr Problem losesStarts{
    "loses-starts", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the %1 output has one start rule, so %2 is not one")};
inline constexpr Problem losesNullRepeats{
    "loses-null-repeats", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "in %1 a null value does not end a repetition")};
inline constexpr Problem losesIncludes{
    "loses-includes", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 cannot include files, so %2 is an ordinary token")};
inline constexpr Problem losesMethod{
    "loses-algorithm", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 cannot ask for %2, so the grammar may have conflicts that it has not now")};
inline constexpr Problem losesMerges{
    "loses-merges", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the merging of readings is left out of the %1 output")};
inline constexpr Problem losesRanks{
    "loses-ranks", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the ranks that choose between readings are left out of the %1 output")};
inline constexpr Problem losesOperatorRanks{
    "loses-operator-ranks", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "in the %1 output, an operator has one precedence in all rules")};
inline constexpr Problem losesExpectations{
    "loses-expectations", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the expected numbers of conflicts are left out of the %1 output")};
inline constexpr Problem losesPrecedence{
    "loses-precedence", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 has no precedence, so the grammar may be ambiguous")};
inline constexpr Problem losesAssociativity{
    "loses-associativity", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "in %1 a level has one associativity, so %2 takes that of its level")};
inline constexpr Problem losesErrorToken{
    "loses-error-token", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 has no error recovery, so %2 is an ordinary terminal")};
inline constexpr Problem losesEndToken{
    "loses-end-token", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 has no symbol for the end of the input, so it is left out")};
inline constexpr Problem losesLabel{
    "loses-label", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "in %1 a label is used once in an alternative, so this second %2 is left out")};

} // namespace pw::problems
