#include "readers/regex/perl_classes.h"

#include "diagnostics/reading_problems_regex.h"
#include "readers/common/characters.h"
#include "readers/regex/character_classes.h"
#include "readers/regex/pattern_syntax.h"
#include "readers/regex/perl_escapes.h"
#include "text/utf8.h"

namespace pw {
namespace {

/// The members of known categories, and `extras`.
CharSet categories(std::initializer_list<std::string_view> names, std::u32string_view extras) {
    CharSet set;
    for (const std::string_view name : names) {
        set.add(unicodeClass(name).value_or(CharSet()));
    }
    for (const char32_t extra : extras) {
        set.add(extra, extra);
    }
    return set;
}

/// After `\p`.
CharSet takeProperty(Cursor& cursor, Reporter& reporter, uint32_t begin) {
    std::string_view name;
    bool isNegated = false;
    if (cursor.accept("{")) {
        isNegated = cursor.accept("^");
        name = cursor.takeWhile([](char next) { return next != '}'; });
        if (!cursor.accept("}")) {
            failUnclosed(reporter, begin + 2, "{", "}");
        }
    } else if (isLetter(cursor.peek())) {
        name = cursor.rest().substr(0, 1);
        cursor.advance();
    }
    const std::optional<CharSet> set = unicodeClass(name);
    if (!set) {
        failPattern(reporter, reading::unknownCharacterClass, cursor, begin);
    }
    return isNegated ? set->complement(lastCodePoint) : *set;
}

class ClassParser {
public:
    ClassParser(Cursor& cursor, const RegexOptions& options, Reporter& reporter)
        : m_cursor(cursor), m_options(options), m_reporter(reporter) {}

    CharSet characterSet() {
        if (m_options.dotMatchesNewline && m_cursor.accept(".")) {
            return {0, lastCodePoint};
        }
        if (m_cursor.accept(".") || (!m_cursor.at("\\N{") && m_cursor.accept("\\N"))) {
            return CharSet('\n', '\n').complement(lastCodePoint);
        }
        if (m_cursor.at("[")) {
            return bracketedClass();
        }
        if (auto set = classEscape()) {
            return std::move(*set);
        }
        const char32_t only = character();
        return casedRange(only, only, m_options);
    }

private:
    [[noreturn]] void fail(const Problem& problem, uint32_t begin) {
        failPattern(m_reporter, problem, m_cursor, begin);
    }

    char32_t character() {
        if (!m_cursor.at("\\")) {
            return takeCodePoint(m_cursor);
        }
        if (isOneOf(m_cursor.peek(1), "CEKNQRX")) {
            m_cursor.advance(2);
            fail(reading::unsupportedRegex, m_cursor.offset() - 2);
        }
        return takeCharacterEscape(m_cursor, m_reporter);
    }

    std::optional<CharSet> classEscape() {
        const uint32_t begin = m_cursor.offset();
        const char letter = m_cursor.peek(1);
        if (!m_cursor.at("\\") || !isOneOf(lowerCase(letter), m_options.isPython ? "dhpsw" : "dhpsvw")) {
            return std::nullopt;
        }
        m_cursor.advance(2);
        const std::optional<CharSet> set = classOf(lowerCase(letter), begin);
        return set && isUpper(letter) ? set->complement(lastCodePoint) : set;
    }

    std::optional<CharSet> classOf(char letter, uint32_t begin) {
        switch (letter) {
        case 'd':
            return m_options.unicodeClasses ? unicodeClass("Nd") : posixClass("digit");
        case 's':
            return m_options.unicodeClasses ? categories({"Z"}, U"\t\n\v\f\r\x1C\x1D\x1E\x1F\x85")
                                            : posixClass("space");
        case 'h':
            return categories({"Zs"}, U"\t\x180E");
        case 'v':
            return verticalSpace();
        case 'w':
            return wordCharacters(m_options);
        default:
            return takeProperty(m_cursor, m_reporter, begin);
        }
    }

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
        const CharSet set = CharSet::of(std::move(ranges));
        return isNegated ? set.complement(lastCodePoint) : set;
    }

    std::optional<CharSet> namedClass() {
        if (m_options.isPython || !m_cursor.at("[")) {
            return classEscape();
        }
        return takePosixClass(m_cursor, m_reporter, lastCodePoint, m_options.ignoresCase);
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
            return casedRange(first, first, m_options);
        }
        if (namedClass()) {
            fail(reading::classInRange, begin);
        }
        const char32_t last = character();
        if (last < first) {
            fail(reading::reversedRange, begin);
        }
        return casedRange(first, last, m_options);
    }

    Cursor& m_cursor;
    const RegexOptions& m_options;
    Reporter& m_reporter;
};

} // namespace

CharSet takeCharacterSet(Cursor& cursor, const RegexOptions& options, Reporter& reporter) {
    return ClassParser(cursor, options, reporter).characterSet();
}

CharSet casedRange(char32_t first, char32_t last, const RegexOptions& options) {
    return options.ignoresCase ? withOtherCases({first, last}) : CharSet(first, last);
}

CharSet wordCharacters(const RegexOptions& options) {
    if (!options.unicodeClasses) {
        return posixClass("word").value_or(CharSet());
    }
    static const CharSet ofAllScripts = categories({"L", "N"}, U"_");
    return ofAllScripts;
}

CharSet verticalSpace() {
    return categories({}, U"\n\v\f\r\x85\x2028\x2029");
}

} // namespace pw
