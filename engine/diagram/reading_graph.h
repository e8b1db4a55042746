#pragma once

#include "diagram/graph.h"
#include "explain/explanation.h"

namespace pw {

/// The tree of one reading of a conflict, with the conflict's token marked.
Graph readingGraph(const LoweredGrammar& grammar, const SpelledReading& reading, SymbolId token);

} // namespace pw
