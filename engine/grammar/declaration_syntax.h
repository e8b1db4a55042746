#pragma once

#include "base/span.h"
#include "grammar/algorithm.h"

#include <optional>
#include <vector>

namespace pw {

/// How and where a grammar's file takes new declarations, for the edits that mend conflicts.
struct DeclarationSyntax {
    /// Each goes before tokens' names, on a line of its own. In the order of `Associativity`.
    std::array<std::string, 4> precedenceKeywords;
    /// Goes at the end of an alternative, before the name of the token whose precedence it is to have.
    std::string alternativeKeyword;
    /// Where a new level goes: below all others, then just above each. Any declaration may go at the first.
    std::vector<uint32_t> levelPlaces;
    /// For each algorithm that the format can name.
    std::vector<std::pair<Algorithm, std::string>> algorithmDeclarations;
    /// Of the file's own.
    std::optional<Span> declaredAlgorithm;
};

} // namespace pw
