#include "text/spelling.h"

#include <algorithm>
#include <array>

namespace pw {
namespace {

constexpr size_t longestName = 63;

char lowerCase(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

/// Insertions, deletions, changes and swaps of neighbours. Case is free.
size_t editDistance(std::string_view a, std::string_view b) {
    const auto same = [&](size_t i, size_t j) { return lowerCase(a[i - 1]) == lowerCase(b[j - 1]); };
    std::array<std::array<size_t, longestName + 1>, 3> rows{};
    for (size_t i = 0; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        for (size_t j = 0; j <= b.size(); ++j) {
            row[j] = i == 0 || j == 0
                         ? i + j
                         : std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a.size() % 3][b.size()];
}

} // namespace

std::optional<std::string_view> closestName(std::string_view name,
                                            std::span<const std::string_view> candidates) {
    std::optional<std::string_view> closest;
    size_t bound = std::min<size_t>(name.size() / 3, 3) + 1;
    for (const std::string_view candidate : candidates) {
        const size_t longer = std::max(name.size(), candidate.size());
        if (longer > longestName || longer - std::min(name.size(), candidate.size()) >= bound) {
            continue;
        }
        if (const size_t distance = editDistance(name, candidate); distance < bound) {
            bound = distance;
            closest = candidate;
        }
    }
    return closest;
}

} // namespace pw
