#include "readers/flex/flex_patterns.h"

#include "diagnostics/reading_problems.h"
#include "diagnostics/reading_problems_flex.h"
#include "diagnostics/reading_problems_regex.h"
#include "readers/common/characters.h"
#include "readers/regex/character_classes.h"
#include "readers/regex/pattern_syntax.h"

#include <QScopeGuard>

namespace pw::flex {
namespace {

bool atPatternEnd(const Cursor& cursor) {
    return cursor.atLineEnd() || isBlank(cursor.peek());
}

bool atEndAnchor(Cursor cursor) {
    return cursor.accept("$") && atPatternEnd(cursor);
}

char32_t otherCase(char32_t letter) {
    return letter ^ 0x20U;
}

} // namespace

void PatternReader::define(std::string_view name, Span nameSpan, Cursor pattern) {
    if (const auto [first, isNew] = m_definitions.emplace(name, Definition{nameSpan, pattern}); !isNew) {
        m_reporter.reportClash(reading::definitionRepeated, nameSpan, first->second.nameSpan,
                               {std::string(name)});
    }
}

std::optional<RulePattern> PatternReader::read(Cursor& cursor) {
    m_depth = 0;
    m_ruleBegin = cursor.offset();
    m_hasStartAnchor = cursor.accept("^");
    m_hasEndAnchor = false;
    try {
        RulePattern rule{choice(cursor, m_defaults)};
        if (cursor.accept("/")) {
            rule.trailing = choice(cursor, m_defaults);
        }
        if (!rule.trailing && (cursor.accept("$") || m_hasEndAnchor)) {
            rule.trailing = m_patterns.literal("\n");
        }
        if (!atPatternEnd(cursor)) {
            failAtStop(cursor);
        }
        // One more, as the two parts may be joined.
        const uint32_t height = std::max(m_patterns[rule.pattern].height,
                                         m_patterns[rule.trailing.value_or(rule.pattern)].height + 1);
        checkNesting(m_reporter, height, cursor.spanFrom(m_ruleBegin));
        rule.onlyAtLineStart = m_hasStartAnchor;
        return rule;
    } catch (const ReadingFault&) {
        return std::nullopt;
    }
}

void PatternReader::failAtStop(Cursor cursor) {
    const char stop = cursor.take();
    const Problem& problem = stop == ')' ? reading::unmatchedParenthesis : reading::misplacedTrailingContext;
    failPattern(m_reporter, isSpace(stop) ? reading::blankInPattern : problem, cursor, cursor.offset() - 1);
}

void PatternReader::skipIgnored(Cursor& cursor, Flags flags) {
    for (;;) {
        if (flags.ignoresBlanks) {
            cursor.takeWhile(isSpace);
        }
        const uint32_t begin = cursor.offset();
        if (cursor.accept("(?#")) {
            if (!cursor.skipPast(")")) {
                failUnclosed(m_reporter, begin, "(", ")");
            }
        } else if (flags.ignoresBlanks && cursor.accept("/*")) {
            cursor.skipPast("*/");
        } else {
            return;
        }
    }
}

PatternId PatternReader::choice(Cursor& cursor, Flags flags) {
    std::vector<PatternId> parts{sequence(cursor, flags)};
    while (cursor.accept("|")) {
        parts.push_back(sequence(cursor, flags));
    }
    return m_patterns.choice(std::move(parts));
}

PatternId PatternReader::sequence(Cursor& cursor, Flags flags) {
    std::vector<PatternId> parts;
    skipIgnored(cursor, flags);
    while (!atPatternEnd(cursor) && !isOneOf(cursor.peek(), "|)/") && !atEndAnchor(cursor)) {
        PatternId part = atom(cursor, flags);
        skipIgnored(cursor, flags);
        while (const std::optional<RepeatCounts> counts = takeRepeat(cursor, m_reporter)) {
            part = m_patterns.repeat(part, counts->least, counts->most);
            skipIgnored(cursor, flags);
        }
        parts.push_back(part);
    }
    return m_patterns.sequence(std::move(parts));
}

PatternId PatternReader::atom(Cursor& cursor, Flags flags) {
    const uint32_t begin = cursor.offset();
    if (takeRepeat(cursor, m_reporter)) {
        failPattern(m_reporter, reading::nothingToRepeat, cursor, begin);
    }
    if (const auto name = takePatternName(cursor, "-")) {
        return use(*name, cursor, begin, flags);
    }
    if (cursor.accept("{") || cursor.accept("}")) {
        failPattern(m_reporter, reading::strayCharacter, cursor, begin);
    }
    if (cursor.accept(".")) {
        return m_patterns.byte(
            (flags.dotMatchesNewline ? CharSet() : CharSet('\n', '\n')).complement(lastByte));
    }
    switch (cursor.peek()) {
    case '(':
        return group(cursor, flags);
    case '"':
        return quoted(cursor, flags);
    case '[':
        return m_patterns.byte(classExpression(cursor, flags));
    default:
        return character(cursor, flags);
    }
}

PatternId PatternReader::group(Cursor& cursor, Flags flags) {
    const uint32_t begin = cursor.offset();
    cursor.advance();
    if (cursor.accept("?")) {
        for (bool isOn = true; !cursor.accept(":");) {
            if (cursor.accept("-")) {
                isOn = false;
            } else if (cursor.accept("i")) {
                flags.ignoresCase = isOn;
            } else if (cursor.accept("s")) {
                flags.dotMatchesNewline = isOn;
            } else if (cursor.accept("x")) {
                flags.ignoresBlanks = isOn;
            } else {
                m_reporter.fail(reading::expectedText, cursor.spanFrom(begin),
                                {":", excerpt(cursor.textFrom(begin))});
            }
        }
    }
    checkNesting(m_reporter, ++m_depth, cursor.spanFrom(begin));
    const PatternId inner = choice(cursor, flags);
    --m_depth;
    if (atPatternEnd(cursor)) {
        failUnclosed(m_reporter, begin, "(", ")");
    }
    if (!cursor.accept(")")) {
        failAtStop(cursor);
    }
    return inner;
}

PatternId PatternReader::quoted(Cursor& cursor, Flags flags) {
    const uint32_t begin = cursor.offset();
    cursor.advance();
    std::vector<PatternId> parts;
    while (!cursor.accept("\"")) {
        if (cursor.atLineEnd()) {
            failUnclosed(m_reporter, begin, "\"", "\"");
        }
        parts.push_back(character(cursor, flags));
    }
    return m_patterns.sequence(std::move(parts));
}

PatternId PatternReader::character(Cursor& cursor, Flags flags) {
    const char32_t byte = takeByte(cursor);
    return m_patterns.byte(flags.ignoresCase ? withOtherAsciiCases({byte, byte}) : CharSet(byte, byte));
}

char32_t PatternReader::takeByte(Cursor& cursor) {
    const uint32_t begin = cursor.offset();
    if (cursor.at("\\")) {
        if (const std::optional<uint32_t> value = takeCEscape(cursor, 2)) {
            return *value & lastByte;
        }
        cursor.advance();
        if (cursor.atLineEnd()) {
            failPattern(m_reporter, reading::invalidEscape, cursor, begin);
        }
    }
    return static_cast<unsigned char>(cursor.take());
}

PatternId PatternReader::use(std::string_view name, const Cursor& cursor, uint32_t begin, Flags flags) {
    const auto found = m_definitions.find(name);
    if (found == m_definitions.end()) {
        failPattern(m_reporter, reading::undefinedDefinition, cursor, begin);
    }
    Definition& definition = found->second;
    if (definition.isBeingRead) {
        failPattern(m_reporter, reading::circularDefinition, cursor, begin);
    }
    checkNesting(m_reporter, m_depth + 1, cursor.spanFrom(begin));
    const PatternId pattern = expand(definition, flags);

    // Flex pastes in the text, so an anchor at either end of it can be the rule's.
    const std::string_view text = definition.text.rest();
    const bool hasEndAnchor = text.ends_with('$') && !text.ends_with("\\$");
    if (hasEndAnchor && (m_depth > 0 || !atPatternEnd(cursor))) {
        failPattern(m_reporter, reading::misplacedAnchor, cursor, begin);
    }
    m_hasEndAnchor |= hasEndAnchor;
    if (text.starts_with('^') && begin != m_ruleBegin) {
        return m_patterns.sequence({m_patterns.literal("^"), pattern});
    }
    m_hasStartAnchor |= text.starts_with('^');
    return pattern;
}

PatternId PatternReader::expand(Definition& definition, Flags flags) {
    const auto [known, isNew] = definition.readings.emplace(flags, std::nullopt);
    if (!isNew) {
        return known->second ? *known->second : throw ReadingFault{};
    }
    definition.isBeingRead = true;
    const auto leave = qScopeGuard([&] { definition.isBeingRead = false; });
    Cursor cursor = definition.text;
    cursor.accept("^");
    ++m_depth;
    const PatternId pattern = choice(cursor, flags);
    --m_depth;
    cursor.accept("$");
    if (!cursor.atEnd() && !(isBlank(cursor.peek()) && trimmed(cursor.rest()).starts_with("/*"))) {
        failAtStop(cursor);
    }
    known->second = pattern;
    return pattern;
}

CharSet PatternReader::classExpression(Cursor& cursor, Flags flags) {
    CharSet set = bracketedClass(cursor, flags);
    for (skipIgnored(cursor, flags); cursor.at("{-}") || cursor.at("{+}"); skipIgnored(cursor, flags)) {
        const uint32_t begin = cursor.offset();
        const bool isDifference = cursor.at("{-}");
        cursor.advance(3);
        skipIgnored(cursor, flags);
        if (!cursor.at("[")) {
            failPattern(m_reporter, reading::expectedClass, cursor, begin);
        }
        if (isDifference) {
            set = set.without(bracketedClass(cursor, flags));
        } else {
            set.add(bracketedClass(cursor, flags));
        }
    }
    return set;
}

CharSet PatternReader::bracketedClass(Cursor& cursor, Flags flags) {
    const uint32_t begin = cursor.offset();
    cursor.advance();
    const bool isNegated = cursor.accept("^");
    CharSet set;
    for (bool isFirst = true; isFirst || !cursor.accept("]"); isFirst = false) {
        if (cursor.atLineEnd()) {
            failUnclosed(m_reporter, begin, "[", "]");
        }
        set.add(classMember(cursor, flags));
    }
    return isNegated ? set.complement(lastByte) : set;
}

CharSet PatternReader::classMember(Cursor& cursor, Flags flags) {
    const uint32_t begin = cursor.offset();
    if (auto named = takePosixClass(cursor, m_reporter, lastByte, flags.ignoresCase)) {
        return std::move(*named);
    }
    const char32_t first = takeByte(cursor);
    const bool isRange = cursor.rest().size() > 1 && !isOneOf(cursor.peek(1), "]\r\n") && cursor.accept("-");
    const char32_t last = isRange ? takeByte(cursor) : first;
    if (last < first) {
        failPattern(m_reporter, reading::reversedRange, cursor, begin);
    }
    CharSet set(first, last);
    // Flex gives a range its other case only if both ends are letters.
    const bool hasCase = isLetter(static_cast<char>(first)) && isLetter(static_cast<char>(last));
    if (flags.ignoresCase && hasCase && otherCase(first) <= otherCase(last)) {
        set.add(otherCase(first), otherCase(last));
    }
    return set;
}

} // namespace pw::flex
