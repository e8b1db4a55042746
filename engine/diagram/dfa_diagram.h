#pragma once

#include "base/ids.h"
#include "diagram/network.h"

namespace pw {

struct Compilation;
struct Dfa;
struct LexerRule;

/// The states of the lexer's automaton, but for the dead one. The compilation must have it.
class DfaNetwork : public Network {
public:
    explicit DfaNetwork(const Compilation& compilation);

    uint32_t size() const override;
    std::vector<uint32_t> successors(uint32_t node) const override;
    Graph::Edge edge(uint32_t from, uint32_t to, Role role, Detail detail) const override;
    Graph::Node box(uint32_t node, Role role, Detail detail) const override;
    std::optional<Span> spanOf(uint32_t node) const override;

    /// The state in which a mode begins at the start of a line, where every one of its rules can match.
    uint32_t startOf(uint32_t mode) const;
    /// A mode's states, the nearest first, each with its token and a shortest text that leads there.
    std::vector<Waypoint> index(uint32_t mode) const;
    bool accepts(uint32_t node, TokenId token) const;
    /// The nearest to the mode's start.
    std::optional<uint32_t> stateAccepting(TokenId token, uint32_t mode) const;
    /// The bytes along a path.
    std::string textAlong(const std::vector<Waypoint>& path) const;
    /// As far as the text leads.
    uint32_t stateAfter(std::string_view text, uint32_t mode) const;

private:
    const LexerRule* winnerIn(uint32_t node) const;
    /// A printable one, if any leads that way.
    char byteBetween(uint32_t from, uint32_t to) const;

    const Compilation& m_compilation;
    const Dfa& m_dfa;
};

} // namespace pw
