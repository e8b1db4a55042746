/* Sends the event stream to a tracer, which is the scanner's watcher. It must come before the machines. */
#ifndef PW_TRACE_HOOKS_H
#define PW_TRACE_HOOKS_H

#include "tracer.h"

#define PW_TRACED_Skip PW_TRACE_SKIP
#define PW_TRACED_Token PW_TRACE_TOKEN
#define PW_TRACED_Shift PW_TRACE_SHIFT
#define PW_TRACED_Reduce PW_TRACE_REDUCE
#define PW_TRACED_Error PW_TRACE_ERROR
#define PW_TRACED_Enter PW_TRACE_ENTER
#define PW_TRACED_Leave PW_TRACE_LEAVE
#define PW_TRACED_Match PW_TRACE_MATCH
#define PW_TRACED_Decide PW_TRACE_DECIDE
#define PW_TRACED_Backtrack PW_TRACE_BACKTRACK
#define PW_TRACED_Recall PW_TRACE_RECALL
#define PW_TRACED_Drop PW_TRACE_DROP

#define PW_IS_WATCHED(scanner) ((scanner)->watcher != NULL)
#define PW_IS_CANCELLED(scanner) 0
#define PW_ON_SCAN(scanner, kind, subject, token_set, begin, end)                                            \
    pw_on_scan(scanner, PW_TRACED_##kind, subject, token_set, begin, end)
#define PW_ON_STEP(scanner, event, subject, state, popped, begin, end, held, nodes)                          \
    pw_on_step(scanner, PW_TRACED_##event, subject, state, popped, (held).kind)
#define PW_ON_NOTE(scanner, note, held)                                                                      \
    pw_on_step(scanner, (pw_trace_event)(PW_TRACE_FORK + (note)[PW_NOTE_KIND]), 0, PW_NOWHERE, 0, (held).kind)

/* A scan is reported after its rule has changed the mode. */
PW_APART void pw_on_scan(const pw_scanner* scanner, pw_trace_event event, uint32_t subject,
                         uint32_t token_set, uint32_t begin, uint32_t end) {
    pw_tracer* tracer = (pw_tracer*)scanner->watcher;
    if (tracer) {
        pw_trace_scan(tracer, event, subject, tracer->mode + token_set, begin, end);
        tracer->mode = scanner->mode;
    }
}

/* With PW_NOWHERE, the state stays the same. */
PW_APART void pw_on_step(const pw_scanner* scanner, pw_trace_event event, uint32_t subject, uint32_t state,
                         uint32_t popped, uint32_t held) {
    pw_tracer* tracer = (pw_tracer*)scanner->watcher;
    if (tracer) {
        const uint32_t step = scanner->tables->state_count > 0 ? 1 : (uint32_t)PW_OP_SIZE;
        pw_trace_step(tracer, event, subject, state == PW_NOWHERE ? tracer->state : state / step, popped,
                      held);
    }
}

#endif
