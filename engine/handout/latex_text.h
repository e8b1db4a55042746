#pragma once

#include <string>
#include <string_view>

namespace pw {

/// Any text, as LaTeX that sets it in a typewriter font under any font encoding, with no package.
std::string latexText(std::string_view text);

} // namespace pw
