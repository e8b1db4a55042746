#pragma once

#include "analysis/symbol_sets.h"

namespace pw {

/// FIRST and FOLLOW to show, as one finds them by hand: from every rule, used or not, as it is written.
struct WrittenSets {
    /// The grammar must have a start.
    explicit WrittenSets(Grammar written);

    LoweredGrammar grammar;
    SymbolSets sets;
};

} // namespace pw
