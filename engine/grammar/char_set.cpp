#include "grammar/char_set.h"

#include "text/utf8.h"

#include <algorithm>

namespace pw {

CharSet CharSet::of(std::vector<Range> ranges) {
    // In order, each range goes at the end of the set.
    std::ranges::sort(ranges, {}, &Range::first);
    CharSet set;
    for (const Range& range : ranges) {
        set.add(range.first, range.last);
    }
    return set;
}

void CharSet::add(char32_t first, char32_t last) {
    const auto from = std::partition_point(m_ranges.begin(), m_ranges.end(),
                                           [&](const Range& range) { return range.last + 1 < first; });
    auto to = from;
    for (; to != m_ranges.end() && to->first <= last + 1; ++to) {
        first = std::min(first, to->first);
        last = std::max(last, to->last);
    }
    m_ranges.insert(m_ranges.erase(from, to), {first, last});
}

void CharSet::add(const CharSet& other) {
    for (const Range& range : other.m_ranges) {
        add(range.first, range.last);
    }
}

CharSet CharSet::complement(char32_t last) const {
    CharSet result;
    char32_t next = 0;
    for (const Range& range : m_ranges) {
        if (range.first > next && next <= last) {
            result.m_ranges.push_back({next, std::min<char32_t>(range.first - 1, last)});
        }
        next = range.last + 1;
    }
    if (next <= last) {
        result.m_ranges.push_back({next, last});
    }
    return result;
}

CharSet CharSet::without(const CharSet& other) const {
    CharSet excluded = complement(lastCodePoint);
    excluded.add(other);
    return excluded.complement(lastCodePoint);
}

bool CharSet::contains(char32_t character) const {
    const auto found = std::partition_point(m_ranges.begin(), m_ranges.end(),
                                            [&](const Range& range) { return range.last < character; });
    return found != m_ranges.end() && found->first <= character;
}

} // namespace pw
