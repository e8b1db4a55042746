#pragma once

#include "export/export.h"

namespace pw::lean {

/// Commands for the end of a module, which make its build list what each of its theorems rests on.
std::string axiomReport(const std::string& moduleText, const std::string& nameSpace);

struct Theorem {
    std::string name;
    /// With its comment.
    std::string statement;
    std::vector<std::string> axioms;
    /// The build listed its axioms, and all are Lean's own.
    bool isProved = false;
};

std::vector<Theorem> theoremsIn(const Export& exported, std::string_view buildOutput);

} // namespace pw::lean
