#pragma once

#include "diagram/network.h"

namespace pw {

struct Grammar;

/// Rules, each leading to those that it uses.
class RuleNetwork : public Network {
public:
    explicit RuleNetwork(const Grammar& grammar) : m_grammar(grammar) {}

    uint32_t size() const override;
    std::vector<uint32_t> successors(uint32_t node) const override;
    Graph::Edge edge(uint32_t /*from*/, uint32_t /*to*/, Role /*role*/, Detail /*detail*/) const override {
        return {};
    }
    Graph::Node box(uint32_t node, Role role, Detail detail) const override;
    std::string nameOf(uint32_t node) const override;
    std::optional<Span> spanOf(uint32_t node) const override;

    /// Each rule, and then each token that a rule uses.
    std::vector<Waypoint> index() const;

private:
    const Grammar& m_grammar;
};

} // namespace pw
