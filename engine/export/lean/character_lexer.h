#pragma once

#include "base/cancellation.h"
#include "grammar/lexer_spec.h"

#include <map>

namespace pw::lean {

/// Thrown for a lexer that needs more than the longest match of regular expressions over characters.
struct BeyondLeanLexer {
    Span span;
};

/// A lexer over characters, as Lean's strings have no stray bytes. Its DFA is the engine's minimal one, seen
/// only between characters.
class CharacterLexer {
public:
    /// A run of code points that no pattern tells apart.
    struct Cell {
        char32_t first;
        uint32_t characterClass;
    };

    struct State {
        std::optional<uint32_t> winner;
        /// By class. State 0 is dead.
        std::vector<uint32_t> targets;
    };

    /// Throws `BeyondLeanLexer`, `Refusal` or `Cancelled`.
    CharacterLexer(const LexerSpec& original, const Cancellation& cancellation);

    /// Its patterns are only characters, sequences, choices and repeats.
    const LexerSpec& spec() const { return m_spec; }
    const std::vector<Cell>& cells() const { return m_cells; }
    const std::vector<State>& states() const { return m_states; }
    /// By mode.
    const std::vector<uint32_t>& starts() const { return m_starts; }
    /// By class: one of its characters in UTF-8, printable if possible. Empty if no pattern has the class.
    const std::vector<std::string>& samples() const { return m_samples; }
    /// The first rule that took any byte beyond ASCII, and now takes a character.
    std::optional<Span> widenedRule() const { return m_widenedRule; }

private:
    PatternId convert(const Patterns& patterns, PatternId id, Span rule);
    PatternId convertSequence(const Patterns& patterns, const Pattern& sequence, Span rule);
    PatternId addSet(const CharSet& set);
    void findClasses();
    void findStates(const Cancellation& cancellation);

    LexerSpec m_spec;
    std::map<PatternId, PatternId> m_converted;
    std::map<std::vector<std::pair<char32_t, char32_t>>, PatternId> m_sets;
    std::optional<Span> m_widenedRule;
    std::vector<Cell> m_cells;
    std::vector<std::string> m_samples;
    std::vector<State> m_states;
    std::vector<uint32_t> m_starts;
};

} // namespace pw::lean
