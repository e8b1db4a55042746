#pragma once

#include "diagnostics/diagnostic.h"

// What is wrong with FOLD rules, and what stops them.
namespace pw::folding {

inline constexpr Problem expectedDeclaration{
    "fold-expected-declaration", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected pass, fn, type, keys or var, but found %1")};
inline constexpr Problem expectedDirection{
    "fold-expected-direction", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected up, down or both after %1")};
inline constexpr Problem expectedExpression{"fold-expected-expression", Severity::Error,
                                            PW_TRANSLATE_NOOP("Problem", "expected an expression after %1")};
inline constexpr Problem expectedPattern{"fold-expected-pattern", Severity::Error,
                                         PW_TRANSLATE_NOOP("Problem", "expected a pattern after %1")};
inline constexpr Problem expectedType{"fold-expected-type", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "expected a type after %1")};
inline constexpr Problem noExpression{"fold-no-expression", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "there is nothing to evaluate")};
inline constexpr Problem textAfterExpression{"fold-text-after-expression", Severity::Error,
                                             PW_TRANSLATE_NOOP("Problem", "the expression ends before %1")};
inline constexpr Problem wrongDirection{
    "fold-wrong-direction", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this pass does not go %1; one that goes both ways does")};
inline constexpr Problem notANumber{"fold-not-a-number", Severity::Error,
                                    PW_TRANSLATE_NOOP("Problem", "%1 is not a number")};
inline constexpr Problem numberTooLarge{"fold-number-too-large", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "%1 does not fit in 64 bits")};
inline constexpr Problem rulesTooLarge{
    "fold-rules-too-large", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the rules are larger than the limit of %1 MiB")};
inline constexpr Problem holdsTooMuch{
    "fold-holds-too-much", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "too many lists, texts and records are held at once; give a long list's type, or split the code")};
inline constexpr Problem declaredTwice{"fold-declared-twice", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "%1 is declared twice")};
inline constexpr Problem needsCapital{
    "fold-needs-capital", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the name of a type or a constructor begins with a capital, unlike %1")};
inline constexpr Problem typeTooLarge{
    "fold-type-too-large", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a type has at most %1 constructors, and each at most %2 fields")};
inline constexpr Problem unknownType{
    "fold-unknown-type", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "this is not a type; there are bool, int, word, float, text, tree, [lists] and the declared ones")};
inline constexpr Problem needsFirstValue{"fold-needs-first-value", Severity::Error,
                                         PW_TRANSLATE_NOOP("Problem", "%1 needs a first value")};
inline constexpr Problem needsType{
    "fold-needs-type", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "the type of %1 cannot be told from its first value; write it, as in: var %1: [tree] = []")};
inline constexpr Problem callsTooEarly{
    "fold-calls-too-early", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "the first value of a variable outside a pass cannot call a function of the rules")};
inline constexpr Problem unboundVariable{"fold-unbound-variable", Severity::Error,
                                         PW_TRANSLATE_NOOP("Problem", "the variable %1 is not bound here")};
inline constexpr Problem unknownFunction{
    "fold-unknown-function", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "there is no function %1; to build a node of that name, write `%1`")};
inline constexpr Problem didYouMean{"fold-did-you-mean", Severity::Note,
                                    PW_TRANSLATE_NOOP("Problem", "did you mean %1?")};
