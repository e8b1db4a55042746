// Minimum-cost repair of syntax errors, after Diekmann and Tratt's CPCT+ ("Don't Panic!", ECOOP 2020).
#include "diagnostics/input_problems.h"
#include "output/tree_text.h"
#include "pipeline/compilation.h"
#include "run/completion.h"
#include "run/failure.h"
#include "run/lr_simulator.h"
#include "tables/tables.h"
#include "text/utf8.h"

namespace pw {
namespace {

using Stack = LrSimulator::Stack;
using Result = LrSimulator::Result;

/// A repair has succeeded once so many tokens of the input follow it.
constexpr uint32_t shiftsToSucceed = 3;
/// Of equally cheap repairs the one wins that gets furthest, within so many tokens.
constexpr uint32_t rankingDistance = 250;
constexpr size_t workForOneError = 300'000;
constexpr size_t workForAllErrors = 20'000'000;
constexpr size_t mostErrors = 1000;
constexpr size_t mostNotes = 20;
/// A grammar can take an empty token in a loop.
constexpr uint32_t mostIdleShifts = 10'000;

struct Move {
    enum class Kind : uint8_t { None, Shift, Insert, Delete };

    Kind kind = Kind::None;
    pw_token token{};
};

struct Attempt {
    Stack stack;
    uint32_t cursor;
    /// Since the last insertion or deletion.
    uint32_t shifts = 0;
    Move move;
    uint32_t before = 0;
};

/// Searches by rising cost. Attempts that come to the same stack and place are one.
class RepairSearch {
public:
    RepairSearch(LrSimulator& simulator, const pw_tables& tables, uint32_t cursor)
        : m_simulator(simulator), m_tables(tables), m_attempts{{simulator.real(), cursor}} {}

    /// Empty if none was found within the work.
    std::vector<Move> run(size_t& work) {
        for (std::vector<uint32_t> level{0}; !level.empty() && m_successes.empty();) {
            for (size_t i = 0; i < level.size(); ++i) {
                shift(level[i], level);
            }
            std::vector<uint32_t> next;
            for (size_t i = 0; i < level.size() && m_successes.empty() && work >= m_tables.token_count; ++i) {
                work -= m_tables.token_count;
                edit(level[i], next);
            }
            level = std::move(next);
        }
        return m_successes.empty()
                   ? std::vector<Move>()
                   : movesOf(std::ranges::max(m_successes, {}, [&](uint32_t one) { return reach(one); }));
    }

private:
    void add(Attempt attempt, std::vector<uint32_t>& level) {
        const std::array key{attempt.stack.kept, attempt.stack.added, attempt.cursor, attempt.shifts,
                             attempt.move.kind == Move::Kind::Delete ? 1U : 0U};
        if (const uint32_t known = m_seen.count(); m_seen.intern(key) == known) {
            level.push_back(static_cast<uint32_t>(m_attempts.size()));
            m_attempts.push_back(attempt);
        }
    }

    void shift(uint32_t number, std::vector<uint32_t>& level) {
        Attempt attempt = m_attempts[number];
        const pw_token token = m_simulator.read(attempt.stack, attempt.cursor);
        const Result result = m_simulator.take(attempt.stack, token.kind, token.after);
        if (result == Result::Accepted ||
            (result == Result::Shifted && attempt.shifts + 1 == shiftsToSucceed)) {
            m_successes.push_back(number);
        } else if (result == Result::Shifted) {
            add({attempt.stack, token.after, attempt.shifts + 1, {Move::Kind::Shift, token}, number}, level);
        }
    }

