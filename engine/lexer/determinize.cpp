#include "lexer/determinize.h"

#include "base/interner.h"
#include "base/limits.h"
#include "diagnostics/grammar_problems.h"
#include "lexer/minimize.h"
#include "lexer/nfa.h"
#include "lexer/pattern_program.h"

#include <map>
#include <set>
#include <utility>

namespace pw {
namespace {

using Kind = Nfa::State::Kind;
using Policy = LexerSpec::Policy;

/// The subset construction. Under Perl's preferences a subset is a list of threads, the preferred ones first,
/// and a match ends the threads that it is preferred to.
class Determinizer {
public:
    Determinizer(const Patterns& patterns, const LexerSpec& lexer, bool acceptsEmpty,
                 const Cancellation& cancellation)
        : m_lexer(lexer), m_acceptsEmpty(acceptsEmpty), m_cancellation(cancellation),
          m_nfa(patterns, cancellation) {
        for (const Preference& preference : lexer.preferences) {
            m_preferences.emplace(preference.winner, preference.loser);
        }
    }

    Dfa run() {
        const std::vector<std::vector<uint32_t>> starts = addRules();
        findByteClasses();
        m_dfa.fates.assign(m_lexer.rules.size(), Dfa::noRule);
        m_seenIn.resize(m_nfa.stateCount());
        m_subsets.intern({});
        for (const std::vector<uint32_t>& states : starts) {
            m_dfa.starts.push_back(stateOf(states, m_acceptsEmpty));
        }
        m_moves.resize(m_dfa.classCount);
        m_arrivals.resize(m_subsets.count());
        for (uint32_t state = 0; state < m_subsets.count(); ++state) {
            checkProgress(state);
            m_dfa.winner.push_back(winnerIn(state));
            addRow(state);
        }
        return std::move(m_dfa);
    }

private:
    /// How a state was first reached. A start state comes from the dead one.
    struct Arrival {
        uint32_t from;
        uint32_t byteClass;
    };

    /// Returns the NFA states that each start state holds.
    std::vector<std::vector<uint32_t>> addRules() {
        std::vector<std::vector<uint32_t>> starts(m_lexer.modes.size() * 2);
        if (std::ranges::any_of(m_lexer.rules,
                                [](const LexerRule& rule) { return rule.firstBytes.has_value(); })) {
            m_startMarker = m_nfa.addMarker();
            starts.assign(starts.size(), {m_startMarker});
        }
        for (uint32_t number = 0; number < m_lexer.rules.size(); ++number) {
            const LexerRule& rule = m_lexer.rules[number];
            if (!rule.pattern || rule.modes.empty() || (!m_acceptsEmpty && needsProgram(m_lexer, rule))) {
                continue;
            }
            if (m_lexer.policy == Policy::Longest && !m_acceptsEmpty &&
                m_lexer.patterns[*rule.pattern].hasLazyRepeat) {
                m_firstStateOfLazyRule[number] = m_nfa.stateCount();
            }
            const uint32_t start = m_nfa.addRule(rule, number);
            for (const ModeId mode : rule.modes) {
                starts[(indexOf(mode) * 2) + 1].push_back(start);
                if (!rule.onlyAtLineStart) {
                    starts[indexOf(mode) * 2].push_back(start);
                }
            }
        }
        return starts;
    }

    void findByteClasses() {
        std::array<bool, Dfa::endSymbol + 2> startsClass{};
        for (uint32_t number = 0; number < m_nfa.stateCount(); ++number) {
            if (const Nfa::State& state = m_nfa.state(number); state.kind == Kind::Read) {
                for (const ByteEdge& edge : m_nfa.edges(state)) {
                    startsClass[edge.first] = startsClass[edge.last + 1] = true;
                }
            }
        }
        for (const LexerRule& rule : m_lexer.rules) {
            const CharSet bytes = rule.firstBytes.value_or(CharSet());
            for (const CharSet::Range& range : bytes.ranges()) {
                startsClass[range.first] = startsClass[std::min<size_t>(range.last + 1, Dfa::endSymbol)] =
                    true;
            }
        }
        for (uint16_t symbol = 0; symbol <= Dfa::endSymbol; ++symbol) {
            if (symbol == 0 || startsClass[symbol]) {
                m_lastOfClass.push_back(symbol);
            }
            m_lastOfClass.back() = symbol;
            m_dfa.classOf[symbol] = static_cast<uint16_t>(m_lastOfClass.size() - 1);
        }
        m_dfa.classCount = static_cast<uint32_t>(m_lastOfClass.size());
    }

