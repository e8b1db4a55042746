#include "grammar/pattern.h"

#include "text/utf8.h"

#include <algorithm>

namespace pw {
namespace {

uint32_t saturated(uint64_t length) {
    return static_cast<uint32_t>(std::min<uint64_t>(length, Pattern::unbounded));
}

uint32_t encodedLength(char32_t codePoint) {
    std::string bytes;
    appendUtf8(bytes, codePoint);
    return static_cast<uint32_t>(bytes.size());
}

} // namespace

PatternId Patterns::character(CharSet set) {
    Pattern pattern{Pattern::Kind::Character, std::move(set)};
    const auto& ranges = pattern.set.ranges();
    pattern.shortest = ranges.empty() ? 1 : encodedLength(ranges.front().first);
    pattern.longest = ranges.empty() ? 1 : encodedLength(ranges.back().last);
    pattern.fewestCharacters = pattern.mostCharacters = 1;
    return add(std::move(pattern));
}

PatternId Patterns::byte(CharSet set) {
    // A continuation byte begins no character.
    const CharSet leads = set.without({0x80, 0xBF});
    Pattern pattern{.kind = Pattern::Kind::Byte, .set = std::move(set), .shortest = 1, .longest = 1};
    pattern.fewestCharacters = leads == pattern.set ? 1 : 0;
    pattern.mostCharacters = leads.isEmpty() ? 0 : 1;
    return add(std::move(pattern));
}

PatternId Patterns::literal(std::string_view text) {
    std::vector<PatternId> parts;
    for (const char each : text) {
        const auto value = static_cast<unsigned char>(each);
        parts.push_back(byte({value, value}));
    }
    return sequence(std::move(parts));
}

PatternId Patterns::sequence(std::vector<PatternId> parts) {
    if (parts.size() == 1) {
        return parts.front();
    }
    Pattern pattern{Pattern::Kind::Sequence, {}, std::move(parts)};
    for (const PatternId part : pattern.parts) {
        pattern.shortest = saturated(uint64_t{pattern.shortest} + m_patterns[part].shortest);
        pattern.longest = saturated(uint64_t{pattern.longest} + m_patterns[part].longest);
        pattern.fewestCharacters =
            saturated(uint64_t{pattern.fewestCharacters} + m_patterns[part].fewestCharacters);
        pattern.mostCharacters =
            saturated(uint64_t{pattern.mostCharacters} + m_patterns[part].mostCharacters);
    }
    return add(std::move(pattern));
}

PatternId Patterns::choice(std::vector<PatternId> parts) {
    if (parts.size() == 1) {
        return parts.front();
    }
    Pattern pattern{.kind = Pattern::Kind::Choice,
                    .parts = std::move(parts),
                    .shortest = Pattern::unbounded,
                    .fewestCharacters = Pattern::unbounded};
    for (const PatternId part : pattern.parts) {
        pattern.shortest = std::min(pattern.shortest, m_patterns[part].shortest);
        pattern.longest = std::max(pattern.longest, m_patterns[part].longest);
        pattern.fewestCharacters = std::min(pattern.fewestCharacters, m_patterns[part].fewestCharacters);
        pattern.mostCharacters = std::max(pattern.mostCharacters, m_patterns[part].mostCharacters);
    }
    return add(std::move(pattern));
}

PatternId Patterns::repeat(PatternId part, uint32_t least, uint32_t most, bool isLazy) {
    Pattern pattern{Pattern::Kind::Repeat, {}, {part}, least, most, isLazy};
    pattern.hasLazyRepeat = isLazy && least < most;
    pattern.repeatsEmpty = m_patterns[part].shortest == 0 && most == Pattern::unbounded;
    pattern.shortest = saturated(uint64_t{least} * m_patterns[part].shortest);
    pattern.longest = saturated(uint64_t{most} * m_patterns[part].longest);
    pattern.fewestCharacters = saturated(uint64_t{least} * m_patterns[part].fewestCharacters);
    pattern.mostCharacters = saturated(uint64_t{most} * m_patterns[part].mostCharacters);
    return add(std::move(pattern));
}

PatternId Patterns::difference(PatternId whole, PatternId excluded) {
    const Pattern& all = m_patterns[whole];
    if (all.kind == Pattern::Kind::Character && m_patterns[excluded].kind == Pattern::Kind::Character) {
        return character(all.set.without(m_patterns[excluded].set));
    }
    return add(narrowing(Pattern::Kind::Difference, {whole, excluded}));
}

PatternId Patterns::endOfInput() {
    // It is one symbol to the automaton but no byte of the text, so its length in bytes is not fixed.
    return add({.kind = Pattern::Kind::EndOfInput, .longest = 1, .fewestCharacters = 1, .mostCharacters = 1});
}

PatternId Patterns::capture(PatternId part, uint32_t number) {
    Pattern pattern = narrowing(Pattern::Kind::Capture, {part});
    pattern.capture = pattern.captureCount = number;
    return add(std::move(pattern));
}

PatternId Patterns::backReference(uint32_t number, bool ignoresCase) {
    return add({.kind = Pattern::Kind::BackReference,
                .ignoresCase = ignoresCase,
                .capture = number,
                .longest = Pattern::unbounded,
                .mostCharacters = Pattern::unbounded,
                .needsBacktracking = true});
}

PatternId Patterns::lookAhead(PatternId part, bool isNegated) {
    return add({.kind = Pattern::Kind::LookAhead,
                .parts = {part},
                .isNegated = isNegated,
                .needsBacktracking = true});
}

PatternId Patterns::lookBehind(PatternId part, bool isNegated) {
    return add({.kind = Pattern::Kind::LookBehind,
                .parts = {part},
                .isNegated = isNegated,
                .needsBacktracking = true});
}

PatternId Patterns::atomic(PatternId part) {
    Pattern pattern = narrowing(Pattern::Kind::Atomic, {part});
    pattern.needsBacktracking = true;
    return add(std::move(pattern));
}

Pattern Patterns::narrowing(Pattern::Kind kind, std::vector<PatternId> parts) const {
    const Pattern& first = m_patterns[parts.front()];
    return {.kind = kind,
            .parts = std::move(parts),
            .shortest = first.shortest,
            .longest = first.longest,
            .fewestCharacters = first.fewestCharacters,
            .mostCharacters = first.mostCharacters};
}

PatternId Patterns::add(Pattern pattern) {
    const bool hidesCaptures = pattern.kind == Pattern::Kind::Capture && pattern.capture == 0;
    const bool isSequence = pattern.kind == Pattern::Kind::Sequence;
    const bool endsWithParts = pattern.kind == Pattern::Kind::Choice ||
                               pattern.kind == Pattern::Kind::Capture ||
                               pattern.kind == Pattern::Kind::Atomic;
    pattern.firstMatchNeedsBacktracking = pattern.needsBacktracking && !endsWithParts;
    for (const PatternId& id : pattern.parts) {
        const bool isAtEnd = endsWithParts || (isSequence && &id == &pattern.parts.back());
        const Pattern& part = m_patterns[id];
        pattern.height = std::max(pattern.height, part.height + 1);
        pattern.captureCount = hidesCaptures ? 0 : std::max(pattern.captureCount, part.captureCount);
        pattern.needsBacktracking |= part.needsBacktracking;
        pattern.firstMatchNeedsBacktracking |=
            isAtEnd ? part.firstMatchNeedsBacktracking : part.needsBacktracking;
        pattern.hasLazyRepeat |= part.hasLazyRepeat;
        pattern.repeatsEmpty |= part.repeatsEmpty;
    }
    return m_patterns.add(std::move(pattern));
}

} // namespace pw
