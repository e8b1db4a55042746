#pragma once

#include <cstdint>

// Past one of these the work is refused with a diagnostic. docs/limits.md lists them for users.
namespace pw::limits {

inline constexpr uint32_t grammarBytes = 64U << 20;
inline constexpr uint32_t rulesBytes = 1U << 20;
/// Lists, texts and records that FOLD's code holds, summed over its instructions.
inline constexpr uint32_t heldValues = 20'000'000;
inline constexpr uint32_t answersBytes = 1U << 20;
/// Of Flex's trailing context, where neither it nor the pattern before it has a fixed length.
inline constexpr uint32_t variableContextBytes = 100;
inline constexpr uint32_t inputBytes = 1U << 30;
/// Of groups, arrows and patterns. It is what makes recursion on a grammar's structure safe.
inline constexpr uint32_t nesting = 200;
inline constexpr uint32_t nfaStates = 2'000'000;
inline constexpr uint32_t dfaStates = 200'000;
/// NFA states, summed over the DFA states that stand for them.
inline constexpr uint32_t dfaSubsetSize = 50'000'000;
/// Of the patterns that need backtracking, with counted repeats written out.
inline constexpr uint32_t patternParts = 500'000;
/// Backtracking starts with so many steps, in whole millions, and earns more for each byte that it reaches.
inline constexpr uint32_t matchSteps = 30'000'000;
inline constexpr uint32_t matchStepsPerByte = 200;
inline constexpr uint32_t lrStates = 500'000;
inline constexpr uint32_t lrTransitions = 40'000'000;
/// Tokens that a decision may look at.
inline constexpr uint32_t lookahead = 16;
/// Past this many cases, no decision is deepened further, and what is left counts as a conflict.
inline constexpr uint32_t lookaheadWork = 4'000'000;
inline constexpr uint32_t timelineSteps = 12'000'000;

} // namespace pw::limits
