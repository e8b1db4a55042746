#pragma once

#include "diagnostics/diagnostic.h"

// Why a grammar cannot be exported in place of Bison's parser.
namespace pw::problems {

inline constexpr Problem yaccNeedsYaccGrammar{
    "yacc-needs-yacc-grammar", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "only a Yacc or Bison grammar can be exported in place of Bison's parser")};
inline constexpr Problem yaccNeedsC{
    "yacc-needs-c", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a parser in place of Bison's is written in C (--target c)")};
inline constexpr Problem yaccNeedsLr{
    "yacc-needs-lr", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem", "a parser in place of Bison's is deterministic LR with one token of lookahead, not %1")};
inline constexpr Problem yaccLacks{
    "yacc-lacks", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is not supported in a parser that takes the place of Bison's")};
inline constexpr Problem yaccHasOneStart{
    "yacc-has-one-start", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "a second %start symbol is not supported in a parser that takes the place of Bison's")};
inline constexpr Problem yaccBadValue{
    "yacc-bad-value", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is not supported as the value of %2; the choices are %3")};
inline constexpr Problem yaccSettingsClash{
    "yacc-settings-clash", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 cannot be used together with %2")};
inline constexpr Problem yaccFileOutsideFolder{
    "yacc-file-outside-folder", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is not the name of a file inside the export's folder")};
inline constexpr Problem yaccParameterWithoutName{"yacc-parameter-without-name", Severity::Error,
                                                  PW_TRANSLATE_NOOP("Problem", "this parameter has no name")};
inline constexpr Problem yaccGivenTwice{"yacc-given-twice", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "%1 already has a %2")};
inline constexpr Problem yaccTypedTwice{"yacc-typed-twice", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "%1 already has the type <%2>")};
inline constexpr Problem yaccUnknownReference{
    "yacc-unknown-reference", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 refers to no symbol that this code can see")};
inline constexpr Problem yaccAmbiguousReference{
    "yacc-ambiguous-reference", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 could refer to several symbols; give one a name in brackets")};
inline constexpr Problem yaccUntypedReference{"yacc-untyped-reference", Severity::Error,
                                              PW_TRANSLATE_NOOP("Problem", "%1 has no declared type")};

} // namespace pw::problems
