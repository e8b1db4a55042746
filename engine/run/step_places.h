#pragma once

#include "run/timeline.h"

#include <vector>

namespace pw {

struct Compilation;

/// The text that a step acts by, as spans of the compilation's sources. The chief one is first.
std::vector<Span> grammarSpansOf(const Compilation& compilation, const Step& step);

/// The rule that a step reduces, enters or recalls.
std::optional<SymbolId> ruleOf(const Compilation& compilation, const Step& step);

/// The name of the symbol or rule that a step pushes. Empty for the bottom of the stack.
std::string_view pushedName(const Compilation& compilation, const Step& push);

} // namespace pw
