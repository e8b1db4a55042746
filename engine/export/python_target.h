#pragma once

#include "export/target.h"

namespace pw {

std::vector<SourceFile> generatePython(const ExportJob& job);
Recipe pythonRecipe(const Export& exported);

namespace python {

/// The statements that set up the user's code, and REx's class.
struct UserPart {
    std::string statements;
    /// What they need of the runtime.
    std::vector<std::string> files;
    /// What they add to the module.
    std::vector<std::string> exports;
};

UserPart userPartOf(const ExportJob& job);

} // namespace python
} // namespace pw
