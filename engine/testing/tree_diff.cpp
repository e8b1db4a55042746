#include "testing/tree_diff.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace pw {
namespace {

using Change = TreeDiff::Change;

constexpr uint32_t none = UINT32_MAX;
constexpr uint32_t mostSameInARow = 12;
constexpr size_t contextWidth = 60;

bool isWildcard(const TermTree::Node& node) {
    return node.head == "_";
}

bool haveSameHead(const TermTree::Node& one, const TermTree::Node& other) {
    return one.head == other.head && one.closer == other.closer;
}

/// One of the two may be `none`.
struct Pair {
    uint32_t before;
    uint32_t after;
};

/// Lines up two rows of siblings.
std::vector<Pair> align(const TermTree& before, std::vector<uint32_t> old, const TermTree& after,
                        std::vector<uint32_t> fresh) {
    std::vector<Pair> ending;
    for (; !old.empty() && !fresh.empty() && before[old.back()].hash == after[fresh.back()].hash;
         old.pop_back(), fresh.pop_back()) {
        ending.push_back({old.back(), fresh.back()});
    }
    std::unordered_map<uint64_t, uint32_t> oldToCome;
    std::unordered_map<uint64_t, uint32_t> freshToCome;
    std::ranges::for_each(old, [&](uint32_t node) { ++oldToCome[before[node].hash]; });
    std::ranges::for_each(fresh, [&](uint32_t node) { ++freshToCome[after[node].hash]; });
    std::vector<Pair> pairs;
    for (std::span<const uint32_t> left = old, right = fresh; !left.empty() || !right.empty();) {
        Pair pair{left.empty() ? none : left.front(), right.empty() ? none : right.front()};
        if (!left.empty() && !right.empty() && before[pair.before].hash != after[pair.after].hash &&
            !isWildcard(before[pair.before])) {
            const bool leftReturns = freshToCome[before[pair.before].hash] > 0;
            const bool rightReturns = oldToCome[after[pair.after].hash] > 0;
            const bool areAlike = haveSameHead(before[pair.before], after[pair.after]);
            if (leftReturns != rightReturns) {
                (leftReturns ? pair.before : pair.after) = none;
            } else if (!areAlike || (leftReturns && left.size() != right.size())) {
                (left.size() < right.size() ? pair.before : pair.after) = none;
            }
        }
        if (pair.before != none) {
            --oldToCome[before[pair.before].hash];
            left = left.subspan(1);
        }
        if (pair.after != none) {
            --freshToCome[after[pair.after].hash];
            right = right.subspan(1);
        }
        pairs.push_back(pair);
    }
    pairs.insert(pairs.end(), ending.rbegin(), ending.rend());
    return pairs;
}

std::vector<Pair> alignRoots(const TermTree& before, const TermTree& after) {
    return align(before, before.row(0, before.size()), after, after.row(0, after.size()));
}

std::vector<Pair> alignChildren(const TermTree& before, const TermTree& after, Pair parents) {
    return align(before, before.row(parents.before + 1, before[parents.before].end), after,
                 after.row(parents.after + 1, after[parents.after].end));
}

/// Of the subtrees that only this side has in their place.
std::unordered_set<uint64_t> ownHashes(const TermTree& tree, const TreeDiff::Side& side) {
    std::unordered_set<uint64_t> hashes;
    for (uint32_t node = 0; node < tree.size(); ++node) {
        if (side.changes[node] == Change::Own) {
            hashes.insert(tree[node].hash);
        }
    }
    return hashes;
}

void markMoved(const TermTree& tree, const std::unordered_set<uint64_t>& elsewhere, TreeDiff::Side& side) {
    for (uint32_t node = 0; node < tree.size(); ++node) {
        if (side.changes[node] == Change::Own && tree[node].childCount > 0 &&
            elsewhere.contains(tree[node].hash)) {
            std::fill(side.changes.begin() + node, side.changes.begin() + tree[node].end, Change::Moved);
        }
    }
}

class DiffPrinter {
public:
    DiffPrinter(const TermTree& before, const TermTree& after)
        : m_before(before), m_after(after), m_diff(diffTrees(before, after)) {}

    std::vector<DiffLine> print(size_t most) {
        for (m_rows = {{alignRoots(m_before, m_after)}}; !m_rows.empty() && m_lines.size() <= most;) {
            Row& row = m_rows.back();
            if (row.next < row.pairs.size()) {
                printPair(row, row.next++);
                continue;
            }
            const std::string closer = row.closer;
            m_rows.pop_back();
            if (!closer.empty()) {
                addSame(closer);
            }
        }
        if (m_lines.size() > most) {
            m_lines.resize(most);
            m_lines.push_back({DiffLine::Kind::Same, "…"});
        }
        return std::move(m_lines);
    }

private:
    struct Row {
        std::vector<Pair> pairs;
        std::string closer;
        size_t next = 0;
    };

    uint32_t depth() const { return static_cast<uint32_t>(m_rows.size()) - 1; }

    /// A long way down to a change, or back up from it, loses its middle.
    void addSame(const std::string& text) {
        m_lines.push_back({DiffLine::Kind::Same, TermTree::indent(depth()) + text});
        if (++m_sameInARow > mostSameInARow) {
            m_lines.erase(m_lines.end() - (mostSameInARow / 2))[-1].text = "…";
        }
    }

