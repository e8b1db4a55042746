#pragma once

#include "export/target.h"

#include <QString>

namespace pw {

/// The path of Lean's build tool: from PATH, or else from where the manual says to install it. Empty if there
/// is none.
QString findLake();

/// Exports into `folder` and has Lean check the proofs there, which runs the grammar's Lean code. The first
/// check is the verdict, with Lean's log; then come the checked grammar, as BNF and Markdown, and each
/// theorem. The folder keeps the built library for the next time, and loses all other Lean files. Throws
/// `Cancelled`.
std::vector<NamedCheck> proveInFolder(const std::shared_ptr<const Compilation>& compilation,
                                      ExportOptions options, const QString& folder,
                                      const Cancellation& cancellation = {});

/// The same, in the user's cache.
std::vector<NamedCheck> proveInLean(const std::shared_ptr<const Compilation>& compilation,
                                    const ExportOptions& options, const Cancellation& cancellation);

} // namespace pw
