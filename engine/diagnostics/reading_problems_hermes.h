#pragma once

#include "diagnostics/diagnostic.h"

// Faults in Hermes grammars.
namespace pw::hermes {

inline constexpr Problem notHermes{
    "not-hermes", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a Hermes grammar has the form grammar { lexer { ... } parser { ... } }")};
inline constexpr Problem hermesHoldsOther{
    "other-notation", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this looks like %1, but the file's ending is that of a Hermes grammar, "
                                 "which begins with grammar {")};
inline constexpr Problem expectedSection{
    "expected-section", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected lexer { or parser {, not %1")};
inline constexpr Problem textAfterGrammar{
    "text-after-grammar", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "unexpected %1 after the end of the grammar")};
inline constexpr Problem onlyInNewDialect{
    "only-in-new-dialect", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 belongs to Hermes's new dialect, and this file is in the old one")};
inline constexpr Problem onlyInOldDialect{
    "only-in-old-dialect", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 belongs to Hermes's old dialect, and this file is in the new one")};
inline constexpr Problem dialectShownHere{"dialect-shown-here", Severity::Note,
                                          PW_TRANSLATE_NOOP("Problem", "this shows the dialect")};
inline constexpr Problem expectedLexerRule{
    "expected-lexer-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a lexer rule such as r'[a-z]+' -> :word, not %1")};
inline constexpr Problem patternNeedsPrefix{
    "pattern-needs-prefix", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a pattern in single quotes begins with r, as in %1")};
inline constexpr Problem noPythonPattern{
    "no-python-pattern", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this enum has no pattern for python, which is the one that is run")};
inline constexpr Problem unknownOption{
    "unknown-option", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "%1 is not a pattern option that can be run; DOTALL, IGNORECASE, MULTILINE, VERBOSE and ASCII are")};
inline constexpr Problem undefinedPartial{"undefined-partial", Severity::Error,
                                          PW_TRANSLATE_NOOP("Problem", "there is no partial named %1")};
inline constexpr Problem circularPartial{"circular-partial", Severity::Error,
                                         PW_TRANSLATE_NOOP("Problem", "the partial %1 contains itself")};
inline constexpr Problem partialsTooLong{
    "partials-too-long", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "partials add more than %1 bytes to the lexer's patterns")};
inline constexpr Problem noSuchGroup{
    "no-such-group", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "there is no group %1; the pattern has %2")};
inline constexpr Problem hostCallNotRun{
    "host-call-not-run", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 is host code, which is never run; the rule gives the token %2 as it is")};
inline constexpr Problem emptyHostCallNotRun{
    "host-call-not-run", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 is host code, which is never run; it gives no token here")};
inline constexpr Problem hookNotRun{
    "hook-not-run", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 can change the tokens, but host code is never run")};
inline constexpr Problem patternRepeated{
    "pattern-repeated", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "this pattern is already in its mode; its outputs replace those given there")};
inline constexpr Problem expectedHermesRule{
    "expected-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a rule such as $list = :item $list, not %1")};
inline constexpr Problem symbolNeedsSigil{
    "symbol-needs-sigil", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "write :%1 for a terminal, or $%1 for a nonterminal")};
inline constexpr Problem reservedName{"reserved-name", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "%1 is a name that is kept for macros")};
inline constexpr Problem blankAlternative{
    "blank-alternative", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem",
                      "a blank alternative is never taken; write :_empty for one that matches nothing")};
inline constexpr Problem noUsableAlternative{
    "no-usable-alternative", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 has no alternative that can be taken")};
inline constexpr Problem onlyInExpression{
    "only-in-expression", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 can stand only inside parser<expression> { }")};
inline constexpr Problem foreignRule{
    "foreign-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "every rule of this expression parser must be for $%1")};
inline constexpr Problem expressionRedefined{
    "expression-redefined", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "$%1 has an expression parser, so all its rules must be inside that")};
inline constexpr Problem expectedMarker{
    "expected-marker", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a marker such as (*:left), (-:right) or (*:unary) after %1")};
inline constexpr Problem expectedOperator{
    "expected-operator", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected the terminal of an operator after <=>")};
inline constexpr Problem expectedOperand{
    "expected-operand", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "before <=> there must be $%1 alone, or an operand that does not begin with it")};
inline constexpr Problem missingPivot{
    "missing-pivot", Severity::Warning,
    PW_TRANSLATE_NOOP(
        "Problem",
        "this rule is never taken: it begins with $%1 and is not infix, so it needs <=> after that")};
inline constexpr Problem powerlessOperator{
    "powerless-operator", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the operator :%1 is never taken, because it has no binding power; put "
                                 "(*:left) or (*:right) before its rule")};
inline constexpr Problem expectedTransform{
    "expected-transform", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected $0 or Node(name=$0) after %1")};
inline constexpr Problem expectedReference{
    "expected-reference", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected the number of an item, such as $0, after %1")};
inline constexpr Problem percentForDollar{
    "percent-for-dollar", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 does not refer to an item; write %2")};
inline constexpr Problem noSuchItem{
    "no-such-item", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "there is no item $%1; the last of this alternative is $%2")};
inline constexpr Problem attributeRepeated{
    "attribute-repeated", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the attribute %1 is given twice; the later value counts")};
inline constexpr Problem transformIgnored{
    "transform-ignored", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "an operand of one terminal gives that token, so %1 is never built; move "
                                 "the terminal to a rule of its own")};
inline constexpr Problem unknownMacro{"unknown-macro", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "there is no macro named %1")};
inline constexpr Problem macroArguments{"macro-arguments", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "the arguments do not fit %1")};
inline constexpr Problem expectedArgument{
    "expected-argument", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a :terminal, a $nonterminal or a number after %1")};
inline constexpr Problem nestedMacro{
    "nested-macro", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a macro cannot hold another; give the inner one a rule of its own")};

} // namespace pw::hermes
