#pragma once

#include "grammar/pattern.h"

#include <string>

// Patterns over bytes, taken apart and compared.
namespace pw::flex {

/// Thrown when a pattern is too intricate for what is asked of it.
struct TooIntricate {};

/// A pattern, and the trailing context that follows it.
struct Halves {
    PatternId head;
    PatternId tail;
};

/// A pattern for those matches of `pattern` that begin with `byte`. Absent if none do.
std::optional<PatternId> startingWith(char32_t byte, PatternId pattern, Patterns& patterns);
/// Between them, every match of the pattern, cut so many bytes from its start or its end.
std::vector<Halves> cutAt(uint32_t bytes, bool isFromEnd, PatternId pattern, Patterns& patterns);

PatternId anyBytes(uint32_t least, uint32_t most, Patterns& patterns);
/// Any text up to the end of the first match of `closer`.
PatternId upToFirst(PatternId closer, Patterns& patterns);
/// What both match. It has the lengths of the first.
PatternId intersection(PatternId first, PatternId second, Patterns& patterns);

/// Whether `whole` matches all that `part` does. False if finding that out passes a limit.
bool covers(PatternId whole, PatternId part, Patterns& patterns);
bool overlaps(PatternId first, PatternId second, Patterns& patterns);
/// Whether no byte that can begin the tail occurs in the head, so that the two meet in just one place.
bool meetsOnce(Halves halves, Patterns& patterns);

/// Every match of the pattern. Empty if there are more than `most`.
std::vector<std::string> textsOf(PatternId pattern, const Patterns& patterns, size_t most);

} // namespace pw::flex
