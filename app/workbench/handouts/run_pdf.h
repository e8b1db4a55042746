#pragma once

#include "handouts/step_pdf.h"
#include "teach/text_table.h"

#include <memory>

namespace pw {

struct RunResults;

/// A page for each of the moves, with their steps from `traceTextTable`: the stack, the input and the tree so
/// far.
StepPages runPages(const std::shared_ptr<const RunResults>& results, const TextTable& moves,
                   const std::vector<uint32_t>& steps);

} // namespace pw
