#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pw {

enum class Algorithm : uint8_t { Lalr, Ielr, CanonicalLr };

struct AlgorithmName {
    Algorithm algorithm;
    /// As the command line spells it.
    std::string_view option;
    std::string_view title;
};

inline constexpr std::array algorithmNames{
    AlgorithmName{Algorithm::Lalr, "lalr", "LALR(1)"},
    AlgorithmName{Algorithm::Ielr, "ielr", "IELR(1)"},
    AlgorithmName{Algorithm::CanonicalLr, "lr1", "LR(1)"},
};

constexpr const AlgorithmName& nameOf(Algorithm algorithm) {
    return algorithmNames[static_cast<size_t>(algorithm)];
}

} // namespace pw
