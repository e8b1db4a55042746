#include "lexer/pattern_sample.h"

#include "text/utf8.h"

#include <algorithm>
#include <map>

namespace pw {
namespace {

/// Nested repeats and shared parts can make the shortest match exponentially long.
constexpr uint32_t mostVisits = 10'000;
constexpr uint32_t mostExtraRepeats = 4;

class Sampler {
public:
    Sampler(const Patterns& patterns, Random* random) : m_patterns(patterns), m_random(random) {}

    std::string of(PatternId id) {
        add(id);
        return std::move(m_text);
    }

private:
    char32_t memberOf(const CharSet& set) {
        if (m_random != nullptr) {
            const CharSet::Range range = m_random->among(set.ranges());
            const char32_t any = range.first + m_random->below(std::min(range.last - range.first + 1, 96U));
            return any >= 0xD800 && any <= 0xDFFF ? range.last : any;
        }
        for (const char32_t readable : std::u32string_view(U"a1A_ ")) {
            if (set.contains(readable)) {
                return readable;
            }
        }
        return set.ranges().front().first;
    }

    PatternId choose(const std::vector<PatternId>& parts) {
        return m_random != nullptr
                   ? m_random->among(parts)
                   : std::ranges::min(parts, {}, [&](PatternId part) { return m_patterns[part].shortest; });
    }

    void addRepeat(const Pattern& repeat) {
        const uint32_t extra = m_random != nullptr ? m_random->below(mostExtraRepeats) : 0;
        // A token is seldom meant to be empty.
        const uint32_t wanted = std::max(repeat.least + extra, m_text.empty() ? 1U : 0U);
        for (uint32_t count = std::min({wanted, repeat.most, mostVisits}); count > 0; --count) {
            add(repeat.parts[0]);
        }
    }

    void add(PatternId id) {
        const Pattern& pattern = m_patterns[id];
        if (++m_visits > mostVisits) {
            return;
        }
        const size_t begin = m_text.size();
        using enum Pattern::Kind;
        if (pattern.kind == Character && !pattern.set.isEmpty()) {
            appendUtf8(m_text, memberOf(pattern.set));
        } else if (pattern.kind == Byte && !pattern.set.isEmpty()) {
            m_text += static_cast<char>(memberOf(pattern.set));
        } else if (pattern.kind == Sequence) {
            std::ranges::for_each(pattern.parts, [&](PatternId part) { add(part); });
        } else if (pattern.kind == Choice && !pattern.parts.empty()) {
            add(choose(pattern.parts));
        } else if (pattern.kind == Repeat) {
            addRepeat(pattern);
        } else if (pattern.kind == Difference || pattern.kind == Atomic) {
            add(pattern.parts[0]);
        } else if (pattern.kind == Capture) {
            add(pattern.parts[0]);
            m_captures[pattern.capture] = m_text.substr(begin);
        } else if (pattern.kind == BackReference) {
            m_text += m_captures[pattern.capture].substr(0, mostVisits);
        }
    }

    const Patterns& m_patterns;
    Random* m_random;
    std::string m_text;
    std::map<uint32_t, std::string> m_captures;
    uint32_t m_visits = 0;
};

} // namespace

std::string sampleOf(const Patterns& patterns, PatternId pattern, Random* random) {
    return Sampler(patterns, random).of(pattern);
}

} // namespace pw
