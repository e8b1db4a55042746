#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace pw::test {

/// A small grammar without useless rules. Capital letters from `A`, the start, are rules; small ones tokens.
struct RandomGrammar {
    struct Production {
        char left;
        std::string right;
        /// From `%prec`, or 0.
        char precedence = 0;
    };

    std::string tokens;
    /// Yacc's precedence declarations.
    std::string declarations;
    std::vector<Production> productions;

    static RandomGrammar make(uint32_t seed, bool withPrecedence);
    std::string yaccText() const;

    // The slow and obvious reference.

    std::set<std::string> sentences(size_t longest) const;
    /// The beginnings of all sentences, however long those are.
    std::set<std::string> prefixes(size_t longest) const;
};

/// Shortest first.
std::vector<std::string> allStrings(const std::string& letters, size_t longest);

/// The rounds of a property test: `usual`, times $PARSEWRIGHT_EFFORT.
uint32_t rounds(uint32_t usual);

} // namespace pw::test
