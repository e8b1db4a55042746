#pragma once

#include "diagnostics/diagnostic.h"

namespace pw {

struct LrAnalysis;

/// One precedence declaration.
struct PrecedenceLevel {
    /// Names its tokens and their associativity.
    Remark declaration;
    /// One for each production and outcome, with its tokens, where the production or the token is of this
    /// level. Their spans are the productions'.
    std::vector<Remark> decisions;
};

/// The loosest first.
std::vector<PrecedenceLevel> precedenceDecisions(const LrAnalysis& lr);

} // namespace pw
