#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace pw {
class Tables;
}

namespace pw::direct {

/// The tokens that begin with some bytes. A parser scans one only when it must tell them apart or shift it.
struct TokenGroup {
    /// The function that scans on from the second byte.
    std::string function;
    std::set<uint32_t> tokens;
};

struct ScannerCode {
    /// Defines `pw_scan_directly`, and the groups' functions. Empty if they would be too large.
    std::string scanner;
    /// Defines `pw_look_from`, which gives a parser its lookahead, unless the lexer is contextual.
    std::string lookahead;
    /// As kinds of lookahead, they are numbered after the tokens.
    std::vector<TokenGroup> groups;
    /// Whether their functions need the parser to keep a `pw_map`.
    bool usesMap = false;
};

ScannerCode scannerCode(const Tables& tables);

} // namespace pw::direct
