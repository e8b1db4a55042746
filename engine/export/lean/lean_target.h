#pragma once

#include "export/target.h"

namespace pw {

/// A Lake package: the lexer, the parser, their proofs, and the library that they rest on.
std::vector<SourceFile> generateLean(const ExportJob& job);

} // namespace pw
