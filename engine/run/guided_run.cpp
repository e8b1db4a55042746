#include "run/guided_run.h"

#include "explain/simulator.h"
#include "pipeline/compilation.h"
#include "run/failure.h"
#include "runtime/builder.h"

#include <algorithm>
#include <array>
#include <utility>

namespace pw {
namespace {

class GuidedRun {
public:
    GuidedRun(const Parser& parser, const Guide& guide)
        : m_parser(parser), m_guide(guide), m_lr(*parser.compilation().lr), m_simulator(m_lr) {}
    GuidedRun(const GuidedRun&) = delete;
    GuidedRun& operator=(const GuidedRun&) = delete;
    ~GuidedRun() { std::free(m_nodes.items); }

    Run run() {
        const Simulator::Outcome outcome = m_simulator.run(m_guide.example.tokens, m_guide.moves);
        const bool isAccepted = outcome.status == Simulator::Status::Accepted;
        // Shifting the end of the input is accepting.
        for (size_t number = 0; number < outcome.moves.size() - (isAccepted ? 1 : 0); ++number) {
            make(outcome.moves[number], number);
        }
        read();
        m_run.end = isAccepted ? static_cast<uint32_t>(m_guide.example.text.size()) : span().begin;
        if (!isAccepted) {
            m_run.error = describeError();
        }
        m_run.timeline.record({.kind = isAccepted ? Step::Kind::Accept : Step::Kind::Error,
                               .subject = 1,
                               .span = isAccepted ? Span{0, m_run.end} : span(),
                               .heldAt = span().begin,
                               .nodeCount = m_nodes.count});
        m_run.nodes = ParseNodes(std::exchange(m_nodes, {}));
        return std::move(m_run);
    }

private:
    SymbolId token() const {
        return m_guide.example.tokens[std::min(m_next, m_guide.example.tokens.size() - 1)];
    }
    Span span() const { return m_guide.example.spans[std::min(m_next, m_guide.example.spans.size() - 1)]; }

    void read() {
        if (!std::exchange(m_isHeld, true)) {
            m_run.timeline.recordScan(Step::Kind::Token, indexOf(token()), span(), {});
        }
    }

    bool isGuided(const Move& move, size_t number) const {
        if (number >= m_guide.moves.size() ||
            (m_guide.endsWithChoice && number + 1 == m_guide.moves.size())) {
            return number < m_guide.moves.size();
        }
        std::vector<Action> own;
        m_simulator.listActions(m_stack.back(), token(), false, own);
        return std::ranges::none_of(
            own, [&](Action action) { return moveOf(m_lr.grammar, action, token()) == move; });
    }

    void make(const Move& move, size_t number) {
        if (m_lr.automaton.needsToken(m_stack.back())) {
            read();
        }
        if (isGuided(move, number)) {
            m_run.guidedSteps.push_back(m_run.timeline.totalSteps());
        }
        const uint32_t popped = move.production ? m_lr.grammar.productions[*move.production].length : 0;
        const uint32_t subject = move.production ? indexOf(*move.production) : indexOf(move.symbol);
        m_nodeCounts.resize(m_nodeCounts.size() - popped);
        const uint32_t first = m_nodeCounts.back();
        const uint32_t begin = first < m_nodes.count ? m_nodes.items[first].begin : span().begin;
        if (!move.production) {
            m_lastEnd = span().end;
            m_isHeld = false;
            ++m_next;
        }
        if (!pw_add_parent(&m_nodes, subject + (move.production ? m_lr.grammar.tokenCount : 0), first, begin,
                           m_lastEnd)) {
            throw std::bad_alloc();
        }
        m_nodeCounts.push_back(m_nodes.count);
        m_simulator.apply(m_stack, move);
        if (!move.production || number < m_guide.moves.size()) {
            m_committed = m_stack;
        }
        m_run.timeline.record({.kind = move.production ? Step::Kind::Reduce : Step::Kind::Shift,
                               .subject = subject,
                               .span = {begin, m_lastEnd},
                               .state = m_stack.back(),
                               .popped = popped,
                               .heldAt = m_isHeld ? std::optional(span().begin) : std::nullopt,
                               .nodeCount = m_nodes.count});
    }

    Diagnostic describeError() const {
        return describeUnexpected({indexOf(token()), span().begin, span().end, 0}, m_parser.tables(),
                                  m_guide.example.text, [&](uint32_t other) {
                                      StateStack stack = m_committed;
                                      Derivation moves;
                                      return m_simulator.feed(stack, std::array{SymbolId{other}}, moves) !=
                                             Simulator::Status::Rejected;
                                  });
    }

    const Parser& m_parser;
    const Guide& m_guide;
    const LrAnalysis& m_lr;
    const Simulator m_simulator;
    Run m_run;
    pw_nodes m_nodes{};
    StateStack m_stack{initialState};
    /// Without the reductions that the parser made on the token that it holds.
    StateStack m_committed{initialState};
    /// When each entry of the stack had been pushed.
    std::vector<uint32_t> m_nodeCounts{0};
    size_t m_next = 0;
    bool m_isHeld = false;
    uint32_t m_lastEnd = 0;
};

} // namespace

Run traceGuided(const Parser& parser, const Guide& guide) {
    return GuidedRun(parser, guide).run();
}

} // namespace pw
