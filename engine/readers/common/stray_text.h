#pragma once

#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

// Characters that a notation has no use for, and above all those that text gains on its way through a PDF.
namespace pw {

/// What stray text was meant to be, so that a scanner can carry on as if it were.
enum class Stray : uint8_t { Blank, Arrow, Other };

/// Takes the character at the cursor, or a whole literal in typographic quotes, and reports it.
Stray takeStrayText(Cursor& cursor, Reporter& reporter);

/// Takes a short literal in typographic quotes, if one comes next, and gives what is between them.
std::optional<std::string_view> takeTypographicLiteral(Cursor& cursor, Reporter& reporter,
                                                       const Problem& problem);

/// The ASCII that a typographic character stands for, or nothing.
std::string_view plainFormOf(char32_t codePoint);
bool isUnusualBlank(char32_t codePoint);

/// Reports the first byte of the cursor's text that is not UTF-8, and returns whether there is none.
bool checkUtf8(Cursor cursor, Reporter& reporter);

} // namespace pw
