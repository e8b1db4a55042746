#pragma once

#include "export/direct/lexer_graph.h"

namespace pw::direct {

/// Names and the keywords among them. Most lexers have a state that loops over the letters of a name, and a
/// tree of states before it that only tell keywords apart. Direct code passes over the whole word instead,
/// and finds the keyword by a perfect hash.
struct Words {
    /// The states after a first byte for which `pw_scan_word` stands in.
    std::set<uint32_t> entries;
    /// Defines that function.
    std::string code;
};

/// Empty if the lexer has no such states.
Words findWords(const LexerGraph& lexer, RunFunctions& runs);

} // namespace pw::direct
