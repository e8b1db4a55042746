#include "readers/rex/rex_classes.h"

#include "diagnostics/reading_problems.h"
#include "diagnostics/reading_problems_regex.h"
#include "diagnostics/reading_problems_rex.h"
#include "readers/common/characters.h"
#include "text/utf8.h"

namespace pw::rex {
namespace {

bool atCode(Cursor cursor) {
    return cursor.accept("#x") && takeNumber(cursor, 16, 1);
}

char32_t takeCode(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    cursor.accept("#x");
    const char32_t value = takeNumber(cursor, 16).value_or(0);
    if (value > lastCodePoint) {
        reporter.report(reading::numberTooLarge, cursor.spanFrom(begin),
                        {excerpt(cursor.textFrom(begin)), "#x10FFFF"});
    }
    return std::min(value, lastCodePoint);
}

char32_t takePlain(Cursor& cursor, Reporter& reporter) {
    if (Cursor ahead = cursor; ahead.accept("#") && takeNumber(ahead, 16, 1)) {
        reporter.report(reading::rexHashBeforeDigit, ahead.spanFrom(cursor.offset()));
    }
    return takeCodePoint(cursor);
}

CharSet::Range takeRange(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    const bool isCoded = atCode(cursor);
    const auto take = isCoded ? takeCode : takePlain;
    const char32_t first = take(cursor, reporter);
    Cursor ahead = cursor;
    if (!ahead.accept("-") || ahead.atEnd()) {
        return {first, first};
    }
    if (atCode(ahead) != isCoded) {
        isCoded ? takeCodePoint(ahead) : takeCode(ahead, reporter);
        reporter.report(reading::rexMixedRange, ahead.spanFrom(begin), {excerpt(ahead.textFrom(begin))});
        // After a plain character, REx ends the range at the # of the code.
        if (isCoded) {
            return {first, first};
        }
    }
    cursor.accept("-");
    const char32_t last = take(cursor, reporter);
    if (last < first) {
        reporter.report(reading::reversedRange, cursor.spanFrom(begin), {excerpt(cursor.textFrom(begin))});
    }
    return {first, std::max(first, last)};
}

/// What `set` has within `from`, moved to the same places within `to`.
CharSet imageOf(const CharSet& set, CharSet::Range from, CharSet::Range to) {
    CharSet image;
    for (const CharSet::Range& range : set.ranges()) {
        const char32_t first = std::max(range.first, from.first);
        const char32_t last = std::min(range.last, from.last);
        if (first <= last) {
            image.add(first - from.first + to.first, last - from.first + to.first);
        }
    }
    return image;
}

} // namespace

CharSet readCharacters(Cursor text, Reporter& reporter) {
    std::vector<CharSet::Range> ranges;
    while (!text.atEnd()) {
        ranges.push_back(takeRange(text, reporter));
    }
    return CharSet::of(std::move(ranges));
}

CharSet defaultAlphabet() {
    CharSet alphabet('\t', '\n');
    alphabet.add('\r', '\r');
    alphabet.add(' ', 0xD7FF);
    alphabet.add(0xE000, 0xFFFD);
    alphabet.add(0x10000, lastCodePoint);
    return alphabet;
}

CharSet withEquivalents(CharSet set, std::span<const Equivalence> equivalences) {
    // One equivalence may lead on to another.
    CharSet before;
    for (size_t round = 0; round < equivalences.size() && set != before; ++round) {
        before = set;
        for (const auto& [left, right] : equivalences) {
            set.add(imageOf(set, left, right));
            set.add(imageOf(set, right, left));
        }
    }
    return set;
}

} // namespace pw::rex
