#pragma once

#include "readers/common/reporter.h"
#include "readers/rex/rex_file.h"

#include <unordered_map>

namespace pw::rex {

/// What some part of a lexical rule matches.
struct Piece {
    PatternId pattern{};
    /// Present if all its matches are alike, once the parts that match only blanks are left out.
    std::optional<std::string> spelling;
};

/// Alternatives of a token that can share a lexer rule.
struct Branch {
    PatternId pattern;
    std::optional<PatternId> trailing;
    bool isNonGreedy = false;
};

/// Turns lexical rules and literals into patterns, each once.
class PatternMaker {
public:
    struct Made {
        /// What it matches as part of another rule, where it looks ahead at nothing.
        Piece piece;
        std::vector<Branch> branches;
    };

    PatternMaker(const File& file, Patterns& patterns, Reporter& reporter);

    const Definition* find(std::string_view name) const;
    /// For a literal or the name of a lexical rule. If there is a fault it is reported, and this matches
    /// nothing.
    Made token(const Symbol& symbol);
    Piece fragment(const Symbol& symbol);
    /// Once all tokens are made: reports the faults of fragments and of unused rules.
    void checkOtherRules();

private:
    struct Entry {
        const Definition* definition;
        std::optional<Made> made;
        bool isBeingMade = false;
        bool isUsed = false;
        bool isToken = false;
    };

    Made lookUp(const Symbol& symbol);
    Made nothing();
    const Made& make(Entry& entry);
    Made makeRule(const Definition& definition);
    std::vector<Branch> merged(const std::vector<Branch>& branches);
    PatternId shortestMatchOf(PatternId pattern);

    Piece piece(const Expression& expression);
    Piece pieceOnce(const Expression& expression);
    Piece characters(const CharSet& set);
    Piece literal(std::string_view text);
    Piece sequence(const std::vector<Expression>& parts);
    Piece choice(const std::vector<Piece>& pieces);
    PatternId choiceOf(const std::vector<PatternId>& parts);

    const File& m_file;
    Patterns& m_patterns;
    Reporter& m_reporter;
    std::unordered_map<std::string_view, Entry> m_entries;
    std::unordered_map<char32_t, PatternId> m_characters;
    CharSet m_alphabet;
    uint32_t m_depth = 0;
};

} // namespace pw::rex
