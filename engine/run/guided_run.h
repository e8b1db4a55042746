#pragma once

#include "explain/speller.h"
#include "run/parser.h"

namespace pw {

/// An example, and the moves that a run of it must begin with. The automaton must allow them.
struct Guide {
    std::shared_ptr<const Compilation> compilation;
    SpelledInput example;
    Derivation moves;
    /// Whether the last move is one that the user chose, be it the parser's own or not.
    bool endsWithChoice = false;
};

/// Makes the guide's moves, and then the parser's own up to the first error, on one stack. The parser must be
/// that of the guide's compilation.
Run traceGuided(const Parser& parser, const Guide& guide);

} // namespace pw
