#pragma once

#include "testing/term_tree.h"

namespace pw {

/// How two trees differ. A leaf `_` in the first stands for any subtree.
struct TreeDiff {
    enum class Change : uint8_t {
        None,
        /// The node is in both, and something under it differs.
        Inside,
        /// Removed from the first, or added to the second.
        Own,
        /// Its subtree is part of what was removed, and also of what was added.
        Moved,
    };
    struct Side {
        /// By node.
        std::vector<Change> changes;
        /// By node: the one in the other tree, where the change is None or Inside.
        std::vector<uint32_t> partners;
    };

    Side before;
    Side after;
};

/// Whether the trees are the same, but for what `_` stands for.
bool matches(const TermTree& pattern, const TermTree& tree);

/// Takes time in proportion to the trees' sizes.
TreeDiff diffTrees(const TermTree& before, const TermTree& after);

struct DiffLine {
    enum class Kind : char { Same = ' ', Removed = '-', Added = '+' };

    Kind kind;
    std::string text;
};

/// One indented tree with what differs in full, and the rest cut short. Past `most` lines, an ellipsis.
std::vector<DiffLine> diffLines(const TermTree& before, const TermTree& after, size_t most);

} // namespace pw
