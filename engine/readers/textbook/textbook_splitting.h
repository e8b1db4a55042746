#pragma once

#include "readers/textbook/textbook_lines.h"

#include <set>

namespace pw::textbook {

using RuleNames = std::set<std::string, std::less<>>;

/// Splits words such as `aSb` and `(E)` into their symbols, and notes what it did.
/// A grammar is split only if some word holds the name of a rule; docs/textbook.md gives the rules.
void splitWords(std::vector<Production>& productions, const RuleNames& rules, Cursor file,
                Reporter& reporter);

} // namespace pw::textbook
