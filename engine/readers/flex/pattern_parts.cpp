#include "readers/flex/pattern_parts.h"

#include "base/limits.h"
#include "diagnostics/diagnostic.h"
#include "lexer/determinize.h"
#include "readers/flex/flex_patterns.h"

#include <algorithm>
#include <set>
#include <utility>

namespace pw::flex {
namespace {

class Budget {
public:
    void spend(size_t work) {
        constexpr size_t mostWork = 2000;
        m_work += work;
        if (m_work > mostWork) {
            throw TooIntricate{};
        }
    }

private:
    size_t m_work = 0;
};

/// What follows the first turn of a repeat.
PatternId laterTurns(const Pattern& repeat, Patterns& patterns) {
    return patterns.repeat(repeat.parts[0], repeat.least == 0 ? 0 : repeat.least - 1,
                           repeat.most == Pattern::unbounded ? repeat.most : repeat.most - 1);
}

class Restriction {
public:
    Restriction(char32_t byte, Patterns& patterns) : m_byte(byte), m_patterns(patterns) {}

    std::optional<PatternId> of(PatternId id) {
        // A copy, since adding patterns moves them.
        const Pattern pattern = m_patterns[id];
        m_budget.spend(1 + pattern.parts.size());
        if (pattern.kind == Pattern::Kind::Difference) {
            const std::optional<PatternId> whole = of(pattern.parts[0]);
            return whole ? std::optional(m_patterns.difference(*whole, pattern.parts[1])) : std::nullopt;
        }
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
                    parts.push_back(laterTurns(pattern, m_patterns));
                }
                m_budget.spend(parts.size());
                ways.push_back(m_patterns.sequence(std::move(parts)));
            }
            if (pattern.kind == Pattern::Kind::Sequence && m_patterns[*part].shortest > 0) {
                break;
            }
        }
        return ways.empty() ? std::nullopt : std::optional(m_patterns.choice(std::move(ways)));
    }

private:
    char32_t m_byte;
    Patterns& m_patterns;
    Budget m_budget;
};

/// Moves parts of a pattern over the cut, until they have the wanted length.
class Cutter {
public:
    Cutter(bool isFromEnd, Patterns& patterns) : m_isFromEnd(isFromEnd), m_patterns(patterns) {}

    std::vector<Halves> cut(uint32_t bytes, PatternId pattern) {
        std::vector<Halves> cuts;
        m_ways = {{.wanted = bytes, .left = {pattern}}};
        while (!m_ways.empty()) {
            Way way = std::move(m_ways.back());
            m_ways.pop_back();
            m_budget.spend(1 + way.left.size());
            if (way.wanted > 0) {
                advance(std::move(way));
                continue;
            }
            std::ranges::reverse(m_isFromEnd ? way.taken : way.left);
            const PatternId taken = m_patterns.sequence(std::move(way.taken));
            const PatternId left = m_patterns.sequence(std::move(way.left));
            cuts.push_back(m_isFromEnd ? Halves{left, taken} : Halves{taken, left});
        }
        return cuts;
    }

private:
    /// In both lists, the part next to the cut is last.
    struct Way {
        uint32_t wanted;
        std::vector<PatternId> taken;
        std::vector<PatternId> left;
    };

    void advance(Way way) {
        if (way.left.empty()) {
            throw TooIntricate{};
        }
        const PatternId id = way.left.back();
        const Pattern next = m_patterns[id];
        way.left.pop_back();
        const auto goOnWith = [&](std::vector<PatternId> parts) {
            m_budget.spend(parts.size());
            std::vector<PatternId>& left = m_ways.emplace_back(way).left;
            m_isFromEnd ? left.insert(left.end(), parts.begin(), parts.end())
                        : left.insert(left.end(), parts.rbegin(), parts.rend());
        };
        if (next.hasFixedBytes() && next.longest <= way.wanted) {
            way.wanted -= next.longest;
            way.taken.push_back(id);
            goOnWith({});
        } else if (next.kind == Pattern::Kind::Sequence) {
            goOnWith(next.parts);
        } else if (next.kind == Pattern::Kind::Choice) {
            for (const PatternId part : next.parts) {
                goOnWith({part});
            }
        } else if (next.kind == Pattern::Kind::Repeat) {
            const PatternId later = laterTurns(next, m_patterns);
            goOnWith(m_isFromEnd ? std::vector{later, next.parts[0]} : std::vector{next.parts[0], later});
            if (next.least == 0) {
                goOnWith({});
            }
        } else {
            throw TooIntricate{};
        }
    }

    bool m_isFromEnd;
    Patterns& m_patterns;
    Budget m_budget;
    std::vector<Way> m_ways;
};

