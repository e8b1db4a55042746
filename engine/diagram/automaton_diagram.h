#pragma once

#include "diagram/graph.h"
#include "lr/resolution.h"

namespace pw {

struct LrAnalysis;

/// A state, and which of its many neighbours to show.
struct StateFocus {
    StateId state = initialState;
    uint32_t predecessorPage = 0;
    uint32_t successorPage = 0;

    bool operator==(const StateFocus&) const = default;
};

struct AutomatonGraph {
    Graph graph;
    /// For each node of the graph, where a click on it leads.
    std::vector<StateFocus> places;
};

/// Whether the whole automaton is within the budget of edges that lays out in a moment.
bool canDrawWhole(const LrAnalysis& lr);
/// Node number n is state n.
AutomatonGraph wholeAutomaton(const LrAnalysis& lr);
/// The state as node 0, with a page each of the states that lead to it and from it.
AutomatonGraph neighbourhood(const LrAnalysis& lr, StateFocus focus);

/// The tokens' names between blanks, cut to about so many bytes.
std::string tokenNames(const LoweredGrammar& grammar, Bits tokens, uint32_t mostBytes);
/// Translated: `shift/reduce conflict on 'else'`. The conflict must be unresolved.
std::string conflictText(const LoweredGrammar& grammar, const Conflict& conflict);

} // namespace pw
