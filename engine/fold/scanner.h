#pragma once

#include "readers/common/lexemes.h"

namespace pw::fold {

enum class Word : uint8_t { Name, QuotedName, Literal, Text, Integer, Float, Punctuation, Invalid, End };

Lexemes<Word> scanRules(Cursor file, Reporter& reporter);

/// What stands between the quotes of a `Literal` or a `Text`, with its escapes decoded.
std::string decodeQuoted(Cursor quoted, Reporter& reporter);

} // namespace pw::fold