class TextLister {
public:
    using Texts = std::vector<std::string>;

    TextLister(const Patterns& patterns, size_t most) : m_patterns(patterns), m_most(most) {}

    Texts of(PatternId id) {
        const Pattern& pattern = m_patterns[id];
        m_budget.spend(1);
        Texts texts;
        if (pattern.kind == Pattern::Kind::Byte) {
            for (const auto [first, last] : pattern.set.ranges()) {
                for (char32_t byte = first; byte <= last; ++byte) {
                    add(std::string(1, static_cast<char>(byte)), texts);
                }
            }
        } else if (pattern.kind == Pattern::Kind::Choice) {
            for (const PatternId part : pattern.parts) {
                addEach({""}, of(part), texts);
            }
        } else if (pattern.kind == Pattern::Kind::Sequence) {
            texts = {""};
            for (const PatternId part : pattern.parts) {
                addEach(std::exchange(texts, {}), of(part), texts);
            }
        } else if (pattern.kind == Pattern::Kind::Repeat && pattern.most != Pattern::unbounded) {
            Texts turns{""};
            texts = pattern.least == 0 ? turns : Texts{};
            for (uint32_t count = 1; count <= pattern.most; ++count) {
                addEach(std::exchange(turns, {}), of(pattern.parts[0]), turns);
                addEach({""}, count >= pattern.least ? turns : Texts{}, texts);
            }
        } else {
            throw TooIntricate{};
        }
        return texts;
    }

private:
    void add(std::string text, Texts& texts) const {
        if (std::ranges::find(texts, text) == texts.end()) {
            texts.push_back(std::move(text));
        }
        if (texts.size() > m_most) {
            throw TooIntricate{};
        }
    }

    void addEach(const Texts& starts, const Texts& ends, Texts& texts) const {
        for (const std::string& start : starts) {
            for (const std::string& end : ends) {
                add(start + end, texts);
            }
        }
    }

    const Patterns& m_patterns;
    size_t m_most;
    Budget m_budget;
};

CharSet bytesIn(PatternId pattern, const Patterns& patterns) {
    CharSet bytes;
    std::set<PatternId> seen{pattern};
    for (std::vector pending{pattern}; !pending.empty();) {
        const Pattern& next = patterns[pending.back()];
        pending.pop_back();
        bytes.add(next.set);
        std::ranges::copy_if(next.parts, std::back_inserter(pending),
                             [&](PatternId part) { return seen.insert(part).second; });
    }
    return bytes;
}

} // namespace

std::optional<PatternId> startingWith(char32_t byte, PatternId pattern, Patterns& patterns) {
    const std::optional<PatternId> result = Restriction(byte, patterns).of(pattern);
    if (result && patterns[*result].height > limits::nesting) {
        throw TooIntricate{};
    }
    return result;
}

std::vector<Halves> cutAt(uint32_t bytes, bool isFromEnd, PatternId pattern, Patterns& patterns) {
    return Cutter(isFromEnd, patterns).cut(bytes, pattern);
}

PatternId anyBytes(uint32_t least, uint32_t most, Patterns& patterns) {
    return patterns.repeat(patterns.byte({0, lastByte}), least, most);
}

PatternId upToFirst(PatternId closer, Patterns& patterns) {
    const PatternId upToAny = patterns.sequence({anyBytes(0, Pattern::unbounded, patterns), closer});
    return patterns.difference(upToAny,
                               patterns.sequence({upToAny, anyBytes(1, Pattern::unbounded, patterns)}));
}

PatternId intersection(PatternId first, PatternId second, Patterns& patterns) {
    return patterns.difference(first, patterns.difference(first, second));
}

bool covers(PatternId whole, PatternId part, Patterns& patterns) {
    try {
        const Dfa rest = buildDifference(patterns, patterns.difference(part, whole), {}, {});
        return std::ranges::all_of(rest.winner, [](uint32_t rule) { return rule == Dfa::noRule; });
    } catch (const Refusal&) {
        return false;
    }
}

bool overlaps(PatternId first, PatternId second, Patterns& patterns) {
    return !covers(patterns.difference(first, second), first, patterns);
}

bool meetsOnce(Halves halves, Patterns& patterns) {
    const PatternId unclear = patterns.sequence(
        {patterns.byte(bytesIn(halves.head, patterns)), anyBytes(0, Pattern::unbounded, patterns)});
    return !overlaps(halves.tail, unclear, patterns);
}

std::vector<std::string> textsOf(PatternId pattern, const Patterns& patterns, size_t most) {
    try {
        return TextLister(patterns, most).of(pattern);
    } catch (const TooIntricate&) {
        return {};
    }
}

} // namespace pw::flex
