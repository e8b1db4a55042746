#pragma once

#include "export/direct/scanner_code.h"
#include "export/direct/tree_code.h"

namespace pw::direct {

/// One function with a label for each LR state, which builds what `tree` says.
std::string parserCode(const Tables& tables, const LrGraph& lr, std::span<const TokenGroup> groups,
                       const TreeCode& tree);

} // namespace pw::direct
