#pragma once

#include "fold/program.h"

#include <set>

namespace pw {

struct EmittedRules {
    std::string code;
    /// Of the runtime.
    std::set<std::string> files;
    /// Whether the machine must be opened first, and not merely be all zeros.
    bool needsOpening = false;
};

/// As C and C++: the functions that `roots` can reach. Each takes the machine, and then `pw_bits`.
EmittedRules emitC(const fold::Program& program, const std::vector<uint32_t>& roots);

std::string cFunctionName(const fold::Program& program, uint32_t function);

} // namespace pw
