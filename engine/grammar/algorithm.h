#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace pw {

enum class Algorithm : uint8_t { Lr0, Slr, Lalr, Pager, Ielr, CanonicalLr, Glr, Ll, Peg };

struct AlgorithmName {
    Algorithm algorithm;
    /// As the command line spells it.
    std::string_view option;
    std::string_view title;
};

inline constexpr std::array algorithmNames{
    AlgorithmName{Algorithm::Lr0, "lr0", "LR(0)"},
    AlgorithmName{Algorithm::Slr, "slr", "SLR(1)"},
    AlgorithmName{Algorithm::Lalr, "lalr", "LALR(1)"},
    AlgorithmName{Algorithm::Pager, "pager", "Pager LR(1)"},
    AlgorithmName{Algorithm::Ielr, "ielr", "IELR(1)"},
    AlgorithmName{Algorithm::CanonicalLr, "lr1", "LR(1)"},
    AlgorithmName{Algorithm::Glr, "glr", "GLR"},
    AlgorithmName{Algorithm::Ll, "ll", "LL(1)"},
    AlgorithmName{Algorithm::Peg, "peg", "PEG"},
};

constexpr const AlgorithmName& nameOf(Algorithm algorithm) {
    return algorithmNames[static_cast<size_t>(algorithm)];
}

struct Method {
    Algorithm algorithm = Algorithm::Ielr;
    /// The most tokens that a decision may look at. It looks no further than it must.
    uint32_t lookahead = 1;
    /// Under LL, where lookahead does not decide: the first alternative that parses is final.
    bool backtracks = false;

    bool isTopDown() const { return algorithm == Algorithm::Ll || algorithm == Algorithm::Peg; }
    bool operator==(const Method&) const = default;
};

/// Translated: `LL(2) with backtracking`.
std::string titleOf(const Method& method);

} // namespace pw