    void edit(uint32_t number, std::vector<uint32_t>& level) {
        const Attempt attempt = m_attempts[number];
        const pw_token next = m_simulator.read(attempt.stack, attempt.cursor);
        if (next.kind != PW_END_TOKEN) {
            add({attempt.stack, next.after, 0, {Move::Kind::Delete, next}, number}, level);
        }
        // Deleting and then inserting is the same as the other way round.
        for (uint32_t token = 1; token < m_tables.token_count && attempt.move.kind != Move::Kind::Delete;
             ++token) {
            Stack stack = attempt.stack;
            if ((m_tables.symbol_flags[token] & PW_IS_HIDDEN) == 0 &&
                m_simulator.take(stack, token, attempt.cursor) == Result::Shifted) {
                add({stack,
                     attempt.cursor,
                     0,
                     {Move::Kind::Insert, {token, next.begin, next.begin, attempt.cursor}},
                     number},
                    level);
            }
        }
    }

    /// How far the parser gets after the attempt.
    uint32_t reach(uint32_t number) {
        Stack stack = m_attempts[number].stack;
        pw_token token{.after = m_attempts[number].cursor};
        for (uint32_t count = 0; count < rankingDistance; ++count) {
            token = m_simulator.read(stack, token.after);
            if (const Result result = m_simulator.take(stack, token.kind, token.after);
                result != Result::Shifted) {
                return result == Result::Accepted ? UINT32_MAX : token.begin;
            }
        }
        return UINT32_MAX;
    }

    std::vector<Move> movesOf(uint32_t number) const {
        std::vector<Move> moves;
        for (; number != 0; number = m_attempts[number].before) {
            moves.push_back(m_attempts[number].move);
        }
        return {moves.rbegin(), moves.rend()};
    }

    LrSimulator& m_simulator;
    const pw_tables& m_tables;
    std::vector<Attempt> m_attempts;
    Interner<uint32_t> m_seen;
    std::vector<uint32_t> m_successes;
};

class Repairer {
public:
    Repairer(const LrAnalysis& lr, const Tables& tables, pw_input input)
        : m_lr(lr), m_tables(tables), m_text(input.text, input.size), m_simulator(tables.view(), input) {}

    void run(const Cancellation& cancellation) {
        for (Stack stack = m_simulator.real();; stack = m_simulator.real()) {
            cancellation.throwIfRequested();
            const pw_token token = m_simulator.read(stack, m_cursor);
            const Result result = m_simulator.take(stack, token.kind, token.after);
            m_idleShifts = token.after == m_cursor ? m_idleShifts + 1 : 0;
            if (result == Result::Shifted && m_idleShifts < mostIdleShifts) {
                keep(stack, token);
            } else if (result != Result::Error || errors.size() == mostErrors || !repair(token)) {
                return;
            }
        }
    }

    std::vector<Lexeme> tokens;
    Diagnostics errors;

private:
    void keep(Stack stack, pw_token token) {
        m_simulator.adopt(stack);
        tokens.push_back({TokenId{token.kind}, {token.begin, token.end}});
        m_cursor = token.after;
        m_isSkipping = false;
    }

    Diagnostic describe(pw_token found) {
        pw_failure failure{found.kind == m_simulator.badToken() ? PW_NO_TOKEN : PW_UNEXPECTED_TOKEN,
                           found.kind, found.begin, found.end};
        const std::unique_ptr<pw_failure, void (*)(pw_failure*)> owner(&failure, pw_free_failure);
        const pw_tables& tables = m_tables.view();
        for (uint32_t i = 1; i <= tables.token_count; ++i) {
            if (Stack stack = m_simulator.real();
                m_simulator.take(stack, i % tables.token_count, found.after) != Result::Error) {
                pw_expect(&tables, &failure, i % tables.token_count);
            }
        }
        failure.status = failure.expected.count == 0 ? PW_DEAD_END : failure.status;
        return describeFailure(failure, m_tables, m_text);
    }

    bool repair(pw_token found) {
        if (!m_isSkipping) {
            errors.push_back(describe(found));
        }
        size_t work = std::min(m_work, workForOneError);
        m_work -= work;
        std::vector<Move> moves = RepairSearch(m_simulator, m_tables.view(), m_cursor).run(work);
        m_work += work;
        if (moves.empty() && found.kind == PW_END_TOKEN) {
            moves = completion(found);
        }
        // With no repair in reach, the token is left out and the search starts again, for the same error.
        const bool isSkipping = moves.empty();
        if (isSkipping && (found.kind == PW_END_TOKEN || found.after == m_cursor)) {
            return false;
        }
        for (const Move& move : isSkipping ? std::vector<Move>{{Move::Kind::Delete, found}} : moves) {
            apply(move);
        }
        m_isSkipping = isSkipping;
        return true;
    }

