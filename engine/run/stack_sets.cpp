#include "run/stack_sets.h"

#include "base/limits.h"
#include "pipeline/compilation.h"

#include <algorithm>

namespace pw {
namespace {

constexpr uint32_t stateBits = 19;
constexpr uint32_t layerBits = 64 - (2 * stateBits);
static_assert(limits::lrStates < (1U << stateBits) - 1);
/// In a link: the layer that holds the link itself.
constexpr uint32_t ownLayer = (1U << layerBits) - 1;
/// Beneath the initial state.
constexpr StateId noState{(1U << stateBits) - 1};

/// So many reductions that leave the stack no lower than it has been are taken to go round in a circle.
constexpr uint32_t mostIdleReductions = 2000;

} // namespace

StackSets::StackSets(const LrAnalysis& lr, bool forks) : m_lr(lr), m_simulator(lr), m_forks(forks) {
    push({0, noState}, initialState);
}

StackSets::Link StackSets::linkOf(StateId head, Vertex below) {
    return (((Link{indexOf(head)} << layerBits) | below.layer) << stateBits) | indexOf(below.state);
}

StateId StackSets::headOf(Link link) {
    return idAt<StateId>(link >> (layerBits + stateBits));
}

StackSets::Vertex StackSets::belowOf(Link link, uint32_t layer) {
    const auto given = static_cast<uint32_t>((link >> stateBits) & ownLayer);
    return {given == ownLayer ? layer : given, idAt<StateId>(link & indexOf(noState))};
}

std::span<const StackSets::Link> StackSets::linksOf(Vertex vertex) const {
    const std::span<const Link> links = linksOf(vertex.layer);
    return links.size() == 1
               ? links
               : std::span<const Link>(std::ranges::equal_range(links, vertex.state, {}, headOf));
}

uint32_t StackSets::addLayer(std::span<const Link> links) {
    return (m_layers[m_tier].intern(links) * 2) + m_tier;
}

StackSets::Handle StackSets::push(Vertex below, StateId state) {
    return addLayer(std::array{linkOf(state, below)});
}

void StackSets::endTrials() {
    m_tier = 0;
    m_layers[1] = {};
}

bool StackSets::isFull() const {
    return m_layers[0].totalLength() > ownLayer / 4;
}

bool StackSets::accepts(StateId target) const {
    return m_lr.automaton.kernel(target).front() ==
           advanced(advanced(m_lr.grammar.productions[acceptProduction].firstItem));
}

void StackSets::listActions(StateId state, std::optional<SymbolId> token) {
    ++m_work;
    m_actions.clear();
    if (token) {
        m_simulator.listActions(state, *token, m_forks, m_actions);
    } else if (!m_lr.automaton.needsToken(state)) {
        m_actions.push_back({Action::Kind::Reduce, m_lr.automaton.reductions(state).front().production});
    }
}

StackSets::Result StackSets::take(Handle& stacks, uint32_t token) {
    if (token >= m_lr.grammar.tokenCount) {
        return Result::Error;
    }
    Handle tried = stacks;
    const std::optional<Result> alone = takeAlone(tried, SymbolId{token});
    const Result result = alone ? *alone : takeTogether(tried, SymbolId{token});
    stacks = result == Result::Shifted ? tried : stacks;
    return result;
}

std::optional<StackSets::Result> StackSets::takeAlone(Handle& stacks, SymbolId token) {
    int64_t growth = 0;
    for (uint32_t idle = 0; idle < mostIdleReductions; ++idle) {
        if (linksOf(stacks).size() > 1) {
            return std::nullopt;
        }
        Vertex top{stacks, headOf(linksOf(stacks).front())};
        listActions(top.state, token);
        if (m_actions.size() != 1) {
            return m_actions.empty() ? std::optional(Result::Error) : std::nullopt;
        }
        if (m_actions[0].kind == Action::Kind::Shift) {
            const StateId target = *m_lr.automaton.target(top.state, token);
            stacks = push(top, target);
            return accepts(target) ? Result::Accepted : Result::Shifted;
        }
        const Production& production = m_lr.grammar.productions[m_actions[0].production];
        for (uint32_t popped = 0; popped < production.length; ++popped) {
            const std::span<const Link> links = linksOf(top);
            if (links.size() > 1) {
                return std::nullopt;
            }
            top = belowOf(links.front(), top.layer);
        }
        stacks = push(top, *m_lr.automaton.target(top.state, production.left));
        if ((growth += 1 - int64_t{production.length}) < 0) {
            growth = idle = 0;
        }
    }
    return Result::Error;
}

std::vector<StackSets::Vertex> StackSets::verticesBeneath(Link link, uint32_t length) {
    std::vector<Vertex> vertices{length == 0 ? Vertex{ownLayer, headOf(link)} : belowOf(link, ownLayer)};
    for (; length > 1; --length) {
        std::vector<Vertex> lower;
        for (const Vertex vertex : vertices) {
            if (vertex.layer != ownLayer) {
                for (const Link next : linksOf(vertex)) {
                    lower.push_back(belowOf(next, vertex.layer));
                }
                continue;
            }
            for (auto next = m_open.lower_bound(linkOf(vertex.state, {}));
                 next != m_open.end() && headOf(*next) == vertex.state; ++next) {
                lower.push_back(belowOf(*next, ownLayer));
            }
        }
        m_work += lower.size();
        std::ranges::sort(lower);
        vertices.assign(lower.begin(), std::unique(lower.begin(), lower.end()));
    }
    return vertices;
}

void StackSets::reduceAll(Handle stacks, std::optional<SymbolId> token) {
    std::vector<Link> work(linksOf(stacks).begin(), linksOf(stacks).end());
    m_open = {work.begin(), work.end()};
    // A new link makes new paths from the empty links above it, so those are gone over again.
    std::vector<Link> emptyLinks;
    for (size_t known = 0; known < m_open.size(); work = emptyLinks) {
        known = m_open.size();
        while (!work.empty()) {
            const Link link = work.back();
            work.pop_back();
            listActions(headOf(link), token);
            for (const Action action : m_actions) {
                const Production& production = m_lr.grammar.productions[action.production];
                for (const Vertex below : action.kind == Action::Kind::Reduce
                                              ? verticesBeneath(link, production.length)
                                              : std::vector<Vertex>()) {
                    const Link made = linkOf(*m_lr.automaton.target(below.state, production.left), below);
                    if (m_open.insert(made).second) {
                        work.push_back(made);
                        emptyLinks.insert(emptyLinks.end(), below.layer == ownLayer ? 1 : 0, made);
                    }
                }
            }
        }
    }
}

uint32_t StackSets::close(std::vector<StateId> states) {
    std::vector<Link> links;
    while (!states.empty()) {
        const StateId state = states.back();
        states.pop_back();
        for (auto link = m_open.lower_bound(linkOf(state, {}));
             link != m_open.end() && headOf(*link) == state; link = m_open.erase(link)) {
            links.push_back(*link);
            if (const Vertex below = belowOf(*link, ownLayer); below.layer == ownLayer) {
                states.push_back(below.state);
            }
        }
    }
    std::ranges::sort(links);
    return addLayer(links);
}

StackSets::Result StackSets::takeTogether(Handle& stacks, SymbolId token) {
    reduceAll(stacks, token);
    std::vector<StateId> shifting;
    for (const Link link : m_open) {
        listActions(headOf(link), token);
        if (std::ranges::count(m_actions, Action::Kind::Shift, &Action::kind) > 0 &&
            (shifting.empty() || shifting.back() != headOf(link))) {
            shifting.push_back(headOf(link));
        }
    }
    if (shifting.empty()) {
        return Result::Error;
    }
    const uint32_t layer = close(shifting);
    std::vector<Link> tops;
    for (const StateId state : shifting) {
        const StateId target = *m_lr.automaton.target(state, token);
        if (accepts(target)) {
            return Result::Accepted;
        }
        tops.push_back(linkOf(target, {layer, state}));
    }
    std::ranges::sort(tops);
    stacks = addLayer(tops);
    return Result::Shifted;
}

std::vector<StateId> StackSets::readers(Handle stacks) {
    reduceAll(stacks, std::nullopt);
    std::vector<StateId> states;
    for (const Link link : m_open) {
        if (m_lr.automaton.needsToken(headOf(link)) && (states.empty() || states.back() != headOf(link))) {
            states.push_back(headOf(link));
        }
    }
    return states;
}

StateStack StackSets::oneOf(Handle stacks) const {
    // Breadth first, each vertex with the position of the one above it.
    std::vector<std::pair<Vertex, size_t>> found{{{stacks, headOf(linksOf(stacks).front())}, 0}};
    std::set<Vertex> seen;
    size_t at = 0;
    for (; found[at].first.state != initialState; ++at) {
        const Vertex vertex = found[at].first;
        for (const Link link : linksOf(vertex)) {
            if (const Vertex below = belowOf(link, vertex.layer); seen.insert(below).second) {
                found.emplace_back(below, at);
            }
        }
    }
    StateStack stack{initialState};
    while (at != 0) {
        at = found[at].second;
        stack.push_back(found[at].first.state);
    }
    return stack;
}

} // namespace pw
