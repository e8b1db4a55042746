#pragma once

#include "text/replacement.h"

namespace pw {

struct CommentMarks {
    /// Empty if the language has no comments.
    std::string opener;
    /// Empty if the line's end closes one.
    std::string closer;
};

// Each works on the lines that a selection touches, except blank ones.

/// Takes the comment marks away if every line has them, and otherwise adds them.
Replacements toggledComments(std::string_view text, Span selection, const CommentMarks& marks);
Replacements indented(std::string_view text, Span selection);
Replacements unindented(std::string_view text, Span selection);

} // namespace pw
