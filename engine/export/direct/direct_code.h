#pragma once

#include <set>
#include <string>
#include <vector>

namespace pw {

struct Compilation;
class Tables;

/// A grammar's lexer and LR parser as code, in the common subset of C99 and C++17. It goes after the tables
/// and before the runtime's scanner. Each part is left out if it would be too large to compile quickly, or
/// the grammar needs what only the tables can do.
struct DirectCode {
    struct Piece {
        /// The file of the runtime that must come before it.
        std::string header;
        std::string code;
    };

    /// Each X for which the runtime must be compiled with PW_USES_X.
    std::set<std::string> parts;
    std::vector<Piece> pieces;
};

/// Whether to add a parser that builds the shaped tree, and no concrete one.
enum class DirectShapes : bool { Unwanted, Wanted };

DirectCode directCode(const Compilation& compilation, const Tables& tables, DirectShapes shapes);

} // namespace pw
