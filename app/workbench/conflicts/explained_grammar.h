#pragma once

#include "explain/explanation.h"
#include "pipeline/compilation.h"

namespace pw {

/// A compilation with an LR parser, and its conflicts.
struct ExplainedGrammar : Explanation {
    std::shared_ptr<const Compilation> compilation;

    const LoweredGrammar& grammar() const { return compilation->lr->grammar; }
};

using SharedExplanation = std::shared_ptr<const ExplainedGrammar>;

} // namespace pw
