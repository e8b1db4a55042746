#pragma once

#include "readers/lig/lig_text.h"
#include "readers/regex/perl_regex.h"

namespace pw::lig {

/// Reads a regular expression of a `%lexer` block, up to the first word that cannot continue it.
/// Throws `ReadingFault`.
PatternId readPattern(Text& text, const NamedPatterns& names, Patterns& patterns);

} // namespace pw::lig
