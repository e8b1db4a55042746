#include "readers/flex/first_byte.h"

#include "base/limits.h"

namespace pw::flex {
namespace {

class Restriction {
public:
    Restriction(char32_t byte, Patterns& patterns) : m_byte(byte), m_patterns(patterns) {}

    std::optional<PatternId> of(PatternId id) {
        // A copy, since adding patterns moves them.
        const Pattern pattern = m_patterns[id];
        spend(1 + pattern.parts.size());
        std::vector<PatternId> ways;
        if (pattern.kind == Pattern::Kind::Byte && pattern.set.contains(m_byte)) {
            ways.push_back(m_patterns.byte({m_byte, m_byte}));
        }
        for (auto part = pattern.parts.begin(); part != pattern.parts.end(); ++part) {
            if (const std::optional<PatternId> head = of(*part)) {
                std::vector<PatternId> parts{*head};
                if (pattern.kind == Pattern::Kind::Sequence) {
                    parts.insert(parts.end(), part + 1, pattern.parts.end());
                } else if (pattern.kind == Pattern::Kind::Repeat) {
                    if (pattern.most == 0) {
                        break;
                    }
                    const uint32_t most =
                        pattern.most == Pattern::unbounded ? pattern.most : pattern.most - 1;
                    parts.push_back(
                        m_patterns.repeat(*part, pattern.least == 0 ? 0 : pattern.least - 1, most));
                }
                spend(parts.size());
                ways.push_back(m_patterns.sequence(std::move(parts)));
            }
            if (pattern.kind == Pattern::Kind::Sequence && m_patterns[*part].shortest > 0) {
                break;
            }
        }
        return ways.empty() ? std::nullopt : std::optional(m_patterns.choice(std::move(ways)));
    }

private:
    void spend(size_t work) {
        constexpr size_t mostWork = 2000;
        m_work += work;
        if (m_work > mostWork) {
            throw TooIntricate{};
        }
    }

    char32_t m_byte;
    Patterns& m_patterns;
    size_t m_work = 0;
};

} // namespace

std::optional<PatternId> startingWith(char32_t byte, PatternId pattern, Patterns& patterns) {
    const std::optional<PatternId> result = Restriction(byte, patterns).of(pattern);
    if (result && patterns[*result].height > limits::nesting) {
        throw TooIntricate{};
    }
    return result;
}

} // namespace pw::flex
