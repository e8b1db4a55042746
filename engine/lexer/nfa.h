#pragma once

#include "base/cancellation.h"
#include "grammar/lexer_spec.h"
#include "lexer/dfa.h"
#include "lexer/utf8_automaton.h"

#include <map>
#include <span>

namespace pw {

/// Thompson's automaton, over bytes.
class Nfa {
public:
    struct State {
        enum class Kind : uint8_t {
            /// Its edges read a byte.
            Read,
            /// Its edges read nothing. They are in the order in which Perl would try them.
            Fork,
            Accept,
        };

        Kind kind;
        uint32_t rule;
        uint32_t firstEdge;
        uint32_t edgeCount;
    };

    Nfa(const Patterns& patterns, const Cancellation& cancellation)
        : m_patterns(patterns), m_cancellation(cancellation) {}

    /// Returns the state from which the rule, with its trailing context, is matched. Throws `Refusal`.
    uint32_t addRule(const LexerRule& rule, uint32_t number);

    /// A state that leads nowhere, and belongs to no rule.
    uint32_t addMarker() { return addState(State::Kind::Read, m_edges.size()); }

    uint32_t stateCount() const { return static_cast<uint32_t>(m_states.size()); }
    const State& state(uint32_t number) const { return m_states[number]; }
    std::span<const ByteEdge> edges(const State& state) const {
        return {m_edges.data() + state.firstEdge, state.edgeCount};
    }

private:
    // Each returns the start of a piece that goes on to the state `next`.
    uint32_t addPattern(PatternId id, uint32_t next);
    uint32_t addCharacter(PatternId id, uint32_t next);
    uint32_t addDifference(PatternId id, uint32_t next);
    uint32_t addRepeat(const Pattern& pattern, uint32_t next);

    uint32_t addFork(std::span<const uint32_t> targets);
    uint32_t addState(State::Kind kind, size_t firstEdge);

    const Patterns& m_patterns;
    const Cancellation& m_cancellation;
    std::vector<State> m_states;
    std::vector<ByteEdge> m_edges;
    std::map<PatternId, std::vector<std::vector<ByteEdge>>> m_characters;
    std::map<PatternId, Dfa> m_differences;
    uint32_t m_rule = 0;
    Span m_ruleSpan;
    uint32_t m_work = 0;
};

} // namespace pw
