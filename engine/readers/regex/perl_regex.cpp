#include "readers/regex/perl_regex.h"

#include "diagnostics/reading_problems_regex.h"
#include "readers/common/characters.h"
#include "readers/common/stray_text.h"
#include "readers/regex/character_classes.h"
#include "readers/regex/pattern_syntax.h"
#include "readers/regex/perl_escapes.h"
#include "text/utf8.h"

namespace pw {
namespace {

class RegexParser {
public:
    RegexParser(Cursor regex, RegexOptions options, Patterns& patterns, Reporter& reporter)
        : m_cursor(regex), m_options(options), m_patterns(patterns), m_reporter(reporter) {}

    PatternId parse() {
        const uint32_t begin = m_cursor.offset();
        const PatternId whole = choice();
        if (m_cursor.accept(")")) {
            fail(reading::unmatchedParenthesis, m_cursor.offset() - 1);
        }
        checkNesting(m_reporter, m_patterns[whole].height, m_cursor.spanFrom(begin));
        return whole;
    }

private:
    [[noreturn]] void fail(const Problem& problem, uint32_t begin) {
        failPattern(m_reporter, problem, m_cursor, begin);
    }

    PatternId choice() {
        std::vector<PatternId> parts{sequence()};
        while (m_cursor.accept("|")) {
            parts.push_back(sequence());
        }
        return m_patterns.choice(std::move(parts));
    }

    PatternId sequence() {
        std::vector<PatternId> parts;
        while (!m_cursor.atEnd() && !isOneOf(m_cursor.peek(), "|)")) {
            if (const std::optional<PatternId> part = m_cursor.at("(") ? group() : atom()) {
                parts.push_back(repeated(*part));
            }
        }
        return m_patterns.sequence(std::move(parts));
    }

    PatternId repeated(PatternId part) {
        const uint32_t begin = m_cursor.offset();
        const std::optional<RepeatCounts> counts = takeRepeat(m_cursor, m_reporter);
        if (!counts) {
            return part;
        }
        if (m_cursor.accept("?")) {
            fail(reading::unsupportedLazyRepeat, begin);
        }
        if (m_cursor.accept("+")) {
            fail(reading::unsupportedRegex, begin);
        }
        if (takeRepeat(m_cursor, m_reporter)) {
            fail(reading::repeatedRepeat, begin);
        }
        return m_patterns.repeat(part, counts->least, counts->most);
    }

    /// Gives nothing for a comment, or for flags that hold to the end of the enclosing group.
    std::optional<PatternId> group() {
        const uint32_t begin = m_cursor.offset();
        const RegexOptions outer = m_options;
        m_cursor.advance();
        if (m_cursor.accept("?#")) {
            if (!m_cursor.skipPast(")")) {
                failUnclosed(m_reporter, begin, "(", ")");
            }
            return std::nullopt;
        }
        if (m_cursor.accept("?") && !groupHead(begin)) {
            return std::nullopt;
        }
        checkNesting(m_reporter, ++m_depth, m_cursor.spanFrom(begin));
        const PatternId inner = choice();
        --m_depth;
        if (!m_cursor.accept(")")) {
            failUnclosed(m_reporter, begin, "(", ")");
        }
        m_options = outer;
        return inner;
    }

    /// After `(?`. Returns whether the group has a body.
    bool groupHead(uint32_t begin) {
        if (m_cursor.accept("=") || m_cursor.accept("!") || m_cursor.accept("<=") || m_cursor.accept("<!")) {
            fail(reading::unsupportedLookAround, begin);
        }
        if (m_cursor.accept("P=")) {
            fail(reading::unsupportedBackReference, begin);
        }
        if (m_cursor.accept("<") || m_cursor.accept("P<")) {
            if (takeName(m_cursor).empty() || !m_cursor.accept(">")) {
                fail(reading::unsupportedRegex, begin);
            }
            return true;
        }
        for (bool isOn = true; !m_cursor.atEnd();) {
            const char next = m_cursor.peek();
            takeCodePoint(m_cursor);
            if (next == ':' || next == ')') {
                return next == ':';
            }
            if (next == '-') {
                isOn = false;
            } else if (!m_options.setFlag(next, isOn)) {
                fail(reading::unsupportedRegex, begin);
            }
        }
        failUnclosed(m_reporter, begin, "(", ")");
    }

    PatternId atom() {
        const uint32_t begin = m_cursor.offset();
        if (takeRepeat(m_cursor, m_reporter)) {
            fail(reading::nothingToRepeat, begin);
        }
        if (m_cursor.accept("^") || m_cursor.accept("$")) {
            fail(reading::unsupportedAnchor, begin);
        }
        if (m_options.names != nullptr) {
            if (const auto name = takePatternName(m_cursor)) {
                return namedPattern(*name, begin);
            }
        }
        return m_patterns.character(characterSet());
    }