inline constexpr Problem wrongCount{
    "fold-wrong-count", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the number of arguments of %1 is %2, not %3")};
inline constexpr Problem wrongLibraryCount{
    "fold-wrong-library-count", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 does not take %2 as its number of arguments")};
inline constexpr Problem wrongType{
    "fold-wrong-type", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a value of type %1, but this is of type %2")};
inline constexpr Problem givesNothing{
    "fold-gives-nothing", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a value of type %1, but this is of type %2, and gives no value")};
inline constexpr Problem bindsNothing{
    "fold-binds-nothing", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a value is needed here, and none is given")};
inline constexpr Problem doesNotTake{"fold-does-not-take", Severity::Error,
                                     PW_TRANSLATE_NOOP("Problem", "%1 does not take (%2)")};
inline constexpr Problem doesNotTakeTrees{
    "fold-does-not-take-trees", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 does not take (%2); int() and float() read a number from a tree")};
inline constexpr Problem notOfType{"fold-not-of-type", Severity::Error,
                                   PW_TRANSLATE_NOOP("Problem", "%1 is not a constructor of %2")};
inline constexpr Problem needsList{"fold-needs-list", Severity::Error,
                                   PW_TRANSLATE_NOOP("Problem", "expected a list, but this is of type %1")};
inline constexpr Problem needsFunction{
    "fold-needs-function", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem", "expected the name of a function, or fn(...) -> ..., whose number of parameters is %1")};
inline constexpr Problem needsStack{
    "fold-needs-stack", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a variable, declared by var, that holds a list")};
inline constexpr Problem needsMap{
    "fold-needs-map", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a map, declared as in: var names: map(int)")};
inline constexpr Problem mapAsValue{
    "fold-map-as-value", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is a map, and no value; look into it with %1[key]")};
inline constexpr Problem notAssignable{
    "fold-not-assignable", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "only a variable that var declares, or an entry of a map, can be given a value")};
inline constexpr Problem misplacedFunction{
    "fold-misplaced-function", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem", "fn can stand only as an argument of map, filter, reduceLeft, reduceRight, any and all")};
inline constexpr Problem misplacedPart{
    "fold-misplaced-part", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "this can stand only in a pattern, or among the children of a node or the members of a list")};
inline constexpr Problem buildsSet{
    "fold-builds-set", Severity::Error,
    PW_TRANSLATE_NOOP(
        "Problem",
        "a set of keys can be matched but not built; node(key(x), ...) takes the key of another tree")};
inline constexpr Problem tokenNeedsText{
    "fold-token-needs-text", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a new token needs its text, and nothing else, in parentheses")};
inline constexpr Problem patternMisfits{
    "fold-pattern-misfits", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this pattern cannot match a value of type %1")};
inline constexpr Problem faultyRest{
    "fold-faulty-rest", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a pattern has at most one rest, written as .. or ..name")};
inline constexpr Problem choicesBindDifferently{
    "fold-choices-bind-differently", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "each choice of a pattern must bind the same variables, to the same types")};
inline constexpr Problem hiddenRule{
    "fold-hidden-rule", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "this rule never fires, because earlier ones match all that it does")};
inline constexpr Problem hiddenCase{
    "fold-hidden-case", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "this case is never taken, because earlier ones match all that it does")};
inline constexpr Problem missingCase{"fold-missing-case", Severity::Error,
                                     PW_TRANSLATE_NOOP("Problem", "this match has no case for %1")};
inline constexpr Problem neverBuilt{
    "fold-never-built", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "neither the grammar nor a pass up to this one builds a node %1")};
inline constexpr Problem tokenAsNode{
    "fold-token-as-node", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "%1 is a token, not a node; match it with a % before its name")};
inline constexpr Problem unknownToken{"fold-unknown-token", Severity::Error,
                                      PW_TRANSLATE_NOOP("Problem", "the grammar has no token %1")};
inline constexpr Problem unknownLabel{
    "fold-unknown-label", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "neither the grammar nor a pass up to this one labels a child %1")};
inline constexpr Problem wrongArity{
    "fold-wrong-arity", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the number of children of %1 is %2, but this pattern asks for %3")};
inline constexpr Problem unusualArity{
    "fold-unusual-arity", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 is built here with %2 as its number of children, where the grammar "
                                 "gives it %3, and no rule matches that")};
inline constexpr Problem likelySlip{"fold-likely-slip", Severity::Warning,
                                    PW_TRANSLATE_NOOP("Problem", "%1 is new, and may be a slip for %2")};
inline constexpr Problem variableInBlock{
    "fold-variable-in-block", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 stands only in a pass or outside one; in a block, bind a value with let")};
inline constexpr Problem joinsTrees{
    "fold-joins-trees", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "++ joins texts or lists, and a tree could mean either; write [..a, ..b], "
                                 "[a, b] or text(a) ++ text(b)")};
inline constexpr Problem missingTreeCase{
    "fold-missing-tree-case", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a tree can be anything, so a match on one needs a last case for _")};
inline constexpr Problem matchesEverything{
    "fold-matches-everything", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "%1 is a variable here, and matches everything; a node is %1(..), and a "
                                 "token has a % before its name")};
inline constexpr Problem labelNotOnNode{"fold-label-not-on-node", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "no child of %2 is ever labelled %1")};
inline constexpr Problem messageComesLast{
    "fold-message-comes-last", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "error takes the place first, and then the message")};
inline constexpr Problem raised{"fold-raised", Severity::Error, PW_TRANSLATE_NOOP("Problem", "%1")};
inline constexpr Problem overflow{"fold-overflow", Severity::Error,
                                  PW_TRANSLATE_NOOP("Problem", "the result is too large for its type")};
inline constexpr Problem divisionByZero{"fold-division-by-zero", Severity::Error,
                                        PW_TRANSLATE_NOOP("Problem", "division by zero")};
inline constexpr Problem textIsNoNumber{
    "fold-text-is-no-number", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "\"%1\" cannot be read as that kind of number")};
inline constexpr Problem outOfRange{
    "fold-out-of-range", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "a position or an argument is out of range")};
inline constexpr Problem notInMap{"fold-not-in-map", Severity::Error,
                                  PW_TRANSLATE_NOOP("Problem", "the map has no entry \"%1\"")};
inline constexpr Problem noScope{"fold-no-scope", Severity::Error,
                                 PW_TRANSLATE_NOOP("Problem", "leave has no scope to leave")};
inline constexpr Problem didNotMatch{"fold-did-not-match", Severity::Error,
                                     PW_TRANSLATE_NOOP("Problem", "a value does not match its pattern")};
inline constexpr Problem tooMuchWork{
    "fold-too-much-work", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the rules have not ended within the limit on work")};
inline constexpr Problem tooMuchMemory{
    "fold-too-much-memory", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "what the rules build has passed the limit on memory")};
inline constexpr Problem tooDeep{"fold-too-deep", Severity::Error,
                                 PW_TRANSLATE_NOOP("Problem", "calls are nested past the limit on depth")};
inline constexpr Problem happenedHere{"fold-happened-here", Severity::Note,
                                      PW_TRANSLATE_NOOP("Problem", "it happened here in the rules")};
inline constexpr Problem ruleLoops{"fold-rule-loops", Severity::Note,
                                   PW_TRANSLATE_NOOP("Problem", "the rule %1 was still firing")};
inline constexpr Problem functionLoops{"fold-function-loops", Severity::Note,
                                       PW_TRANSLATE_NOOP("Problem", "the function %1 was still running")};

} // namespace pw::folding
