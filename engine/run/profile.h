#pragma once

#include "run/run_reader.h"

namespace pw {

struct Compilation;

struct RuleCost {
    SymbolId rule;
    /// How often it was entered or reduced.
    uint32_t uses = 0;
    /// Its own, without those of the rules inside it.
    uint32_t steps = 0;
    /// Those of `steps` that a backtrack gave up.
    uint32_t wastedIn = 0;
    /// The steps, of any rule, that its own backtracks gave up.
    uint32_t wastedBy = 0;
    uint32_t backtracks = 0;
};

/// The rules that took any step, the costliest first. Throws `Cancelled`.
std::vector<RuleCost> profileOf(const Compilation& compilation, RunReader& run);

} // namespace pw
