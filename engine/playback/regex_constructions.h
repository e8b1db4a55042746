#pragma once

#include "base/cancellation.h"
#include "grammar/lexer_spec.h"
#include "playback/construction.h"

namespace pw {
struct Grammar;
} // namespace pw

namespace pw::play {

/// Regular expressions that become one automaton. Where several accept a text, the first wins.
struct Expressions {
    struct One {
        std::string name;
        PatternId pattern;
    };

    Patterns patterns;
    std::vector<One> all;
    /// A sentence on what was left out. Mostly empty.
    QString caveat;
};

// All but the first throw `Unplayable`, and those that can, `Cancelled`.

/// The rules of the grammar's lexer, each by its token's name.
std::vector<std::string> lexerRuleNames(const Grammar& grammar);
/// One of those, or else all that are tried in the initial mode.
Expressions expressionsOf(const Grammar& grammar, std::optional<uint32_t> rule);
/// In the syntax of `.pwg`, without the slashes.
Expressions typedExpression(std::string_view text);

// As in the Dragon book, with its numbers and letters for the states.

Construction playThompson(const Expressions& expressions, const Cancellation& cancellation);
Construction playSubsets(const Expressions& expressions, const Cancellation& cancellation);
Construction playMinimization(const Expressions& expressions, const Cancellation& cancellation);

} // namespace pw::play
