#pragma once

#include "diagnostics/diagnostic.h"
#include "lr/automaton.h"

namespace pw {

struct SymbolSets;

/// A shortest chain of rules that puts a token in a set, from the set to where the token is written. Each
/// link's span is in the grammar. It is empty if the token is not in the set.
using Reasons = std::vector<Remark>;

Reasons whyInFirst(const LoweredGrammar& grammar, const SymbolSets& sets, SymbolId rule, SymbolId token);
Reasons whyInFollow(const LoweredGrammar& grammar, const SymbolSets& sets, SymbolId rule, SymbolId token);
/// The item is in the state's closure.
Reasons whyInLookahead(const LoweredGrammar& grammar, const SymbolSets& sets, const Automaton& automaton,
                       StateId state, ItemId item, SymbolId token);

} // namespace pw
