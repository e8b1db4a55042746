#include "lexer/nfa.h"

#include "base/limits.h"
#include "diagnostics/grammar_problems.h"
#include "lexer/determinize.h"

#include <array>

namespace pw {

uint32_t Nfa::addRule(const LexerRule& rule, uint32_t number) {
    m_rule = number;
    m_ruleSpan = rule.span;
    const uint32_t accept = addState(State::Kind::Accept, m_edges.size());
    return addPattern(*rule.pattern, rule.trailing ? addPattern(*rule.trailing, accept) : accept);
}

uint32_t Nfa::addPattern(PatternId id, uint32_t next) {
    // Visits count too, as repeats of the empty string add no states.
    if (++m_work > limits::nfaStates * 4 || stateCount() > limits::nfaStates) {
        throw Refusal{
            makeDiagnostic(problems::lexerTooLarge, m_ruleSpan, {std::to_string(limits::nfaStates)})};
    }
    const Pattern& pattern = m_patterns[id];
    switch (pattern.kind) {
    case Pattern::Kind::Character:
        return addCharacter(id, next);
    case Pattern::Kind::Byte:
        for (const CharSet::Range& range : pattern.set.ranges()) {
            m_edges.push_back({static_cast<uint8_t>(range.first), static_cast<uint8_t>(range.last), next});
        }
        return addState(State::Kind::Read, m_edges.size() - pattern.set.ranges().size());
    case Pattern::Kind::Sequence:
        for (size_t part = pattern.parts.size(); part-- > 0;) {
            next = addPattern(pattern.parts[part], next);
        }
        return next;
    case Pattern::Kind::Repeat:
        return addRepeat(pattern, next);
    case Pattern::Kind::Difference:
        return addDifference(id, next);
    case Pattern::Kind::EndOfInput:
        m_edges.push_back({Dfa::endSymbol, Dfa::endSymbol, next});
        return addState(State::Kind::Read, m_edges.size() - 1);
    case Pattern::Kind::Choice:
    default:
        break;
    }
    std::vector<uint32_t> starts;
    starts.reserve(pattern.parts.size());
    for (const PatternId part : pattern.parts) {
        starts.push_back(addPattern(part, next));
    }
    return addFork(starts);
}

uint32_t Nfa::addCharacter(PatternId id, uint32_t next) {
    std::vector<std::vector<ByteEdge>>& piece = m_characters[id];
    if (piece.empty()) {
        piece = utf8Automaton(m_patterns[id].set);
    }
    const uint32_t offset = stateCount() - 1;
    for (const std::vector<ByteEdge>& edges : std::span(piece).subspan(1)) {
        for (const ByteEdge& edge : edges) {
            m_edges.push_back({edge.first, edge.last, edge.target == 0 ? next : offset + edge.target});
        }
        addState(State::Kind::Read, m_edges.size() - edges.size());
    }
    return stateCount() - 1;
}

uint32_t Nfa::addDifference(PatternId id, uint32_t next) {
    const auto [known, isNew] = m_differences.try_emplace(id);
    if (isNew) {
        known->second = buildDifference(m_patterns, id, m_ruleSpan, m_cancellation);
    }
    // Each of its states becomes one that reads, and a fork that may also leave.
    const Dfa& dfa = known->second;
    const uint32_t firstFork = stateCount() + 1;
    for (uint32_t state = 0; state < dfa.stateCount(); ++state) {
        const size_t firstEdge = m_edges.size();
        for (uint16_t symbol = 0; symbol <= Dfa::endSymbol; ++symbol) {
            const uint32_t target = dfa.target(state, dfa.classOf[symbol]);
            if (target != 0 && m_edges.size() > firstEdge && m_edges.back().last + 1 == symbol &&
                m_edges.back().target == firstFork + (target * 2)) {
                m_edges.back().last = symbol;
            } else if (target != 0) {
                m_edges.push_back({symbol, symbol, firstFork + (target * 2)});
            }
        }
        const std::array exits{addState(State::Kind::Read, firstEdge), next};
        addFork(std::span(exits).first(dfa.winner[state] == Dfa::noRule ? 1 : 2));
    }
    return firstFork + (dfa.starts[0] * 2);
}

uint32_t Nfa::addRepeat(const Pattern& pattern, uint32_t next) {
    const PatternId part = pattern.parts[0];
    uint32_t start = next;
    uint32_t copies = pattern.least;
    if (pattern.most == Pattern::unbounded) {
        const uint32_t loop = addFork(std::array{next, next});
        const uint32_t body = addPattern(part, loop);
        m_edges[m_states[loop].firstEdge + (pattern.isLazy ? 1 : 0)].target = body;
        start = copies > 0 ? body : loop;
        copies -= copies > 0 ? 1 : 0;
    } else {
        for (uint32_t count = pattern.least; count < pattern.most; ++count) {
            const uint32_t body = addPattern(part, start);
            start = addFork(pattern.isLazy ? std::array{next, body} : std::array{body, next});
        }
    }
    for (; copies > 0; --copies) {
        start = addPattern(part, start);
    }
    return start;
}

uint32_t Nfa::addFork(std::span<const uint32_t> targets) {
    for (const uint32_t target : targets) {
        m_edges.push_back({.target = target});
    }
    return addState(State::Kind::Fork, m_edges.size() - targets.size());
}

uint32_t Nfa::addState(State::Kind kind, size_t firstEdge) {
    m_states.push_back(
        {kind, m_rule, static_cast<uint32_t>(firstEdge), static_cast<uint32_t>(m_edges.size() - firstEdge)});
    return stateCount() - 1;
}

} // namespace pw
