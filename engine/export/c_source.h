#pragma once

#include "export/direct/direct_code.h"

#include <cstdint>
#include <set>
#include <string>
#include <vector>

// Pieces of source text that C and C++ share.
namespace pw {

class Tables;

/// In ASCII, and cut into lines if it is long.
std::string cStringLiteral(std::string_view text);

/// What initialises an array of characters, however long.
std::string cCharacters(std::string_view text);

/// Defines `pw_table_NAME`.
std::string cArray(std::string_view type, std::string_view name, const std::vector<uint32_t>& numbers);

struct RuntimeSource {
    std::string systemIncludes;
    std::string code;
    /// Then the code defines PW_OPTIMIZE_LEAST and PW_OPTIMIZE_AS_BEFORE.
    bool isLarge = false;
};

/// The tables, as `pw_grammar`, with what they need of these files of the runtime and of all that those
/// include. `parts` are those of the runtime's PW_USES_ blocks that the tables do not decide. It can run the
/// `others` too, but does not hold them.
RuntimeSource joinRuntime(const Tables& tables, const std::vector<std::string>& files,
                          std::set<std::string> parts = {}, const DirectCode& direct = {},
                          const std::vector<const Tables*>& others = {});

/// The same without any tables.
RuntimeSource joinRuntime(const std::vector<std::string>& files);

/// Defines `pw_grammar` and its arrays, but for those that are in scope already as `outer`'s.
std::string cTables(const Tables& tables, const Tables* outer = nullptr);

} // namespace pw
