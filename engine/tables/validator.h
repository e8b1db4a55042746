#pragma once

#include "diagnostics/diagnostic.h"
#include "runtime/tables.h"

namespace pw {

struct LrAnalysis;

/// Each is absent if the table has the property, and otherwise the first fault.
struct Validation {
    /// No input makes the driver pop symbols that are not the production's, or miss a goto.
    std::optional<Diagnostic> unsafe;
    /// Every tree of the grammar is found. A table whose conflicts were settled against an action is not
    /// complete.
    std::optional<Diagnostic> incomplete;
};

/// Checks the very table that is run, after Jourdan, Pottier and Leroy's "Validating LR(1) Parsers".
/// It trusts only the grammar's productions: the sets, items and lookaheads are claims that it checks too.
Validation validate(const pw_tables& tables, const LrAnalysis& claims);

} // namespace pw
