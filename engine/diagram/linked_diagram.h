#pragma once

#include "base/span.h"
#include "diagram/diagram.h"

#include <optional>

namespace pw {

/// A rule or a state, and which of its many parts to show.
struct Subject {
    uint32_t number = 0;
    uint32_t page = 0;
    /// Of the neighbours that lead to it.
    uint32_t incomingPage = 0;
    /// Neighbours whose own neighbours are shown too.
    std::vector<uint32_t> expanded;

    bool operator==(const Subject&) const = default;
};

/// The size that a picture should keep within, in its own pixels.
struct Room {
    double width = 1000;
    double height = 400;

    bool operator==(const Room&) const = default;
};

/// A rule or a state on the way from the start, or one that a search offers.
struct Waypoint {
    uint32_t number = 0;
    std::string name;
    /// What leads there. It may be empty.
    std::string label;
};

/// A picture of one subject, whose shapes lead to others.
struct LinkedDiagram {
    struct Target {
        std::optional<Subject> subject;
        /// In the grammar.
        std::optional<Span> span;
    };

    Diagram diagram;
    /// One for each shape.
    std::vector<Target> targets;
};

/// Takes the number out of the list, or else puts it in.
inline void toggle(std::vector<uint32_t>& expanded, uint32_t number) {
    if (std::erase(expanded, number) == 0) {
        expanded.push_back(number);
    }
}

} // namespace pw
