#pragma once

#include "export/target.h"

// The targets that hold the runtime itself.
namespace pw {

std::vector<SourceFile> generateCpp(const ExportJob& job);
Recipe cppRecipe(const Export& exported);

} // namespace pw
