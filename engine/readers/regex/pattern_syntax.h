#pragma once

#include "grammar/pattern.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

// What the parsers of Perl's and of Flex's patterns share.
namespace pw {

/// Reports the text from `begin` to the cursor, which is also the problem's argument.
[[noreturn]] void failPattern(Reporter& reporter, const Problem& problem, const Cursor& cursor,
                              uint32_t begin);
[[noreturn]] void failUnclosed(Reporter& reporter, uint32_t begin, std::string_view opener,
                               std::string_view closer);
/// Fails if `depth` passes `limits::nesting`.
void checkNesting(Reporter& reporter, uint32_t depth, Span span);

struct RepeatCounts {
    uint32_t least;
    uint32_t most;
};

/// Takes `?`, `*`, `+`, `{n}`, `{n,}`, `{,m}` or `{n,m}`, if one comes next.
std::optional<RepeatCounts> takeRepeat(Cursor& cursor, Reporter& reporter);

/// Takes `{NAME}`, if that comes next, and gives the name.
std::optional<std::string_view> takePatternName(Cursor& cursor, std::string_view extraCharacters = {});

/// Takes `[:name:]` or `[:^name:]`, if that comes next. `last` is the last character that there is.
std::optional<CharSet> takePosixClass(Cursor& cursor, Reporter& reporter, char32_t last, bool ignoresCase);

enum class LineEnds : uint8_t { Stop, AreMembers };

/// At `[`: moves past the class, without reading its members. Returns false if it is not closed.
bool skipClass(Cursor& cursor, LineEnds lineEnds);

} // namespace pw
