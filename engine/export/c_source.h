#pragma once

#include <string>
#include <vector>

// Pieces of source text that C and C++ share.
namespace pw {

class Tables;

/// In ASCII, and cut into lines if it is long.
std::string cStringLiteral(std::string_view text);

/// Any other character becomes `_`.
std::string cIdentifier(std::string_view name);

/// The narrowest type that holds every cell.
std::string cCellType(const Tables& tables);

/// Defines the arrays, and `pw_grammar` over them.
std::string cTables(const Tables& tables);

struct RuntimeSource {
    std::string systemIncludes;
    std::string code;
};

/// These files of the runtime and all that they include, as one text.
RuntimeSource joinRuntime(const std::vector<std::string>& files);

} // namespace pw
