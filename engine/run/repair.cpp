#include "run/repair.h"

#include "diagnostics/input_problems.h"
#include "output/tree_text.h"
#include "pipeline/compilation.h"
#include "run/failure.h"
#include "run/repair_search.h"
#include "runtime/lr_recovery.h"
#include "tables/tables.h"
#include "text/utf8.h"

namespace pw {
namespace {

using Read = TrialParser::Read;
using Result = StackSets::Result;

constexpr uint64_t workForOneError = 500'000;
constexpr uint64_t workForAllErrors = 20'000'000;
/// For following the input itself, which under GLR can be the most of it.
constexpr uint64_t workForInput = 100'000'000;
constexpr uint64_t workForByte = 200;
constexpr size_t mostNotes = 20;
/// A grammar can take an empty token in a loop.
constexpr uint32_t mostIdleShifts = 10'000;

bool isSyntaxError(const Diagnostic& error) {
    for (uint32_t number = PW_UNEXPECTED_TOKEN; number <= PW_REJECTED_WITH_MESSAGE; ++number) {
        if (error.problem == &problemOf(static_cast<pw_status>(number))) {
            return true;
        }
    }
    return false;
}

class Repairer {
public:
    Repairer(const Parser& parser, pw_input input)
        : m_tables(parser.tables()), m_text(input.text, input.size),
          m_parser(*parser.compilation().lr, m_tables.view(), input) {}

    /// Absent if there turns out to be no error, or too much work.
    std::optional<Repairs> run(const Cancellation& cancellation) {
        for (uint32_t idleShifts = 0; idleShifts < mostIdleShifts && hasWork();) {
            cancellation.throwIfRequested();
            const Read next = m_parser.read(m_place);
            idleShifts = next.token.after == m_place.cursor ? idleShifts + 1 : 0;
            const Result result = take(next);
            if (result == Result::Accepted || (result == Result::Error && !repair(next))) {
                return finish(next, result == Result::Accepted);
            }
        }
        return std::nullopt;
    }

private:
    bool hasWork() const {
        return !m_parser.stacks.isFull() &&
               m_parser.stacks.work() < workForInput + (workForByte * m_text.size());
    }

    std::optional<Repairs> finish(Read last, bool isComplete) {
        // The parser then fails where the repairs did.
        if (!isComplete && last.token.kind != PW_END_TOKEN && last.token.kind != PW_SCAN_FAILED) {
            append(last);
        }
        m_result.end = isComplete ? last.token.begin : last.token.end;
        m_result.modes.push_back(ModeId{last.tokenSet});
        m_result.isComplete = isComplete;
        return m_result.errors.empty() ? std::nullopt : std::optional(std::move(m_result));
    }

    void append(Read read) {
        m_result.tokens.push_back({TokenId{read.token.kind}, {read.token.begin, read.token.end}});
        m_result.modes.push_back(ModeId{read.tokenSet});
    }

    Result take(Read read) {
        const Result result = m_parser.stacks.take(m_place.stacks, read.token.kind);
        if (result == Result::Shifted) {
            append(read);
            m_place.cursor = read.token.after;
            m_isSkipping = false;
        }
        return result;
    }

    void addStep(Step::Kind kind, uint32_t subject, Read read) {
        m_result.steps.push_back({static_cast<uint32_t>(m_result.tokens.size()), kind, subject,
                                  wholeCharacters(m_text, {read.token.begin, read.token.end}),
                                  ModeId{read.tokenSet}});
    }

    Diagnostic describe(pw_token found) {
        if (m_result.errors.size() == PW_MOST_ERRORS) {
            return makeDiagnostic(problems::tooManyErrors, wholeCharacters(m_text, {found.begin, found.end}));
        }
        return describeUnexpected(found, m_tables, m_text, [&](uint32_t token) {
            StackSets::Handle stacks = m_place.stacks;
            return m_parser.stacks.take(stacks, token) != Result::Error;
        });
    }

    bool repair(Read found) {
        if (!m_isSkipping) {
            m_result.errors.push_back(describe(found.token));
        }
        if (m_result.errors.size() > PW_MOST_ERRORS) {
            return false;
        }
        const uint64_t before = m_parser.stacks.work();
        std::vector<RepairMove> moves = cheapestRepair(m_parser, m_place, std::min(m_work, workForOneError));
        m_work -= std::min(m_work, m_parser.stacks.work() - before);
        if (moves.empty() && found.token.kind == PW_END_TOKEN) {
            moves = completionOf(m_parser, m_place, found);
        }
        // With no repair in reach, the token is left out and the search starts again, for the same error.
        const bool isSkipping = moves.empty();
        if (isSkipping && (found.token.kind == PW_END_TOKEN || found.token.after == m_place.cursor)) {
            return false;
        }
        if (!m_isSkipping) {
            addStep(Step::Kind::Token, found.token.kind, found);
            addStep(Step::Kind::Error, static_cast<uint32_t>(m_result.errors.size()), found);
        }
        for (const RepairMove& move :
             isSkipping ? std::vector<RepairMove>{{RepairMove::Kind::Delete, found}} : moves) {
            move.kind == RepairMove::Kind::Delete ? leaveOut(move.read) : keep(move);
        }
        m_isSkipping = isSkipping;
        return true;
    }

