#pragma once

#include "analysis/symbol_sets.h"
#include "diagnostics/diagnostic.h"
#include "topdown/program.h"

namespace pw {

struct TopDownOutput {
    Program& program;
    TokenSets& tokenSets;
    Diagnostics& diagnostics;
};

/// Compiles the rules that whitespace needs, and with `parsesInput` those of the start rules.
/// Returns whether the program can be run. Throws `Cancelled`.
bool compileTopDown(const Grammar& grammar, const LoweredGrammar& lowered, const SymbolSets& sets,
                    const Method& method, bool parsesInput, TopDownOutput output,
                    const Cancellation& cancellation);

} // namespace pw