    /// For input that is cut off. Empty if precedence rules it out.
    std::vector<Move> completion(pw_token end) {
        std::vector<Move> moves;
        Stack stack = m_simulator.real();
        for (const TokenId token : shortestCompletion(m_lr, m_simulator.realStates())) {
            moves.push_back({Move::Kind::Insert, {indexOf(token), end.begin, end.begin, m_cursor}});
            if (m_simulator.take(stack, indexOf(token), m_cursor) != Result::Shifted) {
                return {};
            }
        }
        return m_simulator.take(stack, PW_END_TOKEN, m_cursor) == Result::Accepted ? moves
                                                                                   : std::vector<Move>();
    }

    void apply(const Move& move) {
        const Span span = wholeCharacters(m_text, {move.token.begin, move.token.end});
        std::vector<Remark>& notes = errors.back().notes;
        if (move.kind != Move::Kind::Delete) {
            Stack stack = m_simulator.real();
            m_simulator.take(stack, move.token.kind, move.token.after);
            keep(stack, move.token);
            if (move.kind == Move::Kind::Insert && notes.size() < mostNotes) {
                notes.push_back(
                    {&problems::repairedByInserting, span, {std::string(m_tables.name(move.token.kind))}});
            }
            return;
        }
        const bool goesOn = !notes.empty() && notes.back().problem == &problems::repairedByDeleting &&
                            m_cursor == m_deletedUntil;
        Remark& note =
            goesOn ? notes.back() : notes.emplace_back(Remark{&problems::repairedByDeleting, span});
        note.span.end = span.end;
        constexpr uint32_t longest = 60;
        const Span shown =
            wholeCharacters(m_text, {note.span.begin, std::min(note.span.end, note.span.begin + longest)});
        note.arguments = {quoted(m_text.substr(shown.begin, shown.size())) +
                          (shown.end < note.span.end ? "…" : "")};
        m_cursor = m_deletedUntil = move.token.after;
    }

    const LrAnalysis& m_lr;
    const Tables& m_tables;
    std::string_view m_text;
    LrSimulator m_simulator;
    uint32_t m_cursor = 0;
    uint32_t m_deletedUntil = 0;
    uint32_t m_idleShifts = 0;
    bool m_isSkipping = false;
    size_t m_work = workForAllErrors;
};

} // namespace

Run Parser::traceWithRepairs(const Input& input, const Cancellation& cancellation) const {
    const pw_tables& tables = m_tables->view();
    const bool canRepair = tables.state_count > 0 && tables.error_token == 0 &&
                           (tables.features & PW_FORKS) == 0 &&
                           (input.tokens != nullptr || (tables.features & PW_LISTS_TOKENS) == 0);
    const std::optional<Diagnostic> first = canRepair ? recognize(input).error : std::nullopt;
    if (!first || first->problem == &problems::endlessRun || first->problem == &problems::hostCodeDecides) {
        return trace(input, cancellation);
    }
    const RuntimeInput source(input);
    Repairer repairer(*m_compilation->lr, *m_tables, source.view());
    repairer.run(cancellation);
    if (repairer.errors.empty()) {
        return trace(input, cancellation);
    }
    Input repaired = input;
    repaired.tokens = &repairer.tokens;
    Run run = trace(repaired, cancellation);
    run.isRecovered = !run.error;
    // The run's own account of the first error is the more exact one.
    static_cast<Remark&>(repairer.errors.front()) = *first;
    run.error = repairer.errors.front();
    run.laterErrors.assign(repairer.errors.begin() + 1, repairer.errors.end());
    return run;
}

} // namespace pw
