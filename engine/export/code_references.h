#pragma once

#include "diagnostics/diagnostic.h"

namespace pw {

/// Each `$$` and `$name` that is code: outside comments and strings, or in the braces of a template or an
/// f-string. The language is that of an `ActionSet`, and may be unknown.
std::vector<Span> referencesIn(std::string_view code, std::string_view language);

} // namespace pw
