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
        reporter.fail(reading::numberTooLarge, cursor.spanFrom(begin),
                      {excerpt(cursor.textFrom(begin)), std::to_string(largestCount)});
    }
    const RepeatCounts counts{least.value_or(0), most.value_or(Pattern::unbounded)};
    if (counts.least > counts.most) {
        failPattern(reporter, reading::reversedRange, cursor, begin);
    }
    return counts;
}

/// Takes `[:name:]` or `[:^name:]`, if that comes next, and gives what is between the colons.
std::optional<std::string_view> takePosixName(Cursor& cursor) {
    Cursor ahead = cursor;
    if (!ahead.accept("[:")) {
        return std::nullopt;
    }
    const uint32_t begin = ahead.offset();
    ahead.accept("^");
    const bool hasName = !ahead.takeWhile(isLetter).empty();
    const std::string_view name = ahead.textFrom(begin);
    if (!hasName || !ahead.accept(":]")) {
        return std::nullopt;
    }
    cursor = ahead;
    return name;
}

} // namespace

void failPattern(Reporter& reporter, const Problem& problem, const Cursor& cursor, uint32_t begin) {
    reporter.fail(problem, cursor.spanFrom(begin), {excerpt(cursor.textFrom(begin))});
}

void failUnclosed(Reporter& reporter, uint32_t begin, std::string_view opener, std::string_view closer) {
    reportUnclosed(reporter, begin, opener, closer);
    throw ReadingFault{};
}

void checkNesting(Reporter& reporter, uint32_t depth, Span span) {
    if (depth > limits::nesting) {
        reporter.reportTooDeep(span);
        throw ReadingFault{};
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
    const std::optional<std::string_view> name = takePosixName(cursor);
    if (!name) {
        return std::nullopt;
    }
    const bool isNegated = name->starts_with('^');
    const std::optional<CharSet> named = posixClass(asciiLowerCase(name->substr(isNegated ? 1 : 0)));
    if (!named) {
        failPattern(reporter, reading::unknownCharacterClass, cursor, begin);
    }
    const CharSet set = ignoresCase ? withOtherAsciiCases(*named) : *named;
    return isNegated ? set.complement(last) : set;
}

bool skipClass(Cursor& cursor, LineEnds lineEnds) {
    const auto atStop = [&] { return lineEnds == LineEnds::Stop ? cursor.atLineEnd() : cursor.atEnd(); };
    cursor.advance();
    cursor.accept("^");
    // A bracket that comes first is a member.
    cursor.accept("]");
    while (!atStop()) {
        if (cursor.accept("]")) {
            return true;
        }
        if (!takePosixName(cursor) && cursor.take() == '\\' && !atStop()) {
            cursor.advance();
        }
    }
    return false;
}

} // namespace pw
