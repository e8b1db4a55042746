// After Diekmann and Tratt's CPCT+ ("Don't Panic!", ECOOP 2020).
#include "run/repair_search.h"

#include "explain/leaf_expansion.h"
#include "pipeline/compilation.h"

#include <algorithm>

namespace pw {
namespace {

using Place = TrialParser::Place;
using Read = TrialParser::Read;
using Result = StackSets::Result;
using enum RepairMove::Kind;

/// A repair has succeeded once so many tokens of the input follow it.
constexpr uint32_t shiftsToSucceed = 3;
/// Of equally cheap repairs the one wins that gets furthest, within so many tokens.
constexpr uint32_t rankingDistance = 250;

bool isWritten(const pw_tables& tables, uint32_t token) {
    return (tables.symbol_flags[token] & PW_IS_HIDDEN) == 0;
}

RepairMove insertion(uint32_t token, Place place, Read next) {
    return {Insert, {{token, next.token.begin, next.token.begin, place.cursor}, next.tokenSet}};
}

struct Attempt {
    Place place;
    /// Since the last insertion or deletion.
    uint32_t shifts = 0;
    RepairMove move;
    uint32_t before = 0;
};

/// Searches by rising cost. Attempts that come to the same stacks and place are one.
class RepairSearch {
public:
    RepairSearch(TrialParser& parser, Place place, uint64_t work)
        : m_parser(parser), m_work(work), m_limit(parser.stacks.work() + work), m_attempts{{place}} {}

    std::vector<RepairMove> run() {
        for (std::vector<uint32_t> level{0}; !level.empty() && m_successes.empty();) {
            for (size_t i = 0; i < level.size() && hasWork(m_work); ++i) {
                shift(level[i], level);
            }
            std::vector<uint32_t> next;
            for (size_t i = 0; i < level.size() && m_successes.empty() && hasWork(0); ++i) {
                edit(level[i], next);
            }
            level = std::move(next);
        }
        return m_successes.empty() ? std::vector<RepairMove>() : movesOf(furthestSuccess());
    }

private:
    /// Attempts that are under way get extra, so that they are not made in vain.
    bool hasWork(uint64_t extra) const { return m_parser.stacks.work() < m_limit + extra; }

    void add(Attempt attempt, std::vector<uint32_t>& level) {
        const std::array key{attempt.place.stacks, attempt.place.cursor, attempt.shifts,
                             attempt.move.kind == Delete ? 1U : 0U};
        if (const uint32_t known = m_seen.count(); m_seen.intern(key) == known) {
            level.push_back(static_cast<uint32_t>(m_attempts.size()));
            m_attempts.push_back(attempt);
        }
    }

    void shift(uint32_t number, std::vector<uint32_t>& level) {
        Attempt attempt = m_attempts[number];
        const Read next = m_parser.read(attempt.place);
        const Result result = m_parser.stacks.take(attempt.place.stacks, next.token.kind);
        if (result == Result::Accepted ||
            (result == Result::Shifted && attempt.shifts + 1 == shiftsToSucceed)) {
            m_successes.push_back(number);
        } else if (result == Result::Shifted) {
            add({{attempt.place.stacks, next.token.after}, attempt.shifts + 1, {Shift, next}, number}, level);
        }
    }

    void edit(uint32_t number, std::vector<uint32_t>& level) {
        const Attempt attempt = m_attempts[number];
        const Read next = m_parser.read(attempt.place);
        if (next.token.kind != PW_END_TOKEN) {
            add({{attempt.place.stacks, next.token.after}, 0, {Delete, next}, number}, level);
        }
        // Deleting and then inserting is the same as the other way round.
        for (uint32_t token = 1; token < m_parser.tables.token_count && attempt.move.kind != Delete;
             ++token) {
            Place place = attempt.place;
            if (isWritten(m_parser.tables, token) &&
                m_parser.stacks.take(place.stacks, token) == Result::Shifted) {
                add({place, 0, insertion(token, place, next), number}, level);
            }
        }
    }

