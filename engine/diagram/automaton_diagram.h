#pragma once

#include "diagram/network.h"
#include "lr/resolution.h"

namespace pw {

struct LrAnalysis;

/// The states of an LR automaton, with the transitions that precedence left.
class StateNetwork : public Network {
public:
    explicit StateNetwork(const LrAnalysis& lr, bool showsLookaheads = true)
        : m_lr(lr), m_showsLookaheads(showsLookaheads) {}

    uint32_t size() const override;
    std::vector<uint32_t> successors(uint32_t node) const override;
    std::vector<uint32_t> predecessors(uint32_t node) const override;
    Graph::Edge edge(uint32_t from, uint32_t to, Role role, Detail detail) const override;
    Graph::Node box(uint32_t node, Role role, Detail detail) const override;

    /// Whether it is within the budget of edges that lays out in a moment.
    bool canDrawWhole() const;
    /// Shape number n is state n. Throws `LayoutError`.
    LinkedDiagram whole() const;
    /// Each kernel item of each state.
    std::vector<Waypoint> index() const;
    /// The state with the same kernel as one of an earlier automaton, whose path from the start is given; or
    /// else the one that as much as possible of that path leads to.
    uint32_t counterpart(const LrAnalysis& before, uint32_t state, const std::vector<Waypoint>& path) const;

private:
    const LrAnalysis& m_lr;
    bool m_showsLookaheads;
};

/// The tokens' names between blanks, cut to about so many bytes.
std::string tokenNames(const LoweredGrammar& grammar, Bits tokens, uint32_t mostBytes);
/// Translated: `shift/reduce conflict on 'else'`. The conflict must be unresolved.
std::string conflictText(const LoweredGrammar& grammar, const Conflict& conflict);

} // namespace pw
