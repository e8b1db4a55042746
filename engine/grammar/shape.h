#pragma once

#include "base/span.h"

#include <string>
#include <vector>

namespace pw {

/// An expression that says which tree an alternative gives, such as `Add(l, r)`.
struct Shape {
    enum class Kind : uint8_t {
        /// The value of the element labelled `text`, or null if that element was left out.
        Label,
        /// A node named `text`, with `parts` as its children.
        Node,
        List,
        /// Only as a part: the members of the list that its one part gives. Null has none; any other value
        /// stands for itself.
        Splice,
        /// The constant `text`.
        Text,
        Null,
    };

    Kind kind;
    std::string text;
    std::vector<Shape> parts;
    Span span;
};

} // namespace pw