    /// How far the parser gets after the attempt.
    uint32_t reach(uint32_t number) {
        Place place = m_attempts[number].place;
        for (uint32_t count = 0; count < rankingDistance; ++count) {
            const pw_token token = m_parser.read(place).token;
            if (const Result result = m_parser.stacks.take(place.stacks, token.kind);
                result != Result::Shifted) {
                return result == Result::Accepted ? UINT32_MAX : token.begin;
            }
            place.cursor = token.after;
        }
        return UINT32_MAX;
    }

    uint32_t furthestSuccess() {
        uint32_t best = m_successes.front();
        uint32_t furthest = 0;
        for (size_t i = 0; i < m_successes.size() && furthest != UINT32_MAX && hasWork(2 * m_work); ++i) {
            if (const uint32_t reached = reach(m_successes[i]); reached > furthest) {
                furthest = reached;
                best = m_successes[i];
            }
        }
        return best;
    }

    std::vector<RepairMove> movesOf(uint32_t number) const {
        std::vector<RepairMove> moves;
        for (; number != 0; number = m_attempts[number].before) {
            moves.push_back(m_attempts[number].move);
        }
        return {moves.rbegin(), moves.rend()};
    }

    TrialParser& m_parser;
    const uint64_t m_work;
    const uint64_t m_limit;
    std::vector<Attempt> m_attempts;
    Interner<uint32_t> m_seen;
    std::vector<uint32_t> m_successes;
};

} // namespace

TrialParser::TrialParser(const LrAnalysis& analysis, const pw_tables& packed, pw_input input)
    : lr(analysis), tables(packed), stacks(lr, (tables.features & PW_FORKS) != 0), m_source(tables, input) {}

Read TrialParser::read(Place place) {
    if (!m_source.isContextual()) {
        return {m_source.read(0, place.cursor)};
    }
    std::optional<std::pair<std::pair<bool, uint32_t>, Read>> best;
    const std::vector<StateId> readers = stacks.readers(place.stacks);
    for (const StateId state : readers) {
        const Read one{m_source.read(lr.tokenSetOfState[state], place.cursor), lr.tokenSetOfState[state]};
        StackSets::Handle tried = place.stacks;
        const std::pair merit{readers.size() > 1 && stacks.take(tried, one.token.kind) != Result::Error,
                              one.token.end};
        if (!best || merit > best->first) {
            best.emplace(merit, one);
        }
    }
    return best ? best->second : Read{m_source.read(0, place.cursor)};
}

std::vector<RepairMove> cheapestRepair(TrialParser& parser, Place place, uint64_t work) {
    parser.stacks.beginTrials();
    std::vector<RepairMove> moves = RepairSearch(parser, place, work).run();
    parser.stacks.endTrials();
    return moves;
}

std::vector<RepairMove> completionOf(TrialParser& parser, Place place, Read end) {
    const LrAnalysis& lr = parser.lr;
    std::vector<bool> hasText(lr.grammar.tokenCount);
    for (uint32_t token = 0; token < hasText.size(); ++token) {
        hasText[token] = isWritten(parser.tables, token);
    }
    const ShortestWays ways(lr, hasText);
    const StateStack stack = parser.stacks.oneOf(place.stacks);
    Derivation skeleton;
    for (const StateId state : std::span(stack).subspan(1)) {
        skeleton.push_back({symbolInto(lr.automaton, lr.grammar, state)});
    }
    std::ranges::copy(ways.completion(stack), std::back_inserter(skeleton));
    const std::vector<Derivation> leaves = expandLeaves(ways, skeleton).value_or(std::vector<Derivation>());
    std::vector<RepairMove> moves;
    for (size_t leaf = stack.size() - 1; leaf < leaves.size(); ++leaf) {
        for (const SymbolId token : leavesOf(leaves[leaf])) {
            if (const Result result = parser.stacks.take(place.stacks, indexOf(token));
                result != Result::Shifted) {
                return result == Result::Accepted ? moves : std::vector<RepairMove>();
            }
            moves.push_back(insertion(indexOf(token), place, end));
        }
    }
    return {};
}

} // namespace pw
