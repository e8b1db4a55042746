#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pw::test {

struct RandomLexer {
    /// As .pwg. It accepts any sequence of its tokens.
    std::string grammar;
    std::vector<std::string> inputs;

    static RandomLexer make(uint32_t seed);
};

/// As .pwg: a `RandomGrammar` in which most alternatives have a random arrow, and some elements repeat.
std::string randomShapedGrammar(uint32_t seed);

} // namespace pw::test
