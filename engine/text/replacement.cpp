#include "text/replacement.h"

#include <algorithm>

namespace pw {

std::string replaced(std::string_view text, const Replacements& replacements) {
    std::string result;
    result.reserve(text.size());
    uint32_t done = 0;
    for (const Replacement& replacement : replacements) {
        result.append(text.substr(done, replacement.span.begin - done)).append(replacement.text);
        done = replacement.span.end;
    }
    result.append(text.substr(done));
    return result;
}

Replacements inverseOf(const Replacements& replacements, std::string_view text) {
    Replacements inverse;
    uint32_t oldEnd = 0;
    uint32_t newEnd = 0;
    for (const auto& [span, inserted] : replacements) {
        const uint32_t begin = newEnd + (span.begin - oldEnd);
        oldEnd = span.end;
        newEnd = begin + static_cast<uint32_t>(inserted.size());
        inverse.push_back({{begin, newEnd}, std::string(text.substr(span.begin, span.size()))});
    }
    return inverse;
}

Replacements differenceOf(std::string_view before, std::string_view after) {
    if (before == after) {
        return {};
    }
    const auto head = static_cast<uint32_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    const auto tail = static_cast<uint32_t>(
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
        before.rbegin());
    return {{{head, static_cast<uint32_t>(before.size()) - tail},
             std::string(after.substr(head, after.size() - tail - head))}};
}

} // namespace pw
