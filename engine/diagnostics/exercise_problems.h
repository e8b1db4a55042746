#pragma once

#include "diagnostics/diagnostic.h"

// What is wrong with a file of exercises or of answers. Wrong answers are not problems: see `Mistake`.
namespace pw::problems {

inline constexpr Problem exerciseWithoutMark{
    "exercise-without-mark", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the file does not begin with the line \"%1\"")};
inline constexpr Problem exerciseVersion{
    "exercise-version", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the file is of format %1, and this Parsewright reads format %2")};
inline constexpr Problem exerciseUnknownSetting{
    "exercise-unknown-setting", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected a question, which begins with ===, an indented line that goes on "
                                 "with the setting above it, or one of the settings %1")};
inline constexpr Problem exerciseTwice{"exercise-twice", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "\"%1\" has come before")};
inline constexpr Problem exerciseValue{"exercise-value", Severity::Error,
                                       PW_TRANSLATE_NOOP("Problem", "%1 takes only %2")};
inline constexpr Problem exerciseUnknownKind{
    "exercise-unknown-kind", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "after === comes a method (%1), if the question has one, and then one of %2")};
inline constexpr Problem exerciseNeedsMethod{
    "exercise-needs-method", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "before %1 comes one of the methods %2")};
inline constexpr Problem exerciseWithoutQuestions{
    "exercise-without-questions", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "there is no question; one begins with a line such as \"=== slr table\"")};
inline constexpr Problem exerciseWithoutGrammar{
    "exercise-without-grammar", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this question needs a grammar, indented under a line \"grammar:\" before "
                                 "the first question")};
inline constexpr Problem exerciseGrammarFault{"exercise-grammar-fault", Severity::Error,
                                              PW_TRANSLATE_NOOP("Problem", "in the grammar: %1")};
inline constexpr Problem exerciseInputFault{"exercise-input-fault", Severity::Error,
                                            PW_TRANSLATE_NOOP("Problem", "in the question's input: %1")};
inline constexpr Problem exerciseNoSuchRule{"exercise-no-such-rule", Severity::Error,
                                            PW_TRANSLATE_NOOP("Problem", "the grammar has no rule %1")};
inline constexpr Problem exerciseNoSuchState{
    "exercise-no-such-state", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the symbols \"%1\" lead from the start to no state")};
inline constexpr Problem exerciseNeedsArgument{"exercise-needs-argument", Severity::Error,
                                               PW_TRANSLATE_NOOP("Problem", "a symbol must follow %1")};
inline constexpr Problem exerciseTooManyStates{
    "exercise-too-many-states", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the automaton has %1 states, and a question may ask for at most %2; ask "
                                 "for single states and rows")};
inline constexpr Problem exerciseTooManyActions{
    "exercise-too-many-actions", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the parser takes more than %1 actions on this input")};
inline constexpr Problem exerciseRunsIntoConflict{
    "exercise-runs-into-conflict", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "on this input the LL(1) parser meets a conflict, in %1 on %2")};
inline constexpr Problem exerciseWithoutStrings{
    "exercise-without-strings", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the question needs a string to accept, on a line \"accept: ...\"")};
inline constexpr Problem exerciseWrongSolution{
    "exercise-wrong-solution", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the solution does not answer the question: %1")};
inline constexpr Problem answerWithoutQuestion{
    "answer-without-question", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "the exercise has no question \"%1\"")};
inline constexpr Problem answersOfOtherExercise{
    "answers-of-other-exercise", Severity::Warning,
    PW_TRANSLATE_NOOP("Problem", "these answers are to the exercise \"%1\"")};

} // namespace pw::problems
