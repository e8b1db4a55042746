#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pw::lean {

/// The start of a Lean file, or a grammar's `%header`.
struct Header {
    /// Whether it begins with `module`.
    bool isModule = false;
    std::vector<std::string> imports;
    /// What follows the imports. It may declare things, so only one module can hold it.
    std::string body;
    /// The body's outermost `open` commands, for the other modules.
    std::string opens;
};

Header readHeader(std::string_view text);

} // namespace pw::lean
