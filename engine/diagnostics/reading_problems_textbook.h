#pragma once

#include "diagnostics/diagnostic.h"

// Faults in textbook grammars, and guesses that the reader owns up to.
namespace pw::reading {

inline constexpr Problem textbookWithoutRules{
    "textbook-without-rules", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "the grammar has no rules; write one such as: S -> a S b | ε")};
inline constexpr Problem expectedArrow{
    "expected-arrow", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "expected an arrow (->, → or ::=) after %1")};
inline constexpr Problem severalHeads{
    "several-heads", Severity::Error,
    PW_TRANSLATE_NOOP("Problem",
                      "only one symbol may stand before the arrow, as the grammar must be context-free")};
inline constexpr Problem alternativeWithoutRule{
    "alternative-without-rule", Severity::Error,
    PW_TRANSLATE_NOOP("Problem", "this line continues a rule, but no rule comes before it")};
inline constexpr Problem secondArrow{
    "second-arrow", Severity::Warning,
    PW_TRANSLATE_NOOP(
        "Problem",
        "this arrow is read as a terminal; put each rule on a line of its own, or put the arrow in quotes")};
inline constexpr Problem unspacedSymbols{
    "unspaced-symbols", Severity::Note,
    PW_TRANSLATE_NOOP(
        "Problem",
        "symbols without blanks between them are split: %1; put a terminal in quotes to keep it whole")};
inline constexpr Problem unsplitWord{
    "unsplit-word", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 is read as one terminal; if the rule %2 is meant to be part of it, put "
                                 "blanks between the symbols")};
inline constexpr Problem unsplitLetters{
    "unsplit-letters", Severity::Note,
    PW_TRANSLATE_NOOP("Problem",
                      "%1 is read as one terminal; if it is several symbols, put blanks between them")};
inline constexpr Problem terminalLikeRule{
    "terminal-like-rule", Severity::Note,
    PW_TRANSLATE_NOOP("Problem", "%1 has no rule, so it is read as a terminal")};
inline constexpr Problem bracketsLikeEbnf{
    "brackets-like-ebnf", Severity::Note,
    PW_TRANSLATE_NOOP(
        "Problem", "%1 and %2 are read as terminals; for a part that is repeated or optional, write a rule")};
inline constexpr Problem typographicTerminal{
    "typographic-terminal", Severity::Warning,
    PW_TRANSLATE_NOOP(
        "Problem",
        "%1 is a typographic quotation mark, as a PDF or a word processor gives; this is read as %2")};
inline constexpr Problem endMarker{
    "end-marker", Severity::Note,
    PW_TRANSLATE_NOOP(
        "Problem",
        "%1 is read as the end of the input, so inputs leave it out; put it in quotes if it is a terminal")};
inline constexpr Problem hashComment{
    "hash-comment", Severity::Note,
    PW_TRANSLATE_NOOP("Problem",
                      "the rest of this line is read as a comment; put # in quotes if it is a terminal")};

} // namespace pw::reading
