#pragma once

#include "export/target.h"

namespace pw::lean {

/// Commands for the end of a module, which make its build list what each of its theorems rests on.
std::string axiomReport(const std::string& moduleText, const std::string& nameSpace);

/// Each theorem of the export. One is proved if the build listed its axioms, and all are Lean's own.
std::vector<NamedCheck> theoremsIn(const Export& exported, std::string_view buildOutput);

} // namespace pw::lean
