#pragma once

#include <vector>

namespace pw {

/// A set of code points, or of bytes, as sorted ranges that do not touch.
class CharSet {
public:
    struct Range {
        char32_t first;
        char32_t last;
        bool operator==(const Range&) const = default;
    };

    CharSet() = default;
    CharSet(char32_t first, char32_t last) : m_ranges{{first, last}} {}

    /// The ranges may overlap, and come in any order.
    static CharSet of(std::vector<Range> ranges);

    void add(char32_t first, char32_t last);
    void add(const CharSet& other);
    /// What is missing from 0 to `last`.
    CharSet complement(char32_t last) const;
    CharSet without(const CharSet& other) const;

    bool contains(char32_t character) const;
    bool isEmpty() const { return m_ranges.empty(); }
    const std::vector<Range>& ranges() const { return m_ranges; }
    bool operator==(const CharSet&) const = default;

private:
    std::vector<Range> m_ranges;
};

} // namespace pw
