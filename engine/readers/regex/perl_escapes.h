#pragma once

#include "grammar/char_set.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

// Each function starts at a backslash, and throws PatternFault after reporting a faulty escape.
namespace pw {

/// An escape for one code point: `\n`, `\x41`, `\u{1F600}`, `\+` and so on.
char32_t takeCharacterEscape(Cursor& cursor, Reporter& reporter);

/// An escape for a class, such as `\d` or `\p{Lu}`. If it is another escape, nothing is taken.
std::optional<CharSet> takeClassEscape(Cursor& cursor, Reporter& reporter);

} // namespace pw