    uint32_t winnerIn(uint32_t dfaState) {
        m_matched.clear();
        for (const uint32_t number : m_subsets[dfaState]) {
            if (const Nfa::State& state = m_nfa.state(number); state.kind == Kind::Accept) {
                m_matched.push_back(state.rule);
            }
        }
        uint32_t winner = Dfa::noRule;
        for (const uint32_t rule : m_matched) {
            if (m_matched.size() > 1 && isPassedOver(rule)) {
                continue;
            }
            if (winner == Dfa::noRule) {
                winner = rule;
            } else if (m_lexer.tiesNeedPreferences) {
                noteTie(winner, rule, dfaState);
            }
        }
        if (winner == Dfa::noRule && !m_matched.empty()) {
            winner = m_matched.front();
            noteTie(winner, m_matched.back(), dfaState);
        }
        for (const uint32_t rule : m_matched) {
            m_dfa.fates[rule] = m_dfa.fates[rule] == rule ? rule : winner;
        }
        return winner;
    }

    bool isPassedOver(uint32_t rule) const {
        return std::ranges::any_of(m_matched, [&](uint32_t rival) {
            return m_preferences.contains({m_lexer.rules[rival].token, m_lexer.rules[rule].token});
        });
    }

    void noteTie(uint32_t rule, uint32_t rival, uint32_t dfaState) {
        const std::pair tokens(m_lexer.rules[rule].token, m_lexer.rules[rival].token);
        if (tokens.first == tokens.second || !m_tied.insert(tokens).second) {
            return;
        }
        std::string text;
        for (Arrival arrival = m_arrivals[dfaState]; arrival.from != 0; arrival = m_arrivals[arrival.from]) {

            if (const uint16_t symbol = m_lastOfClass[arrival.byteClass]; symbol != Dfa::endSymbol) {
                text += static_cast<char>(symbol);
            }
        }
        m_dfa.ties.push_back({rule, rival, {text.rbegin(), text.rend()}});
    }

    void addRow(uint32_t dfaState) {
        if (std::ranges::none_of(m_matched, [&](uint32_t rule) { return m_lexer.rules[rule].isNonGreedy; })) {
            collectMoves(m_subsets[dfaState]);
        }
        for (uint32_t byteClass = 0; byteClass < m_moves.size(); ++byteClass) {
            const std::vector<uint32_t>& targets = m_moves[byteClass];
            const bool isAsBefore = byteClass > 0 && targets == m_moves[byteClass - 1];
            m_dfa.next.push_back(isAsBefore ? m_dfa.next.back() : stateAfter(targets));
            if (m_arrivals.size() < m_subsets.count()) {
                m_arrivals.push_back({dfaState, byteClass});
            } else if (Arrival& arrival = m_arrivals[m_dfa.next.back()];
                       arrival.from == dfaState && m_lastOfClass[arrival.byteClass] < ' ') {
                // The text of a tie should be readable.
                arrival.byteClass = byteClass;
            }
        }
        for (std::vector<uint32_t>& targets : m_moves) {
            targets.clear();
        }
    }

    void collectMoves(std::span<const uint32_t> subset) {
        const bool isRestricted = !subset.empty() && subset[0] == m_startMarker;
        for (const uint32_t number : subset) {
            const Nfa::State& state = m_nfa.state(number);
            for (const ByteEdge& edge : m_nfa.edges(state)) {
                const std::optional<CharSet>& firstBytes = m_lexer.rules[state.rule].firstBytes;
                for (uint32_t byteClass = m_dfa.classOf[edge.first]; byteClass <= m_dfa.classOf[edge.last];
                     ++byteClass) {
                    if (!isRestricted || !firstBytes || firstBytes->contains(m_lastOfClass[byteClass])) {
                        m_moves[byteClass].push_back(edge.target);
                    }
                }
            }
        }
    }

    /// A contextual lexer gives an empty token only as often as the parser asks for it.
    bool mayBeEmpty(const LexerRule& rule) const {
        return m_lexer.isContextual && rule.outcome == LexerRule::Outcome::Token;
    }

    /// The same moves come up again and again, such as those of a name beside each keyword.
    uint32_t stateAfter(const std::vector<uint32_t>& targets) {
        const uint32_t move = m_knownMoves.intern(targets);
        if (move == m_stateAfterMove.size()) {
            m_stateAfterMove.push_back(stateOf(targets, true));
        }
        return m_stateAfterMove[move];
    }

