#pragma once

#include <span>
#include <string>
#include <string_view>

namespace pw {

std::string joined(std::span<const std::string> parts, std::string_view separator);

/// With blanks before each line that is not empty.
std::string indented(std::string_view lines, size_t blanks = 4);

} // namespace pw
