#pragma once

#include "export/target.h"

// The targets that hold the runtime itself.
namespace pw {

std::vector<SourceFile> generateCpp(const ExportJob& job);
Recipe cppRecipe(const Export& exported);

std::vector<SourceFile> generateC(const ExportJob& job);
Recipe cRecipe(const Export& exported);

std::vector<SourceFile> generateWasm(const ExportJob& job);
Recipe wasmRecipe(const Export& exported);

/// Builds C that includes no library into a module with no imports. It exports its memory, and the functions
/// with an `export_name`. Throws `Refusal` if clang or lld is missing or fails.
std::string buildWasm(const std::string& source, const CommandLine& options,
                      const Cancellation& cancellation);

} // namespace pw
