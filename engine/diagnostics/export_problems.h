#pragma once

#include "diagnostics/diagnostic.h"

// Why an export is refused, and what it leaves out.
namespace pw::problems {

inline constexpr Problem unknownTarget{"unknown-target", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "there is no target %1")};
inline constexpr Problem nothingToExport{
    "nothing-to-export", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "an export needs a grammar, or FOLD rules, or both")};
inline constexpr Problem faultyGrammarExported{
    "export-needs-sound-grammar", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the grammar has errors, so it cannot be exported")};
inline constexpr Problem faultyRulesExported{
    "export-needs-sound-rules", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the rules have errors, so they cannot be exported")};
inline constexpr Problem functionTakesTrees{
    "function-takes-trees", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "only passes can call %1, because it takes or gives trees")};
inline constexpr Problem needsGrammarToExport{
    "needs-grammar-to-export", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 is left out, because there is no grammar")};
inline constexpr Problem targetLacksGlr{
    "target-lacks-glr", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a GLR parser cannot be exported to %1, only to %2")};
inline constexpr Problem targetLacksRules{
    "target-lacks-rules", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "FOLD rules cannot be exported to %1, only to %2")};
inline constexpr Problem unknownActionSet{
    "unknown-action-set", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the grammar has no action set %1; the choices are %2")};
inline constexpr Problem labelOfMixedTypes{
    "label-of-mixed-types", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "$%1 stands for values of different types here; give each its own label")};
inline constexpr Problem toolMissing{
    "tool-missing", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 was not found; install it, on Debian with: apt install %2")};
inline constexpr Problem toolFailed{"tool-failed", Severity::Error,
                                    PW_TRANSLATE_NOOP("Problem", "%1 failed:\n%2")};

inline constexpr Problem actionsInOtherLanguage{
    "actions-in-other-language", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "the action set %1 is written in %2, so the %3 export leaves it out")};
inline constexpr Problem targetLacksActions{
    "target-lacks-actions", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "the action set %1 is left out, because a %2 export carries no host code")};
inline constexpr Problem actionsNotChosen{
    "actions-not-chosen", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "the action set %1 is left out, because it was not chosen (--actions %1)")};
inline constexpr Problem startRuleLeftOut{
    "start-rule-left-out", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "the class cannot parse from %1, because the grammar has errors with --start %1")};
inline constexpr Problem codeInNoSet{
    "code-in-no-set", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "this and all other host code that is in no action set is left out")};

} // namespace pw::problems
