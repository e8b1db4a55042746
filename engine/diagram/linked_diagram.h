#pragma once

#include "base/span.h"
#include "diagram/diagram.h"

#include <optional>

namespace pw {

/// A rule or a lexer's state, and which page of its many parts to show.
struct Subject {
    uint32_t number = 0;
    uint32_t page = 0;
    /// Of the neighbours that lead to it.
    uint32_t incomingPage = 0;

    bool operator==(const Subject&) const = default;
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

} // namespace pw
