#pragma once

#include "grammar/grammar.h"

#include <array>

// What several notations write alike.
namespace pw {

/// In the order of `Associativity`.
inline constexpr auto precedenceDirectives =
    std::to_array<std::string_view>({"%left", "%right", "%nonassoc", "%precedence"});

inline std::optional<Associativity> associativityOf(std::string_view directive) {
    const auto* found = std::ranges::find(precedenceDirectives, directive);
    if (found == precedenceDirectives.end()) {
        return std::nullopt;
    }
    return static_cast<Associativity>(found - precedenceDirectives.begin());
}

inline std::string_view directiveOf(Associativity associativity) {
    return precedenceDirectives[static_cast<size_t>(associativity)];
}

/// `Once` for any text but `?`, `*` and `+`.
inline Element::Repeat repeatOf(std::string_view sign) {
    if (sign == "?") {
        return Element::Repeat::Optional;
    }
    if (sign == "*") {
        return Element::Repeat::ZeroOrMore;
    }
    return sign == "+" ? Element::Repeat::OneOrMore : Element::Repeat::Once;
}

} // namespace pw
