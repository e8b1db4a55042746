// The runtime, compiled with its event hooks on.
#include "run/failure.h"
#include "run/parser.h"
#include "tables/tables.h"

#include <utility>

namespace {

using Kind = pw::Step::Kind;

struct Watcher {
    pw::Timeline& timeline;
    const pw::Cancellation& cancellation;
    /// As the last scan left it. A scan is reported after its rule has changed the mode.
    uint32_t mode = 0;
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
    const pw::ModeId mode{(std::exchange(watcher->mode, scanner->mode) + tokenSet) / PW_MODE_SIZE};
    if (subject == PW_SCAN_FAILED) {
        watcher->timeline.recordFailedScan(span.begin, mode);
    } else {
        watcher->timeline.recordScan(kind, subject, span, mode);
    }
}

void recordStep(const pw_scanner* scanner, pw::Timeline::Event event, uint32_t state, pw_token held) {
    if (Watcher* watcher = watcherOf(scanner)) {
        event.state = pw::StateId{event.kind >= Kind::Enter ? state / PW_OP_SIZE : state};
        event.heldAt = held.kind < scanner->tables->token_count ? std::optional(held.begin) : std::nullopt;
        watcher->timeline.record(event);
    }
}

} // namespace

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
    Run run;
    Watcher watcher{run.timeline, cancellation};
    pw_nodes nodes{};
    const pw_failure outcome = pw_run(&m_tables->view(), RuntimeInput(input).view(), &nodes, &watcher);
    run.nodes = ParseNodes(nodes);
    noteOutcome(outcome, *m_tables, input.text, run);
    cancellation.throwIfRequested();
    const std::optional<uint32_t> held = run.timeline.lookaheadAfter(run.timeline.size() - 1);
    run.timeline.record({.kind = run.error ? Kind::Error : Kind::Accept,
                         .span = run.error ? run.error->span : Span{0, run.end},
                         .heldAt = held ? std::optional(run.timeline[*held].span.begin) : std::nullopt,
                         .nodeCount = nodes.count});
    return run;
}

} // namespace pw
