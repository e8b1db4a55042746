#pragma once

#include "base/span.h"

#include <string>
#include <string_view>
#include <vector>

namespace pw {

struct Replacement {
    Span span;
    std::string text;
};

/// In order and apart. Every span indexes the text as it is before any of them is made.
using Replacements = std::vector<Replacement>;

std::string replaced(std::string_view text, const Replacements& replacements);
/// What undoes the replacements, once they have been made in the text.
Replacements inverseOf(const Replacements& replacements, std::string_view text);
/// The one replacement of all that lies between the texts' common start and end, or none if they are equal.
Replacements differenceOf(std::string_view before, std::string_view after);

} // namespace pw
