#pragma once

#include <optional>
#include <string>
#include <vector>

// How a test file holds bytes: lines after `|` or in quotes, which are joined by line feeds.
namespace pw {

/// A line is quoted if an editor might change it or could not show it.
std::vector<std::string> exactLines(std::string_view bytes);

/// The bytes of a line that begins with a quote. Absent if it is written wrongly.
std::optional<std::string> unquotedLine(std::string_view line);

} // namespace pw
