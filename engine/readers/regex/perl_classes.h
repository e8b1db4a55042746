#pragma once

#include "readers/regex/perl_regex.h"

namespace pw {

/// Takes what matches one code point: a character, an escape, a dot or a class in brackets.
/// Throws ReadingFault after reporting a fault.
CharSet takeCharacterSet(Cursor& cursor, const RegexOptions& options, Reporter& reporter);

/// With its other cases, if the options ask for those.
CharSet casedRange(char32_t first, char32_t last, const RegexOptions& options);
CharSet wordCharacters(const RegexOptions& options);
CharSet verticalSpace();

} // namespace pw
