#pragma once

#include "base/interner.h"
#include "explain/simulator.h"

#include <array>
#include <set>

namespace pw {

/// Takes tokens on any earlier stacks of an LR parser, to try things out. Where the parser forks, or looks
/// further ahead, every way is followed, so a handle stands for a set of stacks. They share their lower
/// parts.
class StackSets {
public:
    using Handle = uint32_t;
    enum class Result : uint8_t { Error, Shifted, Accepted };

    StackSets(const LrAnalysis& lr, bool forks);

    static constexpr Handle start = 0;
    /// Makes the reductions that the token calls for, and shifts it.
    Result take(Handle& stacks, uint32_t token);
    /// The states in which the stacks read their next token.
    std::vector<StateId> readers(Handle stacks);
    /// One of the lowest.
    StateStack oneOf(Handle stacks) const;

    /// The handles that are made between these two are forgotten by the second.
    void beginTrials() { m_tier = 1; }
    void endTrials();

    /// Links followed so far.
    uint64_t work() const { return m_work; }
    /// Whether there are too many stacks to go on.
    bool isFull() const;

private:
    /// A state in a layer, which holds the links that were made on one token. A handle is a layer too.
    struct Vertex {
        uint32_t layer;
        StateId state;

        auto operator<=>(const Vertex&) const = default;
    };
    /// A state of its layer and the vertex beneath it, packed so that links sort by the first.
    using Link = uint64_t;

    static Link linkOf(StateId head, Vertex below);
    static StateId headOf(Link link);
    static Vertex belowOf(Link link, uint32_t layer);
    std::span<const Link> linksOf(uint32_t layer) const { return m_layers[layer % 2][layer / 2]; }
    std::span<const Link> linksOf(Vertex vertex) const;
    uint32_t addLayer(std::span<const Link> links);
    Handle push(Vertex below, StateId state);

    /// As far as there is one stack and one action. Absent once there are more.
    std::optional<Result> takeAlone(Handle& stacks, SymbolId token);
    Result takeTogether(Handle& stacks, SymbolId token);
    /// Fills `m_open` with the links of the stacks and of all reductions. No token stands for those that need
    /// none.
    void reduceAll(Handle stacks, std::optional<SymbolId> token);
    void listActions(StateId state, std::optional<SymbolId> token);
    std::vector<Vertex> verticesBeneath(Link link, uint32_t length);
    /// Makes a layer of the open links that these states stand on.
    uint32_t close(std::vector<StateId> states);
    bool accepts(StateId target) const;

    const LrAnalysis& m_lr;
    const Simulator m_simulator;
    const bool m_forks;
    /// Those that last, and those of trials. The lowest bit of a layer's number says which.
    std::array<Interner<Link>, 2> m_layers;
    uint32_t m_tier = 0;
    std::set<Link> m_open;
    std::vector<Action> m_actions;
    uint64_t m_work = 0;
};

} // namespace pw
