#pragma once

#include "playback/thompson.h"

#include <map>
#include <span>

namespace pw::play {

inline constexpr uint32_t noMove = UINT32_MAX;

/// What the subset construction gives.
struct DrawnDfa {
    DrawnAutomaton nfa;
    std::vector<CharSet> classes;
    std::vector<uint32_t> accepted;
    /// For each state and class.
    std::vector<std::vector<uint32_t>> moves;

    /// The state, a column of the caller's, what it accepts, and then the classes.
    static constexpr uint32_t firstClassColumn = 3;

    std::vector<QString> titlesWith(const QString& second) const;
    /// One for each target in a row of moves.
    std::map<uint32_t, std::string> labelsOf(const std::vector<uint32_t>& row) const;
};

DrawnDfa subsetDfa(const Expressions& expressions, const Cancellation& cancellation);

/// An NFA's state is a number.
std::string digitsFor(uint32_t state);
/// A DFA's are A to Z, then AA.
std::string lettersFor(uint32_t state);
/// `{A, C}`.
QString setOf(std::span<const uint32_t> states, std::string (*nameOf)(uint32_t));

} // namespace pw::play
