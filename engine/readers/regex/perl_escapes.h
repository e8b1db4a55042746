#pragma once

#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

namespace pw {

/// An escape for one code point: `\n`, `\x41`, `\u{1F600}`, `\+` and so on.
/// Starts at the backslash, and throws ReadingFault after reporting a faulty escape.
char32_t takeCharacterEscape(Cursor& cursor, Reporter& reporter);

} // namespace pw
