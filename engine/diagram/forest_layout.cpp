#include "diagram/forest_layout.h"

#include <algorithm>

namespace pw {
namespace {

constexpr double siblingGap = 10;
constexpr double levelGap = 18;

struct Extent {
    double left;
    double right;
};

/// What a row of subtrees covers on each level.
using Contour = std::vector<Extent>;

/// Sets subtrees side by side, and notes each root's offset from the middle of the row of roots.
Contour joined(const std::vector<uint32_t>& roots, std::vector<Contour>& contours,
               std::vector<double>& offsets) {
    Contour row;
    for (const uint32_t root : roots) {
        const Contour next = std::move(contours[root]);
        double shift = 0;
        for (size_t level = 0; level < std::min(row.size(), next.size()); ++level) {
            shift = std::max(shift, row[level].right + siblingGap - next[level].left);
        }
        offsets[root] = shift;
        for (size_t level = 0; level < next.size(); ++level) {
            if (level == row.size()) {
                row.push_back({next[level].left + shift, 0});
            }
            row[level].right = next[level].right + shift;
        }
    }
    const double middle = roots.empty() ? 0 : offsets[roots.back()] / 2;
    for (const uint32_t root : roots) {
        offsets[root] -= middle;
    }
    for (Extent& extent : row) {
        extent = {extent.left - middle, extent.right - middle};
    }
    return row;
}

} // namespace

std::vector<Diagram::Point> centresInForest(const std::vector<Diagram::Shape>& shapes,
                                            const std::vector<Graph::Edge>& edges) {
    const auto count = static_cast<uint32_t>(shapes.size());
    // The roots hang from one more node, which is not drawn.
    std::vector<uint32_t> parents(count, count);
    for (const Graph::Edge& edge : edges) {
        parents[edge.to] = edge.from;
    }
    std::vector<std::vector<uint32_t>> children(count + 1);
    std::vector<size_t> levels(count);
    std::vector<double> heights(count);
    for (uint32_t node = 0; node < count; ++node) {
        children[parents[node]].push_back(node);
        levels[node] = parents[node] == count ? 0 : levels[parents[node]] + 1;
        heights[levels[node]] = std::max(heights[levels[node]], shapes[node].height);
    }
    std::vector<Contour> contours(count);
    std::vector<double> offsets(count + 1);
    for (uint32_t node = count; node-- > 0;) {
        contours[node] = joined(children[node], contours, offsets);
        contours[node].insert(contours[node].begin(), {-shapes[node].width / 2, shapes[node].width / 2});
    }
    offsets[count] = -std::ranges::min(joined(children[count], contours, offsets), {}, &Extent::left).left;

    std::vector<double> tops{0};
    for (const double height : heights) {
        tops.push_back(tops.back() + height + levelGap);
    }
    std::vector<Diagram::Point> centres;
    for (uint32_t node = 0; node < count; ++node) {
        offsets[node] += offsets[parents[node]];
        centres.push_back({offsets[node], tops[levels[node]] + (shapes[node].height / 2)});
    }
    return centres;
}

} // namespace pw
