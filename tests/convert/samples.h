#pragma once

#include <string>
#include <vector>

namespace pw::test {

struct Sample {
    std::string grammar;
    std::string input;
    /// With single quotes.
    const char* term;
};

/// Between them they use all of the notation, with blanks wherever a word can be swapped for another.
std::vector<Sample> samples();

} // namespace pw::test
