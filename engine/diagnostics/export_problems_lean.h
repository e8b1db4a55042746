#pragma once

#include "diagnostics/diagnostic.h"

// Why an export to Lean is refused, and what it leaves out.
namespace pw::problems {

inline constexpr Problem leanNeedsLr{
    "lean-needs-lr1", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "the Lean export needs LR tables with one token of lookahead, and this parser "
                      "is %1; try --algorithm ielr --lookahead 1")};
inline constexpr Problem leanLacksInner{
    "lean-lacks-inner", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the Lean export cannot shape a tree from a child's own children")};
inline constexpr Problem leanMainNeedsLexer{
    "lean-main-needs-lexer", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a main program needs a lexer, and this Lean export has none")};
inline constexpr Problem leanLacksTrace{
    "lean-lacks-trace", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a parser in Lean cannot write a trace")};
inline constexpr Problem leanUnknownSetting{
    "lean-unknown-setting", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the Lean export has no setting %1; the settings are %2")};
inline constexpr Problem leanBadSetting{"lean-bad-setting", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "%1 cannot be %2; write it like %3")};

inline constexpr Problem leanIncomplete{
    "lean-incomplete", Severity::Warning,
    PW_TRANSLATE_NOOP(
        "Problem", "conflicts were settled here and maybe elsewhere, so the parser need not find every tree: "
                   "safety and soundness are proved, but parser_complete and parser_unambiguous are absent")};
inline constexpr Problem leanLacksLexer{
    "lean-lacks-lexer", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "the Lean export has no lexer and takes tokens, because this lexer needs more "
                      "than the longest match of regular expressions over characters")};
inline constexpr Problem leanNeedsEnd{
    "lean-needs-end", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the parser in Lean accepts only a whole input, never a prefix")};
inline constexpr Problem leanLacksRecovery{
    "lean-lacks-recovery", Severity::Note,
    PW_TRANSLATE_NOOP("Problem",
                      "the parser in Lean stops at the first error; `error` is a token like any other")};
inline constexpr Problem leanReadsCharacters{
    "lean-reads-characters", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "where this pattern takes any byte beyond ASCII, the lexer in Lean takes a "
                                 "whole character")};
inline constexpr Problem leanImportMissing{
    "lean-import-missing", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "the module %1 is yours to supply, as %2 in the package")};
inline constexpr Problem leanLacksRoundtrip{
    "lean-lacks-roundtrip", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 is left out, because it needs %2")};
inline constexpr Problem leanUntypedAlternative{
    "lean-untyped-alternative", Severity::Note,
    PW_TRANSLATE_NOOP(
        "Problem",
        "all actions are left out, because this alternative is not plain symbols followed by one action")};
inline constexpr Problem leanKeepsLakefile{
    "lean-keeps-lakefile", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "the folder has a Lake package of its own, so only modules are written; "
                                 "`lake build +%1` checks the proofs")};

} // namespace pw::problems
