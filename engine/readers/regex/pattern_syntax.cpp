#include "readers/regex/pattern_syntax.h"

#include "base/limits.h"
#include "diagnostics/reading_problems.h"
#include "diagnostics/reading_problems_regex.h"
#include "readers/common/characters.h"
#include "readers/common/scanning.h"
#include "readers/regex/character_classes.h"

namespace pw {
namespace {

std::optional<RepeatCounts> takeCountedRepeat(Cursor& cursor, Reporter& reporter) {
    constexpr uint32_t largestCount = 65535;
    const uint32_t begin = cursor.offset();
    Cursor ahead = cursor;
    if (!ahead.accept("{")) {
        return std::nullopt;
    }
    const std::optional<uint32_t> least = takeNumber(ahead);
    const std::optional<uint32_t> most = ahead.accept(",") ? takeNumber(ahead) : least;
    if ((!least && !most) || !ahead.accept("}")) {
        return std::nullopt;
    }
    cursor = ahead;
    if (least > largestCount || most > largestCount) {
        reporter.report(reading::numberTooLarge, cursor.spanFrom(begin),
                        {excerpt(cursor.textFrom(begin)), std::to_string(largestCount)});
        throw PatternFault{};
    }
    const RepeatCounts counts{least.value_or(0), most.value_or(Pattern::unbounded)};
    if (counts.least > counts.most) {
        failPattern(reporter, reading::reversedRange, cursor, begin);
    }
    return counts;
}

} // namespace

void failPattern(Reporter& reporter, const Problem& problem, const Cursor& cursor, uint32_t begin) {
    reporter.report(problem, cursor.spanFrom(begin), {excerpt(cursor.textFrom(begin))});
    throw PatternFault{};
}

void failUnclosed(Reporter& reporter, uint32_t begin, std::string_view opener, std::string_view closer) {
    reportUnclosed(reporter, begin, opener, closer);
    throw PatternFault{};
}

void checkNesting(Reporter& reporter, uint32_t depth, Span span) {
    if (depth > limits::nesting) {
        reporter.reportTooDeep(span);
        throw PatternFault{};
    }
}

std::optional<RepeatCounts> takeRepeat(Cursor& cursor, Reporter& reporter) {
    if (cursor.accept("?")) {
        return RepeatCounts{0, 1};
    }
    if (cursor.accept("*")) {
        return RepeatCounts{0, Pattern::unbounded};
    }
    if (cursor.accept("+")) {
        return RepeatCounts{1, Pattern::unbounded};
    }
    return takeCountedRepeat(cursor, reporter);
}

std::optional<std::string_view> takePatternName(Cursor& cursor, std::string_view extraCharacters) {
    Cursor ahead = cursor;
    if (!ahead.accept("{") || !atName(ahead)) {
        return std::nullopt;
    }
    const std::string_view name = takeName(ahead, extraCharacters);
    if (!ahead.accept("}")) {
        return std::nullopt;
    }
    cursor = ahead;
    return name;
}

std::optional<CharSet> takePosixClass(Cursor& cursor, Reporter& reporter, char32_t last, bool ignoresCase) {
    const uint32_t begin = cursor.offset();
    Cursor ahead = cursor;
    if (!ahead.accept("[:")) {
        return std::nullopt;
    }
    const bool isNegated = ahead.accept("^");
    const std::string_view name = ahead.takeWhile(isLetter);
    if (name.empty() || !ahead.accept(":]")) {
        return std::nullopt;
    }
    cursor = ahead;
    const std::optional<CharSet> named = posixClass(asciiLowerCase(name));
    if (!named) {
        failPattern(reporter, reading::unknownCharacterClass, cursor, begin);
    }
    const CharSet set = ignoresCase ? withOtherAsciiCases(*named) : *named;
    return isNegated ? set.complement(last) : set;
}

} // namespace pw
