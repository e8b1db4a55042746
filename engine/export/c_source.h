#pragma once

#include <string>
#include <vector>

// Pieces of source text that C and C++ share.
namespace pw {

class Tables;

/// In ASCII, and cut into lines if it is long.
std::string cStringLiteral(std::string_view text);

struct RuntimeSource {
    std::string systemIncludes;
    std::string code;
};

/// The tables, as `pw_grammar`, with what they need of these files of the runtime and of all that those
/// include.
RuntimeSource joinRuntime(const Tables& tables, const std::vector<std::string>& files);

} // namespace pw
