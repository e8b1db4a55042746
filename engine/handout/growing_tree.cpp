#include "handout/growing_tree.h"

#include "diagram/layout.h"
#include "diagram/tree_diagram.h"
#include "run/parser.h"
#include "run/step_places.h"
#include "tables/tables.h"

#include <algorithm>
#include <map>

namespace pw {
namespace {

/// A node's name and end. Empty nodes are told apart by their order alone.
using NodeKey = std::pair<std::string_view, uint32_t>;

NodeKey keyOf(std::string_view name, Span span) {
    return {name, span.size() == 0 ? 0 : span.end};
}

std::map<NodeKey, std::vector<uint32_t>> buildingSteps(const Parser& parser, const Timeline& timeline,
                                                       uint32_t last) {
    std::map<NodeKey, std::vector<uint32_t>> steps;
    for (uint32_t index = 1; index <= last; ++index) {
        const Step& step = timeline[index];
        if (step.kind == Step::Kind::Shift || step.kind == Step::Kind::Match) {
            steps[keyOf(parser.tables().name(step.subject), step.span)].push_back(index);
        } else if (step.kind == Step::Kind::Reduce || step.kind == Step::Kind::Leave) {
            const uint32_t push = step.pushes() ? index : timeline.topAfter(index - 1);
            steps[keyOf(pushedName(parser.compilation(), timeline[push]), step.span)].push_back(push);
        }
    }
    return steps;
}

} // namespace

Diagram GrowingTree::partOf(uint32_t first, uint32_t last) const {
    const auto isIn = [&](uint32_t move) { return move >= first && move <= last; };
    Diagram part{diagram.width, diagram.height};
    for (size_t shape = 0; shape < arrivals.size(); ++shape) {
        if (isIn(arrivals[shape])) {
            part.shapes.push_back(diagram.shapes[shape]);
        }
    }
    std::ranges::copy_if(diagram.links, std::back_inserter(part.links), [&](const Diagram::Link& link) {
        return isIn(std::max(arrivals[link.from], arrivals[link.to]));
    });
    return part;
}

GrowingTree growingTree(const Parser& parser, const Run& run, std::string_view input,
                        const std::vector<uint32_t>& moves) {
    constexpr TreeBudget legible{.nodes = 300, .children = 40};
    const Tree tree = parser.treeAfter(run, moves.back(), TreeKind::Concrete);
    const TreeGraph graph = treeGraph(tree, input, {}, legible);
    const auto count = static_cast<uint32_t>(graph.places.size());
    // The roots hang from one more node, which is not drawn.
    std::vector<uint32_t> parents(count, count);
    for (const Graph::Edge& edge : graph.graph.edges) {
        parents[edge.to] = edge.from;
    }
    std::vector<std::vector<uint32_t>> children(count + 1);
    for (uint32_t shape = 0; shape < count; ++shape) {
        children[parents[shape]].push_back(shape);
    }

    // From the last node built to the first, so that what backtracking gave up is passed over.
    auto steps = buildingSteps(parser, run.timeline, moves.back());
    std::vector<uint32_t> arrivals(count + 1, moves.back());
    for (std::vector<uint32_t> work = children[count]; !work.empty();) {
        const uint32_t shape = work.back();
        work.pop_back();
        work.insert(work.end(), children[shape].begin(), children[shape].end());
        const TreeGraph::Place& place = graph.places[shape];
        std::vector<uint32_t>& candidates =
            steps[keyOf(place.node ? tree.name(*place.node) : "", place.span)];
        arrivals[shape] = candidates.empty() ? arrivals[parents[shape]] : candidates.back();
        if (!candidates.empty()) {
            candidates.pop_back();
        }
    }
    arrivals.pop_back();
    for (uint32_t& arrival : arrivals) {
        arrival = static_cast<uint32_t>(std::ranges::lower_bound(moves, arrival) - moves.begin());
    }
    return {layOut(graph.graph), std::move(arrivals)};
}

} // namespace pw
