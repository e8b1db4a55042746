// The runtime, compiled with its event hooks on.
#include "run/failure.h"
#include "run/parser.h"
#include "run/repair.h"
#include "runtime/glr_graph.h"
#include "tables/tables.h"

#include <array>
#include <utility>

namespace {

using Kind = pw::Step::Kind;

struct Watcher {
    pw::Timeline& timeline;
    const pw::Cancellation& cancellation;
    /// As the last scan left it. A scan is reported after its rule has changed the mode.
    uint32_t mode = 0;

    /// Of a mended input.
    const pw::Repairs* repairs = nullptr;
    size_t repairStepsTold = 0;
    uint32_t tokensRead = 0;
    uint32_t tokensShifted = 0;

    /// Records the errors and deletions that come before the next token to shift, if the parser turns to it.
    void tellRepairs(bool isReading) {
        const bool isHeld = tokensRead > tokensShifted;
        for (; repairs != nullptr && repairStepsTold < repairs->steps.size() && (isReading || isHeld);
             ++repairStepsTold) {
            const pw::Repairs::Step& step = repairs->steps[repairStepsTold];
            if (step.position > tokensShifted) {
                return;
            }
            if (step.kind != Kind::Token) {
                const bool holds =
                    step.kind == Kind::Error && timeline[timeline.size() - 1].kind == Kind::Token;
                timeline.record({.kind = step.kind,
                                 .subject = step.subject,
                                 .span = step.span,
                                 .heldAt = holds ? std::optional(step.span.begin) : std::nullopt});
            } else if (step.subject == PW_SCAN_FAILED) {
                timeline.recordFailedScan(step.span.begin, step.mode);
            } else if (!isHeld) {
                timeline.recordScan(Kind::Token, step.subject, step.span, step.mode);
            }
        }
    }
};

/// There is none while the runtime skips whitespace, or goes over the input again to find the expected
/// tokens.
Watcher* watcherOf(const pw_scanner* scanner) {
    return static_cast<Watcher*>(scanner->watcher);
}

void recordScan(const pw_scanner* scanner, Kind kind, uint32_t subject, uint32_t tokenSet, pw::Span span) {
    Watcher* watcher = watcherOf(scanner);
    if (watcher == nullptr) {
        return;
    }
    pw::ModeId mode{(std::exchange(watcher->mode, scanner->mode) + tokenSet) / PW_MODE_SIZE};
    if (const pw::Repairs* repairs = watcher->repairs) {
        watcher->tellRepairs(true);
        mode = repairs->modes[std::min<size_t>(watcher->tokensRead++, repairs->modes.size() - 1)];
    }
    if (subject == PW_SCAN_FAILED) {
        watcher->timeline.recordFailedScan(span.begin, mode);
    } else {
        watcher->timeline.recordScan(kind, subject, span, mode);
    }
}

void recordStep(const pw_scanner* scanner, pw::Timeline::Event event, uint32_t state, pw_token held) {
    if (Watcher* watcher = watcherOf(scanner)) {
        watcher->tellRepairs(false);
        watcher->tokensShifted += event.kind == Kind::Shift ? 1 : 0;
        event.state = pw::StateId{scanner->tables->state_count == 0 ? state / PW_OP_SIZE : state};
        event.heldAt = held.kind < scanner->tables->token_count ? std::optional(held.begin) : std::nullopt;
        watcher->timeline.record(event);
    }
}

void recordNote(const pw_scanner* scanner, const uint32_t* note, pw_token held) {
    constexpr std::array kinds{Kind::Fork, Kind::Merge, Kind::Drop};
    // Drop has the subject 0 for a token, so its state is one higher.
    const uint32_t state = note[PW_NOTE_STATE] + (note[PW_NOTE_KIND] == PW_NOTED_DROP ? 1 : 0);
    watcherOf(scanner)->timeline.record({.kind = kinds[note[PW_NOTE_KIND]],
                                         .subject = state,
                                         .span = {note[PW_NOTE_BEGIN], note[PW_NOTE_END]},
                                         .heldAt = held.begin});
}

} // namespace

#define PW_ON_NOTE(scanner, note, held) recordNote(scanner, note, held)
#define PW_IS_WATCHED(scanner) (watcherOf(scanner) != nullptr)
#define PW_IS_CANCELLED(scanner) (PW_IS_WATCHED(scanner) && watcherOf(scanner)->cancellation.isRequested())
#define PW_ON_SCAN(scanner, kind, subject, token_set, begin, end)                                            \
    recordScan(scanner, Kind::kind, subject, token_set, {begin, end})
#define PW_ON_STEP(scanner, kind, subject, state, popped, begin, end, held, nodes)                           \
    (PW_IS_WATCHED(scanner)                                                                                  \
         ? recordStep(scanner, {Kind::kind, subject, {begin, end}, {}, popped, {}, (nodes).count}, state,    \
                      held)                                                                                  \
         : void())

#include "runtime/run.h"

namespace pw {

Run Parser::trace(const Input& input, const Cancellation& cancellation) const {
    return record(input, nullptr, cancellation);
}

Run Parser::traceWithRepairs(const Input& input, const Cancellation& cancellation) const {
    const std::optional<Repairs> repairs =
        isRepairable(*m_tables) ? findRepairs(*this, input, recognize(input).error, cancellation)
                                : std::nullopt;
    return repairs ? record(repairs->mended(input), &*repairs, cancellation) : trace(input, cancellation);
}

Run Parser::record(const Input& input, const Repairs* repairs, const Cancellation& cancellation) const {
    Run run{.timeline = Timeline(input.recorded)};
    Watcher watcher{.timeline = run.timeline, .cancellation = cancellation, .repairs = repairs};
    pw_nodes nodes{};
    pw_nodes readings{};
    const pw_failure outcome =
        pw_run(&m_tables->view(), RuntimeInput(input).view(&readings), &nodes, &watcher);
    run.nodes = ParseNodes(nodes);
    run.readings = ParseNodes(readings);
    noteOutcome(outcome, *m_tables, input.text, run);
    cancellation.throwIfRequested();
    if (repairs != nullptr) {
        watcher.tellRepairs(true);
        repairs->putErrorsIn(run);
    }
    const std::optional<uint32_t> held = run.timeline.lookaheadAfter(run.timeline.size() - 1);
    run.timeline.record({.kind = run.hasTree() ? Kind::Accept : Kind::Error,
                         .subject = static_cast<uint32_t>(run.laterErrors.size()) + 1,
                         .span = run.hasTree()             ? Span{0, run.end}
                                 : run.laterErrors.empty() ? run.error->span
                                                           : run.laterErrors.back().span,
                         .heldAt = held ? std::optional(run.timeline[*held].span.begin) : std::nullopt,
                         .nodeCount = nodes.count});
    return run;
}

} // namespace pw
