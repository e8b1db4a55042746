#include "lexer/determinize.h"

#include "base/interner.h"
#include "base/limits.h"
#include "diagnostics/grammar_problems.h"
#include "lexer/minimize.h"
#include "lexer/nfa.h"

#include <utility>

namespace pw {
namespace {

using Kind = Nfa::State::Kind;

/// The subset construction.
class Determinizer {
public:
    Determinizer(const LexerSpec& lexer, const Cancellation& cancellation)
        : m_lexer(lexer), m_cancellation(cancellation), m_nfa(lexer.patterns) {}

    Dfa run() {
        std::vector<std::vector<uint32_t>> starts(m_lexer.modes.size() * 2);
        for (uint32_t number = 0; number < m_lexer.rules.size(); ++number) {
            const LexerRule& rule = m_lexer.rules[number];
            if (!rule.pattern) {
                continue;
            }
            const uint32_t start = m_nfa.addRule(rule, number);
            for (const ModeId mode : rule.modes) {
                starts[(indexOf(mode) * 2) + 1].push_back(start);
                if (!rule.onlyAtLineStart) {
                    starts[indexOf(mode) * 2].push_back(start);
                }
            }
        }
        findByteClasses();
        m_dfa.fates.assign(m_lexer.rules.size(), Dfa::noRule);
        m_seenIn.resize(m_nfa.stateCount());
        m_subsets.intern({});
        for (const std::vector<uint32_t>& states : starts) {
            m_dfa.starts.push_back(stateOf(states, false));
        }
        m_moves.resize(m_dfa.classCount);
        for (uint32_t state = 0; state < m_subsets.count(); ++state) {
            addRow(state);
        }
        return std::move(m_dfa);
    }

private:
    void findByteClasses() {
        std::array<bool, 257> startsClass{};
        for (uint32_t number = 0; number < m_nfa.stateCount(); ++number) {
            if (const Nfa::State& state = m_nfa.state(number); state.kind == Kind::Read) {
                for (const ByteEdge& edge : m_nfa.edges(state)) {
                    startsClass[edge.first] = startsClass[edge.last + 1] = true;
                }
            }
        }
        for (size_t byte = 1; byte < 256; ++byte) {
            m_dfa.classOf[byte] = m_dfa.classOf[byte - 1] + (startsClass[byte] ? 1 : 0);
        }
        m_dfa.classCount = m_dfa.classOf[255] + 1U;
    }

    void addRow(uint32_t dfaState) {
        checkProgress(dfaState);
        uint32_t winner = Dfa::noRule;
        for (const uint32_t number : m_subsets[dfaState]) {
            const Nfa::State& state = m_nfa.state(number);
            if (state.kind == Kind::Accept) {
                // States are sorted, and a rule's come after those of the rules before it.
                winner = std::min(winner, state.rule);
                uint32_t& fate = m_dfa.fates[state.rule];
                fate = fate == state.rule ? fate : winner;
            }
            for (const ByteEdge& edge : m_nfa.edges(state)) {
                for (uint32_t byteClass = m_dfa.classOf[edge.first]; byteClass <= m_dfa.classOf[edge.last];
                     ++byteClass) {
                    m_moves[byteClass].push_back(edge.target);
                }
            }
        }
        m_dfa.winner.push_back(winner);
        for (size_t byteClass = 0; byteClass < m_moves.size(); ++byteClass) {
            const bool isAsBefore = byteClass > 0 && m_moves[byteClass] == m_moves[byteClass - 1];
            m_dfa.next.push_back(isAsBefore ? m_dfa.next.back() : stateOf(m_moves[byteClass], true));
        }
        for (std::vector<uint32_t>& targets : m_moves) {
            targets.clear();
        }
    }

    /// A start state may not accept, as an empty match is none.
    uint32_t stateOf(const std::vector<uint32_t>& nfaStates, bool mayAccept) {
        ++m_round;
        m_closure.clear();
        for (m_work = nfaStates; !m_work.empty();) {
            const uint32_t number = m_work.back();
            m_work.pop_back();
            if (std::exchange(m_seenIn[number], m_round) == m_round) {
                continue;
            }
            const Nfa::State& state = m_nfa.state(number);
            if (state.kind == Kind::Fork) {
                for (const ByteEdge& edge : m_nfa.edges(state)) {
                    m_work.push_back(edge.target);
                }
            } else if (mayAccept || state.kind == Kind::Read) {
                m_closure.push_back(number);
            }
        }
        std::ranges::sort(m_closure);
        return m_subsets.intern(m_closure);
    }

    void checkProgress(uint32_t dfaState) const {
        m_cancellation.throwIfRequested();
        if (m_subsets.count() <= limits::dfaStates && m_subsets.totalLength() <= limits::dfaSubsetSize) {
            return;
        }
        // The rule with the most threads alive is the likely cause.
        std::vector<uint32_t> threads(m_lexer.rules.size());
        for (const uint32_t number : m_subsets[dfaState]) {
            ++threads[m_nfa.state(number).rule];
        }
        const Span span = m_lexer.rules[std::ranges::max_element(threads) - threads.begin()].span;
        throw Refusal{makeDiagnostic(problems::lexerTooLarge, span, {std::to_string(limits::dfaStates)})};
    }

    const LexerSpec& m_lexer;
    const Cancellation& m_cancellation;
    Nfa m_nfa;
    Dfa m_dfa;
    Interner<uint32_t> m_subsets;
    std::vector<std::vector<uint32_t>> m_moves;
    std::vector<uint32_t> m_closure;
    std::vector<uint32_t> m_work;
    std::vector<uint32_t> m_seenIn;
    uint32_t m_round = 0;
};

} // namespace

Dfa buildDfa(const LexerSpec& lexer, const Cancellation& cancellation) {
    return minimize(Determinizer(lexer, cancellation).run());
}

} // namespace pw
