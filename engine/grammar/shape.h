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
        /// Only as a part of a node or a list, and not of a splice: its one part, as a child labelled `text`.
        Field,
        /// A list of the parts that are not null, or null if that leaves none.
        Present,
        /// The one member of its part, if that is a list of one. Otherwise the part.
        Sole,
        /// A node named `text` with the members of its part, if that is a list. Otherwise the part.
        Named,
        /// The first part, or the second if the first is null.
        Otherwise,
        /// The first part, if the second is null. Otherwise the first with the second as one more child; a
        /// null counts as an empty list there, and a token or a text as a list of itself.
        Appended,
        /// Only in a rule's alternative that begins with a rule: the value of that one's child number `text`,
        /// or null if it has no such child.
        Inner,
    };

    Kind kind;
    std::string text;
    std::vector<Shape> parts;
    Span span;
};

} // namespace pw
