#pragma once

#include "export/export.h"

namespace pw::yacc {

/// A source file and a header to compile in place of Bison's. None if an error is added to `problems`.
/// The compilation has no errors. Throws `Cancelled` and `Refusal`.
std::vector<SourceFile> generate(const Compilation* compilation, const ExportOptions& options,
                                 Diagnostics& problems, const Cancellation& cancellation);

} // namespace pw::yacc