    uint32_t stateOf(const std::vector<uint32_t>& nfaStates, bool mayAccept) {
        ++m_round;
        m_closure.clear();
        uint32_t matched = Dfa::noRule;
        for (m_work.assign(nfaStates.rbegin(), nfaStates.rend()); !m_work.empty();) {
            const uint32_t number = m_work.back();
            m_work.pop_back();
            const Nfa::State& state = m_nfa.state(number);
            if (std::exchange(m_seenIn[number], m_round) == m_round || state.rule == matched) {
                continue;
            }
            if (state.kind == Kind::Fork) {
                for (size_t edge = state.edgeCount; edge-- > 0;) {
                    m_work.push_back(m_nfa.edges(state)[edge].target);
                }
            } else if (mayAccept || state.kind == Kind::Read || mayBeEmpty(m_lexer.rules[state.rule])) {
                m_closure.push_back(number);
            }
            if (state.kind == Kind::Accept && m_lexer.policy == Policy::FirstPreferred) {
                noteCutOff(state.rule);
                break;
            }
            if (state.kind == Kind::Accept &&
                (m_lexer.policy != Policy::Longest || m_firstStateOfLazyRule.contains(state.rule))) {
                matched = state.rule;
            }
        }
        if (!m_firstStateOfLazyRule.empty()) {
            std::ranges::stable_sort(m_closure, {}, [&](uint32_t number) {
                const auto lazy = m_firstStateOfLazyRule.find(m_nfa.state(number).rule);
                return lazy == m_firstStateOfLazyRule.end() ? number : lazy->second;
            });
        } else if (m_lexer.policy == Policy::Longest) {
            std::ranges::sort(m_closure);
        }
        return m_subsets.intern(m_closure);
    }

    /// The rules of the threads that are left lose to `winner`, though they may never reach a match.
    void noteCutOff(uint32_t winner) {
        for (const uint32_t number : m_work) {
            if (const uint32_t rule = m_nfa.state(number).rule;
                rule > winner && m_dfa.fates[rule] == Dfa::noRule) {
                m_dfa.fates[rule] = winner;
            }
        }
    }

    void checkProgress(uint32_t dfaState) const {
        m_cancellation.throwIfRequested();
        if (m_subsets.count() <= limits::dfaStates &&
            m_subsets.totalLength() + m_knownMoves.totalLength() <= limits::dfaSubsetSize) {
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
    const bool m_acceptsEmpty;
    const Cancellation& m_cancellation;
    Nfa m_nfa;
    Dfa m_dfa;
    /// Sets start states apart, where some rules are tried on certain first bytes only.
    uint32_t m_startMarker = UINT32_MAX;
    /// Where the longest match wins, these rules still have only Perl's, so their threads keep their order.
    std::map<uint32_t, uint32_t> m_firstStateOfLazyRule;
    std::vector<uint16_t> m_lastOfClass;
    std::set<std::pair<TokenId, TokenId>> m_preferences;
    std::set<std::pair<TokenId, TokenId>> m_tied;

    Interner<uint32_t> m_subsets;
    std::vector<Arrival> m_arrivals;
    Interner<uint32_t> m_knownMoves;
    std::vector<uint32_t> m_stateAfterMove;

    std::vector<uint32_t> m_matched;
    std::vector<std::vector<uint32_t>> m_moves;
    std::vector<uint32_t> m_closure;
    std::vector<uint32_t> m_work;
    std::vector<uint32_t> m_seenIn;
    uint32_t m_round = 0;
};

} // namespace

Dfa buildDfa(const LexerSpec& lexer, const Cancellation& cancellation) {
    return minimize(Determinizer(lexer.patterns, lexer, false, cancellation).run());
}

Dfa buildDifference(const Patterns& patterns, PatternId difference, Span span,
                    const Cancellation& cancellation) {
    const std::vector<PatternId>& parts = patterns[difference].parts;
    const LexerSpec excludedFirst{
        .rules = {{.pattern = parts[1], .span = span}, {.pattern = parts[0], .span = span}}};
    Dfa dfa = Determinizer(patterns, excludedFirst, true, cancellation).run();
    std::ranges::replace(dfa.winner, 0, Dfa::noRule);
    return minimize(std::move(dfa));
}

} // namespace pw
