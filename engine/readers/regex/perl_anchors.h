#pragma once

#include "readers/regex/perl_regex.h"

namespace pw {

/// Takes `^`, `$`, `\A`, `\G`, `\Z`, `\z`, `\b` or `\B`, if one comes next, and spells it as look-around.
std::optional<PatternId> takeAnchor(Cursor& cursor, const RegexOptions& options, Patterns& patterns);

/// Leaves out the anchors and look-behinds that always hold because they stand at the start of the token.
PatternId withoutLeadingAnchors(PatternId whole, Patterns& patterns);

} // namespace pw
