// The runtime, compiled with its event hooks on.
#include "run/failure.h"
#include "run/parser.h"
#include "tables/tables.h"

namespace {

using Kind = pw::Step::Kind;

struct Watcher {
    pw::Timeline& timeline;
    const pw::Cancellation& cancellation;
};

// There is no watcher while the runtime goes over the input again, to find the expected tokens.

bool isCancelled(void* watcher) {
    return watcher != nullptr && static_cast<Watcher*>(watcher)->cancellation.isRequested();
}

void record(void* watcher, Kind kind, uint32_t subject, pw::Span span, uint32_t state = 0,
            uint32_t popped = 0) {
    if (watcher != nullptr) {
        static_cast<Watcher*>(watcher)->timeline.record(kind, subject, span, pw::StateId{state}, popped);
    }
}

pw::Span newestSpan(const pw_nodes* nodes) {
    return nodes->count == 0
               ? pw::Span{}
               : pw::Span{nodes->items[nodes->count - 1].begin, nodes->items[nodes->count - 1].end};
}

} // namespace

#define PW_IS_CANCELLED(watcher) isCancelled(watcher)
#define PW_ON_SKIP(watcher, rule, begin, end) record(watcher, Kind::Skip, rule, {begin, end})
#define PW_ON_TOKEN(watcher, token, begin, end) record(watcher, Kind::Token, token, {begin, end})
#define PW_ON_SHIFT(watcher, state, token, begin, end)                                                       \
    record(watcher, Kind::Shift, token, {begin, end}, state)
#define PW_ON_REDUCE(watcher, state, production, length, nodes)                                              \
    record(watcher, Kind::Reduce, production, newestSpan(nodes), state, length)

#include "runtime/lr_driver.h"

namespace pw {

Run Parser::trace(std::string_view input, const Cancellation& cancellation) const {
    Run run;
    Watcher watcher{run.timeline, cancellation};
    pw_nodes nodes{};
    const pw_failure failure =
        pw_lr_parse(&m_tables->view(), input.data(), input.size(), true, &nodes, &watcher);
    run.nodes = ParseNodes(nodes);
    run.error = takeFailure(failure, *m_tables, input);
    cancellation.throwIfRequested();
    run.timeline.record(run.error ? Kind::Error : Kind::Accept, 0,
                        run.error ? run.error->span : newestSpan(&nodes));
    return run;
}

} // namespace pw