    void addWhole(DiffLine::Kind kind, const TermTree& tree, uint32_t node) {
        for (std::string& line : node == none ? std::vector<std::string>() : tree.lines(node, depth())) {
            m_lines.push_back({kind, std::move(line)});
            m_sameInARow = 0;
        }
    }

    /// What lies beyond either end of the row counts as the same.
    bool isSame(const Row& row, size_t index) const {
        return index >= row.pairs.size() || (row.pairs[index].before != none &&
                                             m_diff.before.changes[row.pairs[index].before] == Change::None);
    }

    bool isFlat(const TermTree& tree, uint32_t node) const {
        return tree[node].end - node == tree[node].childCount + 1 && TermTree::fitsLine(tree[node], depth());
    }

    void printPair(const Row& row, size_t index) {
        const Pair pair = row.pairs[index];
        const auto isFarFromChange = [&](size_t at) {
            return at < row.pairs.size() && isSame(row, at - 1) && isSame(row, at) && isSame(row, at + 1);
        };
        if (isFarFromChange(index)) {
            if (!isFarFromChange(index - 1)) {
                addSame("…");
            }
        } else if (isSame(row, index)) {
            addSame(m_after.line(pair.after, contextWidth));
        } else if (pair.before == none || pair.after == none ||
                   (isFlat(m_before, pair.before) && isFlat(m_after, pair.after))) {
            addWhole(DiffLine::Kind::Removed, m_before, pair.before);
            addWhole(DiffLine::Kind::Added, m_after, pair.after);
        } else {
            descend(pair);
        }
    }

    /// A chain of only children, which concrete trees are full of, shares a line while that has room.
    void descend(Pair pair) {
        std::string heads;
        Row inner;
        do {
            heads += m_after[pair.after].head;
            inner.closer.insert(0, m_after[pair.after].closer);
            inner.pairs = alignChildren(m_before, m_after, pair);
            pair = inner.pairs.front();
        } while (inner.pairs.size() == 1 && pair.before != none && pair.after != none &&
                 heads.size() < contextWidth && !isFlat(m_after, pair.after));
        addSame(heads);
        m_rows.push_back(std::move(inner));
    }

    const TermTree& m_before;
    const TermTree& m_after;
    const TreeDiff m_diff;
    std::vector<Row> m_rows;
    std::vector<DiffLine> m_lines;
    uint32_t m_sameInARow = 0;
};

} // namespace

bool matches(const TermTree& pattern, const TermTree& tree) {
    uint32_t at = 0;
    for (const TermTree::Node& wanted : pattern.nodes()) {
        if (at == tree.size() || (!isWildcard(wanted) && (!haveSameHead(wanted, tree[at]) ||
                                                          wanted.childCount != tree[at].childCount))) {
            return false;
        }
        at = isWildcard(wanted) ? tree[at].end : at + 1;
    }
    return at == tree.size();
}

TreeDiff diffTrees(const TermTree& before, const TermTree& after) {
    TreeDiff diff{{std::vector(before.size(), Change::Own), std::vector(before.size(), none)},
                  {std::vector(after.size(), Change::Own), std::vector(after.size(), none)}};
    const auto join = [&](Pair pair, Change change) {
        diff.before.changes[pair.before] = diff.after.changes[pair.after] = change;
        diff.before.partners[pair.before] = pair.after;
        diff.after.partners[pair.after] = pair.before;
    };
    std::vector<Pair> opened;
    for (std::vector<Pair> work = alignRoots(before, after); !work.empty();) {
        const Pair pair = work.back();
        work.pop_back();
        if (pair.before == none || pair.after == none) {
            continue;
        }
        const uint32_t size = after[pair.after].end - pair.after;
        if (isWildcard(before[pair.before])) {
            for (uint32_t offset = size; offset-- > 0;) {
                join({pair.before, pair.after + offset}, Change::None);
            }
        } else if (before[pair.before].hash == after[pair.after].hash &&
                   before[pair.before].end - pair.before == size) {
            for (uint32_t offset = 0; offset < size; ++offset) {
                join({pair.before + offset, pair.after + offset}, Change::None);
            }
        } else {
            opened.push_back(pair);
            std::ranges::copy(alignChildren(before, after, pair), std::back_inserter(work));
        }
    }
    // Children first, since a node may differ by nothing but wildcards.
    for (; !opened.empty(); opened.pop_back()) {
        const Pair pair = opened.back();
        const auto isKept = [&](uint32_t child) { return diff.before.changes[child] == Change::None; };
        const bool isSame = before[pair.before].childCount == after[pair.after].childCount &&
                            std::ranges::all_of(before.row(pair.before + 1, before[pair.before].end), isKept);
        join(pair, isSame ? Change::None : Change::Inside);
    }
    const std::unordered_set<uint64_t> removed = ownHashes(before, diff.before);
    markMoved(before, ownHashes(after, diff.after), diff.before);
    markMoved(after, removed, diff.after);
    return diff;
}

std::vector<DiffLine> diffLines(const TermTree& before, const TermTree& after, size_t most) {
    return DiffPrinter(before, after).print(most);
}

} // namespace pw
