#pragma once

#include "base/cancellation.h"
#include "diagnostics/diagnostic.h"

#include <memory>

namespace pw {

struct Compilation;

/// Warnings, each with an input as its witness, where precedence acts on a lookahead that only merging put
/// there, so that the parser rejects what IELR accepts. `compilation->lr` must be present.
Diagnostics findMergeLosses(const std::shared_ptr<const Compilation>& compilation,
                            const Cancellation& cancellation);

} // namespace pw