    void keep(const RepairMove& move) {
        take(move.read);
        const pw_token token = move.read.token;
        std::vector<Remark>& notes = m_result.errors.back().notes;
        if (move.kind == RepairMove::Kind::Insert && notes.size() < mostNotes) {
            notes.push_back({&problems::repairedByInserting,
                             {token.begin, token.end},
                             {std::string(m_tables.name(token.kind))}});
        }
    }

    void leaveOut(Read read) {
        const Span span = wholeCharacters(m_text, {read.token.begin, read.token.end});
        const Repairs::Step last = m_result.steps.back();
        if (last.kind != Step::Kind::Error || last.position != m_result.tokens.size()) {
            addStep(Step::Kind::Token, read.token.kind, read);
        }
        addStep(Step::Kind::Drop, 0, read);
        std::vector<Remark>& notes = m_result.errors.back().notes;
        const bool goesOn = !notes.empty() && notes.back().problem == &problems::repairedByDeleting &&
                            m_place.cursor == m_deletedUntil;
        Remark& note =
            goesOn ? notes.back() : notes.emplace_back(Remark{&problems::repairedByDeleting, span});
        note.span.end = span.end;
        constexpr uint32_t longest = 60;
        const Span shown =
            wholeCharacters(m_text, {note.span.begin, std::min(note.span.end, note.span.begin + longest)});
        // A listed token may come without its text.
        note.arguments = {shown.size() == 0 ? std::string(m_tables.name(read.token.kind))
                                            : pw::quoted(m_text.substr(shown.begin, shown.size())) +
                                                  (shown.end < note.span.end ? "…" : "")};
        m_place.cursor = read.token.after;
        m_deletedUntil = span.size() == 0 ? PW_NOWHERE : m_place.cursor;
    }

    const Tables& m_tables;
    std::string_view m_text;
    TrialParser m_parser;
    TrialParser::Place m_place;
    Repairs m_result;
    uint32_t m_deletedUntil = 0;
    bool m_isSkipping = false;
    uint64_t m_work = workForAllErrors;
};

} // namespace

Input Repairs::mended(Input input) const {
    input.tokens = &tokens;
    input.end = end;
    return input;
}

void Repairs::putErrorsIn(Run& run) const {
    run.isRecovered = isComplete && !run.error;
    run.laterErrors.assign(errors.begin() + 1, errors.end());
    // Under GLR, the mended input can still be refused as ambiguous.
    if (isComplete && run.error) {
        run.laterErrors.push_back(*run.error);
    }
    run.error = errors.front();
}

bool isRepairable(const Tables& tables) {
    return tables.view().state_count > 0 && tables.view().error_token == 0;
}

std::optional<Repairs> findRepairs(const Parser& parser, const Input& input,
                                   const std::optional<Diagnostic>& first, const Cancellation& cancellation) {
    if (!first || !isRepairable(parser.tables()) || !isSyntaxError(*first)) {
        return std::nullopt;
    }
    const uint32_t features = parser.tables().view().features;
    Input listed = input;
    Run lexed;
    if (input.tokens == nullptr && (features & PW_LISTS_TOKENS) != 0) {
        lexed = parser.tokenize(input.text);
        listed.tokens = &lexed.tokens;
    }
    if (lexed.error) {
        return std::nullopt;
    }
    const RuntimeInput source(listed);
    std::optional<Repairs> repairs = Repairer(parser, source.view()).run(cancellation);
    if (!repairs) {
        return std::nullopt;
    }
    Diagnostic& own = repairs->errors.front();
    // The run's own account of the first error is the more exact one.
    if (own.span.begin == first->span.begin) {
        static_cast<Remark&>(own) = *first;
    }
    // Stacks that read tokens of different lengths are not all followed, so an earlier error would be false.
    const bool isAstray = (features & PW_IS_CONTEXTUAL) != 0 && own.span.end < first->span.begin;
    return isAstray ? std::nullopt : std::move(repairs);
}

} // namespace pw
