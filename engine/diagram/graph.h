#pragma once

#include "diagram/diagram.h"

#include <string_view>

namespace pw {

/// What a picture says, before anything has a place.
struct Graph {
    enum class Kind : uint8_t {
        /// Left to right, with arrowheads.
        Flow,
        /// A flow of two trees, one that leads to node 0 and one that leads from it.
        Fan,
        /// Top down. Roots and children keep their order.
        Forest,
    };

    struct Line {
        std::string text;
        Tone tone = Tone::Plain;
        /// Muted, after the text.
        std::string aside;
    };

    struct Node {
        Figure figure = Figure::Box;
        std::vector<Line> lines;
        uint32_t leastColumns = 0;
        Handle handle = Handle::None;
        bool isChanged = false;
    };

    struct Edge {
        uint32_t from = 0;
        uint32_t to = 0;
        std::string label;
        bool isDashed = false;
    };

    Kind kind = Kind::Flow;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

/// How many columns of a fixed-pitch font the text takes.
uint32_t columnsOf(std::string_view text);
uint32_t columnsOf(const Graph::Node& node);
/// Where all of a node's asides start.
uint32_t asideColumnOf(const Graph::Node& node);

/// One line of valid UTF-8 with no control characters, ending in `…` if it was cut to fit.
std::string labelText(std::string_view text, uint32_t mostColumns);

} // namespace pw
