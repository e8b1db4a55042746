#pragma once

#include "testing/tree_diff.h"
#include "text/replacement.h"

namespace pw {

/// Neighbouring lines that edits change, with a little of what is around them.
struct Hunk {
    /// Of its first line in the old text, from 1.
    uint32_t line;
    std::vector<DiffLine> lines;
};

std::vector<Hunk> hunksOf(std::string_view text, const Replacements& edits);

} // namespace pw
