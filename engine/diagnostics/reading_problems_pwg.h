#pragma once

#include "diagnostics/diagnostic.h"

// Faults in .pwg files.
namespace pw::reading {

inline constexpr Problem pwgWithoutRules{
    "pwg-without-rules", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the grammar has no rules; write one such as: list : list 'x' | 'x' ;")};
inline constexpr Problem missingSemicolon{
    "missing-semicolon", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the rule for %1 does not end with ;")};
inline constexpr Problem expectedPattern{
    "expected-pattern", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a /pattern/ or a 'literal' after %1")};
inline constexpr Problem expectedRegex{"expected-regex", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "expected a /pattern/ after %1")};
inline constexpr Problem unclosedRegex{
    "unclosed-regex", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this pattern has no closing / on its line")};
inline constexpr Problem regexInRule{
    "regex-in-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a pattern cannot stand in a rule; name it with %token and use the name")};
inline constexpr Problem regexRedefined{"regex-redefined", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "the pattern %1 is defined twice")};
inline constexpr Problem ambiguousLiteral{
    "ambiguous-literal", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 could be the token %2 or the token %3; write the name")};
inline constexpr Problem undefinedMode{"undefined-mode", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "there is no mode named %1")};
inline constexpr Problem expectedModeChange{
    "expected-mode-change", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected push(mode), switch(mode), pop or emit(token) after %1")};
inline constexpr Problem noPrecedence{
    "no-precedence", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 has no precedence to give; list it in %left, %right, %nonassoc or %precedence")};
inline constexpr Problem expectedElement{
    "expected-element", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a name, a literal or a group after %1")};
inline constexpr Problem listNeedsSeparator{
    "list-needs-separator", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 takes an item and a separator, as in %1(item, ',')")};
inline constexpr Problem expectedShape{
    "expected-shape", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a label, Node(...), [...], \"text\" or null after %1")};
inline constexpr Problem misplacedSplice{
    "misplaced-splice", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "... can stand only among the children of a node or the members of a list")};
inline constexpr Problem unknownLabel{
    "unknown-label", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "nothing in this alternative is labelled %1")};
inline constexpr Problem unlabelledSymbol{
    "unlabelled-symbol", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is a symbol, not a label; label it, as in x=%1, and write x here")};
inline constexpr Problem nodeNeedsParentheses{
    "node-needs-parentheses", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "nothing in this alternative is labelled %1; a node without children is written %1()")};
inline constexpr Problem duplicateLabel{
    "duplicate-label", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the label %1 is used twice in this alternative")};
inline constexpr Problem reservedLabel{
    "reserved-label", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 cannot be a label, because it has a meaning after an arrow")};
inline constexpr Problem labelInRepeat{
    "label-in-repeat", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the label %1 is inside a repeat, so it has no single value here; give the "
                                 "repeated group its own arrow and label")};

inline constexpr Problem expectedLiteral{"expected-literal", Severity::Error,
                                         PW_TRANSLATE_NOOP("Problem", "expected a 'text' after %1")};
inline constexpr Problem emptyName{"empty-name", Severity::Error,
                                   PW_TRANSLATE_NOOP("Problem", "a name needs at least one character")};
inline constexpr Problem needsSetting{"needs-setting", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "%1 works only with %2")};
inline constexpr Problem incompatible{"incompatible", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "%1 cannot be used together with %2")};
inline constexpr Problem lookaheadOutOfRange{
    "lookahead-out-of-range", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the lookahead is a number from 1 to %1")};
inline constexpr Problem notARule{"not-a-rule", Severity::Error,
                                  PW_TRANSLATE_NOOP("Problem", "%1 must be a rule here, and has none")};
inline constexpr Problem notAToken{"not-a-token", Severity::Error,
                                   PW_TRANSLATE_NOOP("Problem", "%1 must be a token here")};
inline constexpr Problem hiddenStart{
    "hidden-start", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is a start rule, so it cannot be hidden")};
inline constexpr Problem mixedBars{
    "mixed-bars", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "one choice cannot have both | and |>; put one kind in parentheses")};
inline constexpr Problem valuelessElement{
    "valueless-element", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "code and error points have no value, so they cannot be repeated, and an "
                                 "error point takes no label")};
inline constexpr Problem misplacedField{
    "misplaced-field", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "a labelled child can stand only directly among the children of a node or the members of a list")};
inline constexpr Problem shapeArguments{"shape-arguments", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "%1 is written as %2")};
inline constexpr Problem backtrackingExclusion{
    "backtracking-exclusion", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "patterns on either side of - cannot have anchors, look-around, back-references or atomic groups")};
inline constexpr Problem varyingContext{
    "varying-context", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "either the pattern or what it is followed by must have a fixed length")};
inline constexpr Problem conditionOnEnd{
    "condition-on-end", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a rule for <<EOF>> matches no text, so it takes no condition on the text")};
inline constexpr Problem emitsMissingGroup{
    "emits-missing-group", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the pattern has no group %1 to emit")};
inline constexpr Problem expectedByteClass{
    "expected-byte-class", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "first_byte takes one class of bytes, such as /[a-z]/b")};

} // namespace pw::reading
