#pragma once

#include "export/target.h"

#include <QString>

namespace pw {

/// The path of Lean's build tool: from PATH, or else from where the manual says to install it. Empty if there
/// is none.
QString findLake();
/// Says how to install it.
Diagnostic lakeIsMissing();

/// What Lean made of a grammar's export.
struct LeanVerification {
    /// The export's notes and refusals, and what kept Lean from running.
    Diagnostics problems;
    /// Empty if Lean did not run.
    std::vector<NamedCheck> theorems;
    /// All that Lean printed.
    std::string log;
    /// The checked grammar, as Lean prints it. Empty if its module failed.
    std::string bnf;
    std::string markdown;
};

/// Exports into `folder` and checks the proofs there. The folder is this function's own: it keeps the built
/// library in it for the next time, and deletes all else. The grammar's Lean code runs. Throws `Cancelled`.
LeanVerification verifyInLean(const std::shared_ptr<const Compilation>& compilation,
                              const std::string& actions, const QString& folder,
                              const Cancellation& cancellation = {});

} // namespace pw
