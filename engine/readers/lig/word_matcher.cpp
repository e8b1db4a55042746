#include "readers/lig/word_matcher.h"

#include "text/utf8.h"

#include <bit>
#include <map>

namespace pw::lig {
namespace {

/// A bit for each offset in the word.
using Offsets = uint64_t;

class WordMatcher {
public:
    WordMatcher(const Patterns& patterns, std::string_view word) : m_patterns(patterns), m_word(word) {}

    /// Where the matches that begin at any of `starts` end.
    Offsets ends(PatternId pattern, Offsets starts) {
        Offsets all = 0;
        for (; starts != 0; starts &= starts - 1) {
            const auto start = static_cast<uint32_t>(std::countr_zero(starts));
            const auto [known, isNew] = m_known.try_emplace({pattern, start});
            if (isNew) {
                known->second = endsFrom(m_patterns[pattern], start);
            }
            all |= known->second;
        }
        return all;
    }

private:
    Offsets endsFrom(const Pattern& pattern, uint32_t start) {
        const Offsets here = Offsets{1} << start;
        if (pattern.kind == Pattern::Kind::Character) {
            if (start == m_word.size()) {
                return 0;
            }
            const Decoded next = decodeUtf8(m_word.substr(start));
            return pattern.set.contains(next.codePoint) ? here << next.length : 0;
        }
        if (pattern.kind == Pattern::Kind::Repeat) {
            Offsets all = ends(pattern.parts.front(), here);
            for (Offsets fresh = all; fresh != 0 && pattern.most > 1; all |= fresh) {
                fresh = ends(pattern.parts.front(), fresh) & ~all;
            }
            return pattern.least == 0 ? all | here : all;
        }
        const bool isChoice = pattern.kind == Pattern::Kind::Choice;
        Offsets all = isChoice ? 0 : here;
        for (const PatternId part : pattern.parts) {
            all = isChoice ? all | ends(part, here) : ends(part, all);
        }
        return all;
    }

    const Patterns& m_patterns;
    std::string_view m_word;
    std::map<std::pair<PatternId, uint32_t>, Offsets> m_known;
};

} // namespace

bool matchesWord(const Patterns& patterns, PatternId pattern, std::string_view word) {
    return (WordMatcher(patterns, word).ends(pattern, 1) >> word.size()) != 0;
}

} // namespace pw::lig
