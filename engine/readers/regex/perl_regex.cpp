#include "readers/regex/perl_regex.h"

#include "diagnostics/reading_problems_regex.h"
#include "readers/common/characters.h"
#include "readers/common/stray_text.h"
#include "readers/regex/character_classes.h"
#include "readers/regex/pattern_syntax.h"
#include "readers/regex/perl_anchors.h"
#include "readers/regex/perl_classes.h"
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
        if (m_highestReference > m_captureCount) {
            m_cursor.moveTo(m_highestReferenceSpan.end);
            fail(reading::undefinedCapture, m_highestReferenceSpan.begin);
        }
        return m_options.isPiece ? whole : withoutLeadingAnchors(whole, m_patterns);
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
        for (skipLayout(); !m_cursor.atEnd() && !isOneOf(m_cursor.peek(), "|)"); skipLayout()) {
            if (m_cursor.accept("\\Q")) {
                addQuoted(parts);
            } else if (const std::optional<PatternId> part = m_cursor.at("(") ? group() : atom()) {
                parts.push_back(repeated(*part));
            }
        }
        return m_patterns.sequence(std::move(parts));
    }

    void skipLayout() {
        for (;;) {
            const uint32_t begin = m_cursor.offset();
            if (m_cursor.accept("(?#")) {
                if (!m_cursor.skipPast(")")) {
                    failUnclosed(m_reporter, begin, "(", ")");
                }
            } else if (m_options.isExtended && m_cursor.at("#")) {
                m_cursor.skipLine();
            } else if (!m_options.isExtended || m_cursor.takeWhile(isSpace).empty()) {
                return;
            }
        }
    }

    /// After `\Q`.
    void addQuoted(std::vector<PatternId>& parts) {
        const size_t before = parts.size();
        while (!m_cursor.atEnd() && !m_cursor.accept("\\E")) {
            const char32_t only = takeCodePoint(m_cursor);
            parts.push_back(m_patterns.character(casedRange(only, only, m_options)));
        }
        if (parts.size() > before) {
            parts.back() = repeated(parts.back());
        }
    }

    PatternId repeated(PatternId part) {
        skipLayout();
        const uint32_t begin = m_cursor.offset();
        const std::optional<RepeatCounts> counts = takeRepeat(m_cursor, m_reporter);
        if (!counts) {
            return part;
        }
        const bool isLazy = m_cursor.accept("?");
        const bool isPossessive = !isLazy && m_cursor.accept("+");
        if (takeRepeat(m_cursor, m_reporter)) {
            fail(reading::repeatedRepeat, begin);
        }
        const PatternId repeat = m_patterns.repeat(part, counts->least, counts->most, isLazy);
        return isPossessive ? m_patterns.atomic(repeat) : repeat;
    }

    /// Gives nothing for flags that hold to the end of the enclosing group.
    std::optional<PatternId> group() {
        const uint32_t begin = m_cursor.offset();
        m_cursor.advance();
        if (!m_cursor.accept("?")) {
            return capture(begin);
        }
        if (const bool isNegated = m_cursor.accept("!"); isNegated || m_cursor.accept("=")) {
            return m_patterns.lookAhead(groupBody(begin), isNegated);
        }
        if (const bool isNegated = m_cursor.accept("<!"); isNegated || m_cursor.accept("<=")) {
            return m_patterns.lookBehind(lookBehindBody(begin), isNegated);
        }
        if (m_cursor.accept(">")) {
            return m_patterns.atomic(groupBody(begin));
        }
        if (m_cursor.accept("P=")) {
            return namedReference(")", begin);
        }
        if (const bool isQuoted = m_cursor.accept("'");
            isQuoted || m_cursor.accept("<") || m_cursor.accept("P<")) {
            if (!m_captureNames.emplace(captureName(isQuoted ? "'" : ">", begin), m_captureCount + 1)
                     .second) {
                fail(reading::repeatedCaptureName, begin);
            }
            return capture(begin);
        }
        const RegexOptions outer = m_options;
        if (!takeFlags(begin)) {
            return std::nullopt;
        }
        const PatternId inner = groupBody(begin);
        m_options = outer;
        return inner;
    }

    PatternId groupBody(uint32_t begin) {
        const RegexOptions outer = m_options;
        checkNesting(m_reporter, ++m_depth, m_cursor.spanFrom(begin));
        const PatternId inner = choice();
        --m_depth;
        if (!m_cursor.accept(")")) {
            failUnclosed(m_reporter, begin, "(", ")");
        }
        m_options = outer;
        return inner;
    }

    PatternId capture(uint32_t begin) {
        const uint32_t number = ++m_captureCount;
        return m_patterns.capture(groupBody(begin), number);
    }

    PatternId lookBehindBody(uint32_t begin) {
        const PatternId body = groupBody(begin);
        const auto isFixed = [&](PatternId id) { return m_patterns[id].hasFixedLength(); };
        const Pattern& pattern = m_patterns[body];
        if (pattern.kind == Pattern::Kind::Choice ? !std::ranges::all_of(pattern.parts, isFixed)
                                                  : !isFixed(body)) {
            fail(reading::varyingLookBehind, begin);
        }
        return body;
    }

    /// After `(?`. Returns whether a body follows.
    bool takeFlags(uint32_t begin) {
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

    std::string_view captureName(std::string_view closer, uint32_t begin) {
        const std::string_view name = takeName(m_cursor);
        if (name.empty() || !m_cursor.accept(closer)) {
            fail(reading::unsupportedRegex, begin);
        }
        return name;
    }

    PatternId namedReference(std::string_view closer, uint32_t begin) {
        const auto found = m_captureNames.find(captureName(closer, begin));
        return reference(found == m_captureNames.end() ? 0 : found->second, begin);
    }

    PatternId reference(uint32_t number, uint32_t begin) {
        if (number == 0) {
            fail(reading::undefinedCapture, begin);
        }
        if (number > m_highestReference) {
            m_highestReference = number;
            m_highestReferenceSpan = m_cursor.spanFrom(begin);
        }
        return m_patterns.backReference(number, m_options.ignoresCase);
    }

    /// After `\g`: a number, a negative one that counts back, or either or a name in braces.
    PatternId generalReference(uint32_t begin) {
        const bool isBraced = m_cursor.accept("{");
        if (isBraced && atName(m_cursor)) {
            return namedReference("}", begin);
        }
        const bool countsBack = m_cursor.accept("-");
        const uint32_t number = takeNumber(m_cursor).value_or(0);
        if (number == 0 || (isBraced && !m_cursor.accept("}"))) {
            fail(reading::unsupportedRegex, begin);
        }
        return reference(countsBack ? m_captureCount - std::min(number - 1, m_captureCount) : number, begin);
    }

    std::optional<PatternId> backReference() {
        const uint32_t begin = m_cursor.offset();
        if (m_cursor.accept("\\g")) {
            return generalReference(begin);
        }
        for (const std::string_view form : {"\\k<>", "\\k{}", "\\k''"}) {
            if (m_cursor.accept(form.substr(0, 3))) {
                return namedReference(form.substr(3), begin);
            }
        }
        Cursor ahead = m_cursor;
        const uint32_t number = ahead.accept("\\") && !ahead.at("0") ? takeNumber(ahead).value_or(0) : 0;
        // A larger number than there are groups so far is a character in octal.
        if (number == 0 || number > std::max(m_captureCount, 9U)) {
            return std::nullopt;
        }
        m_cursor = ahead;
        return reference(number, begin);
    }

    PatternId atom() {
        const uint32_t begin = m_cursor.offset();
        if (takeRepeat(m_cursor, m_reporter)) {
            fail(reading::nothingToRepeat, begin);
        }
        if (const auto anchor = takeAnchor(m_cursor, m_options, m_patterns)) {
            return *anchor;
        }
        if (const auto again = backReference()) {
            return *again;
        }
        if (m_cursor.accept("\\R")) {
            return m_patterns.atomic(
                m_patterns.choice({m_patterns.literal("\r\n"), m_patterns.character(verticalSpace())}));
        }
        if (m_options.names != nullptr) {
            if (const auto name = takePatternName(m_cursor)) {
                return namedPattern(*name, begin);
            }
        }
        CharSet set = takeCharacterSet(m_cursor, m_options, m_reporter);
        return m_options.readsBytes ? bytesOf(set, begin) : m_patterns.character(std::move(set));
    }

    PatternId bytesOf(const CharSet& set, uint32_t begin) {
        CharSet bytes = set.without({0x100, lastCodePoint});
        if (!std::ranges::all_of(m_cursor.textFrom(begin), isAscii) || (bytes.isEmpty() && !set.isEmpty())) {
            fail(reading::characterInBytes, begin);
        }
        return m_patterns.byte(std::move(bytes));
    }

    PatternId namedPattern(std::string_view name, uint32_t begin) {
        const auto found = m_options.names->find(name);
        if (found == m_options.names->end()) {
            fail(reading::undefinedRegex, begin);
        }
        if (const std::optional<PatternId> pattern = found->second) {
            return m_patterns[*pattern].captureCount > 0 ? m_patterns.capture(*pattern, 0) : *pattern;
        }
        throw ReadingFault{};
    }

    Cursor m_cursor;
    RegexOptions m_options;
    Patterns& m_patterns;
    Reporter& m_reporter;
    uint32_t m_depth = 0;
    uint32_t m_captureCount = 0;
    std::map<std::string_view, uint32_t> m_captureNames;
    uint32_t m_highestReference = 0;
    Span m_highestReferenceSpan;
};

} // namespace

bool RegexOptions::setFlag(char letter, bool isOn) {
    switch (letter) {
    case 'i':
        ignoresCase = isOn;
        return true;
    case 'm':
        isMultiline = isOn;
        return true;
    case 's':
        dotMatchesNewline = isOn;
        return true;
    case 'x':
        isExtended = isOn;
        return true;
    case 'b':
        readsBytes = isOn && names != nullptr;
        return names != nullptr;
    case 'a':
    case 'u':
        unicodeClasses = isPython ? letter == 'u' : unicodeClasses;
        return isPython;
    default:
        return false;
    }
}

std::optional<PatternId> readPerlRegex(Cursor regex, RegexOptions options, Patterns& patterns,
                                       Reporter& reporter) {
    if (!checkUtf8(regex, reporter)) {
        return std::nullopt;
    }
    try {
        return RegexParser(regex, options, patterns, reporter).parse();
    } catch (const ReadingFault&) {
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
