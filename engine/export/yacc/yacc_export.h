#pragma once

#include "export/export.h"

namespace pw {

/// A source file and a header to compile in place of Bison's. None if an error is added to `problems`.
/// The compilation has no errors. Throws `Cancelled` and `Refusal`.
std::vector<SourceFile> generateYacc(const Compilation* compilation, const ExportOptions& options,
                                     Diagnostics& problems, const Cancellation& cancellation);

} // namespace pw
