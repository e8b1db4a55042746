#pragma once

#include "diagnostics/diagnostic.h"
#include "lr/resolution.h"

namespace pw {

/// Unresolved conflicts that the grammar has not declared, and declared counts that are not met.
/// `forks` says that the parser takes every action of a conflict.
void reportConflicts(const Grammar& grammar, const LoweredGrammar& lowered, const Automaton& automaton,
                     const Resolution& resolution, bool forks, Diagnostics& diagnostics);

void reportUselessPrecedence(const LoweredGrammar& grammar, const Resolution& resolution,
                             Diagnostics& diagnostics);

void reportNeverReduced(const LoweredGrammar& grammar, const Automaton& automaton,
                        const Resolution& resolution, Diagnostics& diagnostics);

} // namespace pw