    PatternId namedPattern(std::string_view name, uint32_t begin) {
        const auto found = m_options.names->find(name);
        if (found == m_options.names->end()) {
            fail(reading::undefinedRegex, begin);
        }
        if (const std::optional<PatternId> pattern = found->second) {
            return *pattern;
        }
        throw PatternFault{};
    }

    CharSet characterSet() {
        if (m_cursor.accept(".")) {
            return (m_options.dotMatchesNewline ? CharSet() : CharSet('\n', '\n')).complement(lastCodePoint);
        }
        if (m_cursor.at("[")) {
            return bracketedClass();
        }
        if (auto set = takeClassEscape(m_cursor, m_reporter)) {
            return std::move(*set);
        }
        refuseEscapes("bBAzZG", reading::unsupportedLookAround);
        refuseEscapes("123456789gk", reading::unsupportedBackReference);
        const char32_t only = character();
        return cased({only, only});
    }

    void refuseEscapes(std::string_view letters, const Problem& problem) {
        if (m_cursor.at("\\") && isOneOf(m_cursor.peek(1), letters)) {
            m_cursor.advance(2);
            fail(problem, m_cursor.offset() - 2);
        }
    }

    char32_t character() {
        refuseEscapes("hHVNRXKQE", reading::unsupportedRegex);
        return m_cursor.at("\\") ? takeCharacterEscape(m_cursor, m_reporter) : takeCodePoint(m_cursor);
    }

    CharSet cased(const CharSet& set) const { return m_options.ignoresCase ? withOtherCases(set) : set; }

    CharSet bracketedClass() {
        const uint32_t begin = m_cursor.offset();
        m_cursor.advance();
        const bool isNegated = m_cursor.accept("^");
        std::vector<CharSet::Range> ranges;
        // A bracket that comes first is a member.
        for (bool isFirst = true; isFirst || !m_cursor.accept("]"); isFirst = false) {
            if (m_cursor.atEnd()) {
                failUnclosed(m_reporter, begin, "[", "]");
            }
            const CharSet member = classMember();
            ranges.insert(ranges.end(), member.ranges().begin(), member.ranges().end());
        }
        // In order, each range goes at the end of the set.
        std::ranges::sort(ranges, {}, &CharSet::Range::first);
        CharSet set;
        for (const CharSet::Range& range : ranges) {
            set.add(range.first, range.last);
        }
        return isNegated ? set.complement(lastCodePoint) : set;
    }

    std::optional<CharSet> namedClass() {
        auto set = takePosixClass(m_cursor, m_reporter, lastCodePoint, m_options.ignoresCase);
        return set ? set : takeClassEscape(m_cursor, m_reporter);
    }

    bool acceptRangeHyphen() {
        return m_cursor.rest().size() > 1 && m_cursor.peek(1) != ']' && m_cursor.accept("-");
    }

    CharSet classMember() {
        const uint32_t begin = m_cursor.offset();
        if (auto set = namedClass()) {
            if (acceptRangeHyphen()) {
                fail(reading::classInRange, begin);
            }
            return std::move(*set);
        }
        const char32_t first = character();
        if (!acceptRangeHyphen()) {
            return cased({first, first});
        }
        if (namedClass()) {
            fail(reading::classInRange, begin);
        }
        const char32_t last = character();
        if (last < first) {
            fail(reading::reversedRange, begin);
        }
        return cased({first, last});
    }

    Cursor m_cursor;
    RegexOptions m_options;
    Patterns& m_patterns;
    Reporter& m_reporter;
    uint32_t m_depth = 0;
};

} // namespace

bool RegexOptions::setFlag(char letter, bool isOn) {
    if (letter != 'i' && letter != 's') {
        return false;
    }
    (letter == 'i' ? ignoresCase : dotMatchesNewline) = isOn;
    return true;
}

std::optional<PatternId> readPerlRegex(Cursor regex, RegexOptions options, Patterns& patterns,
                                       Reporter& reporter) {
    if (!checkUtf8(regex, reporter)) {
        return std::nullopt;
    }
    try {
        return RegexParser(regex, options, patterns, reporter).parse();
    } catch (const PatternFault&) {
        return std::nullopt;
    }
}

PatternId caselessLiteral(std::string_view text, Patterns& patterns) {
    std::vector<PatternId> parts;
    for (Cursor cursor(text, 0); !cursor.atEnd();) {
        const char32_t character = takeCodePoint(cursor);
        parts.push_back(patterns.character(withOtherCases({character, character})));
    }
    return patterns.sequence(std::move(parts));
}

} // namespace pw
