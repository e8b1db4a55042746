#include "readers/lig/lig_patterns.h"

#include "diagnostics/reading_problems.h"
#include "diagnostics/reading_problems_lig.h"
#include "diagnostics/reading_problems_regex.h"
#include "readers/common/characters.h"
#include "readers/regex/pattern_syntax.h"
#include "text/utf8.h"

#include <array>

namespace pw::lig {
namespace {

class PatternReader {
public:
    PatternReader(Text& text, const NamedPatterns& names, Patterns& patterns)
        : m_text(text), m_names(names), m_patterns(patterns) {}

    PatternId choice() {
        const uint32_t begin = m_text.offset();
        checkNesting(m_text.reporter(), ++m_depth, {begin, begin});
        std::vector<PatternId> parts{sequence()};
        while (m_text.accept("|")) {
            parts.push_back(sequence());
        }
        --m_depth;
        return checked(m_patterns.choice(std::move(parts)), begin);
    }

private:
    PatternId checked(PatternId pattern, uint32_t begin) {
        checkNesting(m_text.reporter(), m_patterns[pattern].height, m_text.spanFrom(begin));
        return pattern;
    }

    bool atAtom() {
        const std::string_view name = m_text.peekName();
        return name.empty() ? isOneOf(m_text.cursor().peek(), "\"'([") || m_text.at("ε") : name != "as";
    }

    PatternId sequence() {
        std::vector<PatternId> parts;
        while (atAtom()) {
            parts.push_back(repeated());
        }
        if (parts.empty()) {
            m_text.failHere(reading::lig::expectedPattern);
        }
        return m_patterns.sequence(std::move(parts));
    }

    PatternId repeated() {
        const uint32_t begin = m_text.offset();
        PatternId part = atom();
        while (isOneOf(m_text.cursor().peek(), "*+?")) {
            const char mark = m_text.cursor().take();
            part = checked(m_patterns.repeat(part, mark == '+' ? 1 : 0, mark == '?' ? 1 : Pattern::unbounded),
                           begin);
        }
        return part;
    }

    PatternId atom() {
        if (m_text.accept("(")) {
            const PatternId inner = choice();
            m_text.expect(")");
            return inner;
        }
        if (m_text.accept("ε")) {
            return m_patterns.sequence({});
        }
        if (m_text.acceptWord("_")) {
            return m_patterns.character(CharSet().complement(lastCodePoint));
        }
        if (m_text.accept("[")) {
            return m_patterns.character(characterClass());
        }
        if (m_text.at("'")) {
            const char32_t only = character();
            return m_patterns.character({only, only});
        }
        if (m_text.at("\"")) {
            std::vector<PatternId> parts;
            for (const char32_t each : quoted()) {
                parts.push_back(m_patterns.character({each, each}));
            }
            return m_patterns.sequence(std::move(parts));
        }
        return named();
    }

    PatternId named() {
        const Name name = m_text.expectName();
        const auto found = m_names.find(name.text);
        if (found == m_names.end()) {
            m_text.fail(reading::lig::undefinedPattern, name.span, {excerpt(name.text)});
        }
        if (const std::optional<PatternId> pattern = found->second) {
            return *pattern;
        }
        throw ReadingFault{};
    }

    CharSet characterClass() {
        const bool isNegated = m_text.accept("^");
        std::vector<CharSet::Range> ranges;
        while (!m_text.accept("]")) {
            const uint32_t begin = m_text.offset();
            const char32_t first = character();
            ranges.push_back({first, m_text.accept("-") ? character() : first});
            if (ranges.back().last < first) {
                const Span span = m_text.spanFrom(begin);
                m_text.fail(reading::reversedRange, span, {excerpt(m_text.cursor().text(span))});
            }
        }
        const CharSet set = CharSet::of(std::move(ranges));
        return isNegated ? set.complement(lastCodePoint) : set;
    }

    char32_t character() {
        const uint32_t begin = m_text.offset();
        if (!m_text.at("'")) {
            m_text.failHere(reading::lig::expectedCharacter);
        }
        const std::u32string characters = quoted();
        if (characters.size() != 1) {
            m_text.fail(reading::lig::expectedCharacter, m_text.spanFrom(begin));
        }
        return characters.front();
    }

    std::u32string quoted() {
        Cursor& cursor = m_text.cursor();
        const uint32_t begin = cursor.offset();
        const std::string quote(1, cursor.take());
        std::u32string characters;
        while (!cursor.accept(quote)) {
            if (cursor.atLineEnd()) {
                m_text.fail(reading::unclosedLiteral, cursor.spanFrom(begin), {quote});
            }
            characters += cursor.at("\\") ? escape(cursor) : takeCodePoint(cursor);
        }
        return characters;
    }

    char32_t escape(Cursor& cursor) {
        constexpr std::string_view letters = "ntr0";
        constexpr std::array<char32_t, 4> meanings{'\n', '\t', '\r', 0};
        const uint32_t begin = cursor.offset();
        cursor.advance();
        const char letter = cursor.peek();
        if (!cursor.atLineEnd()) {
            takeCodePoint(cursor);
        }
        if (isOneOf(letter, letters)) {
            return meanings[letters.find(letter)];
        }
        if (letter >= ' ' && letter <= '~' && !isLetter(letter) && !isDigit(letter)) {
            return static_cast<char32_t>(letter);
        }
        const std::optional<uint32_t> value = letter == 'u' ? takeNumber(cursor, 16, 4) : std::nullopt;
        if (!value || (*value >= 0xD800 && *value <= 0xDFFF)) {
            failPattern(m_text.reporter(), reading::invalidEscape, cursor, begin);
        }
        return *value;
    }

    Text& m_text;
    const NamedPatterns& m_names;
    Patterns& m_patterns;
    uint32_t m_depth = 0;
};

} // namespace

PatternId readPattern(Text& text, const NamedPatterns& names, Patterns& patterns) {
    return PatternReader(text, names, patterns).choice();
}

} // namespace pw::lig
