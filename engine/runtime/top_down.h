/* The top-down machine: LL(k), backtracking, Pratt expressions and ordered choice. */
#ifndef PW_TOP_DOWN_H
#define PW_TOP_DOWN_H

#include "builder.h"
#include "scanner.h"
#include "trials.h"

/* A routine that has been entered, or a hidden node that is open, or a count that is set aside. */
typedef struct pw_frame {
    /* The instruction to return to, or 0 if it is no routine. */
    uint32_t back;
    uint32_t level;
    uint32_t first_node;
    uint32_t begin;
} pw_frame;

/* What the machine's rarer steps need. Its loop keeps the rest in variables. */
typedef struct pw_machine {
    pw_frame* frames;
    uint32_t frame_capacity;
    pw_choice* choices;
    uint32_t choice_count;
    uint32_t choice_capacity;
    pw_memo memo;
    /* Calls, not counting those inside remembered ones. */
    uint32_t work;
    pw_failure furthest;
    /* Tokens without text, taken at one place. */
    pw_idling idling;
} pw_machine;

PW_COLD bool pw_grow_frames(pw_machine* machine) {
    pw_frame* frames = (pw_frame*)pw_grow(machine->frames, &machine->frame_capacity, sizeof(pw_frame));
    machine->frames = frames ? frames : machine->frames;
    return frames != NULL;
}

static inline bool pw_is_on_trial(const pw_machine* machine) {
    return machine->choice_count > 0 && machine->choices[machine->choice_count - 1].is_on_trial;
}

PW_HOT bool pw_push_choice(pw_machine* machine, const pw_scanner* scanner, pw_choice choice) {
    if (PW_IS_WATCHED(scanner)) {
        choice.is_on_trial = (choice.kind == PW_IS_TRIAL && choice.target != 0) || pw_is_on_trial(machine);
    }
    (void)scanner;
    if (PW_RARELY(machine->choice_count == machine->choice_capacity)) {
        pw_choice* choices =
            (pw_choice*)pw_grow(machine->choices, &machine->choice_capacity, sizeof(pw_choice));
        if (!choices) {
            return false;
        }
        machine->choices = choices;
    }
    machine->choices[machine->choice_count++] = choice;
    return true;
}

/* For the call on top of the choices, which has ended. */
PW_HOT void pw_end_call(pw_machine* machine, const pw_scanner* scanner, bool has_failed, pw_reading reading,
                        uint32_t node_count) {
    const pw_choice* call = &machine->choices[--machine->choice_count];
    if (machine->work - call->work >= PW_MEMO_WORTH) {
        const pw_memo_entry entry = {*call, has_failed, reading, scanner->queue, node_count - 1, 0};
        pw_remember(&machine->memo, entry);
        machine->work = call->work;
    }
}

/* Pops the choices up to the trial that goes on after a failure. Gives NULL, with the run's failure, if none
 * does. */
PW_COLD const pw_choice* pw_unwind(pw_machine* machine, pw_scanner* scanner, pw_reading reading) {
    if (scanner->failure.status == PW_OUT_OF_MEMORY || scanner->failure.status == PW_ENDLESS) {
        return NULL;
    }
    if (scanner->failure.status != PW_OK && scanner->failure.begin >= machine->furthest.begin) {
        machine->furthest = scanner->failure;
    }
    scanner->failure.status = PW_OK;
    while (machine->choice_count > 0) {
        const pw_choice* choice = &machine->choices[machine->choice_count - 1];
        if (choice->kind == PW_IS_CALL) {
            pw_end_call(machine, scanner, true, reading, 0);
            continue;
        }
        --machine->choice_count;
        if (choice->kind == PW_IS_CUT) {
            pw_set_queue(scanner, choice->queue);
            const pw_token held = choice->reading.token;
            const pw_token after =
                held.kind == scanner->tables->token_count ? pw_scan_once(scanner, 0, held.after) : held;
            if (after.kind != PW_SCAN_FAILED) {
                pw_fail_at(scanner, PW_INCOMPLETE, after);
            }
            return NULL;
        }
        if (choice->kind == PW_IS_TRIAL && choice->target != 0) {
            pw_note_waste(&machine->memo, scanner, reading.cursor, choice->reading.cursor);
            return choice;
        }
    }
    scanner->failure = machine->furthest;
    return NULL;
}

/* Nodes that a watcher has seen, or that the memo refers to, stay, under one that says to pass them over. */
PW_HOT bool pw_give_up_nodes(pw_nodes* nodes, uint32_t first, uint32_t pinned) {
    nodes->count = first > pinned ? first : pinned;
    return nodes->count == first || pw_add_node(nodes, PW_GIVEN_UP, first, 0, 0);
}

/* The number of routines among some frames. */
static inline uint32_t pw_count_routines(const pw_frame* first, const pw_frame* end) {
    uint32_t count = 0;
    for (; first < end; ++first) {
        count += first->back != 0;
    }
    return count;
}

/* Runs from the instruction `at` until it accepts or fails. Builds `nodes` if asked. */
/* NOLINTNEXTLINE(readability-function-size): one loop keeps the machine's state in registers. */
PW_HOT void pw_top_down_drive(pw_scanner* scanner, pw_machine* machine, uint32_t at, pw_token first,
                              bool builds, pw_nodes* nodes) {
    /* No store of the machine's can change a copy, so its fields stay in registers. */
    const pw_tables own_tables = PW_TABLES_OF(scanner);
    const pw_tables* tables = &own_tables;
    const uint32_t unread = tables->token_count;
    const uint32_t next = builds ? PW_OP_NEXT : PW_OP_QUICK;
    const bool backtracks = (tables->features & PW_BACKTRACKS) != 0;
    const uint32_t collect_at = scanner->collect_at;
    pw_reading reading = {first, first.begin, first.begin, first.begin, 0};
    pw_nodes built = *nodes;
    uint32_t height = 0;
    while (!PW_IS_CANCELLED(scanner)) {
        const pw_cell* op = tables->code + at;
        const uint32_t operation = op[PW_OP];
        if (reading.token.kind == unread && operation < PW_CALL) {
            reading.token =
                pw_scan(tables, scanner, tables->features & PW_IS_CONTEXTUAL ? op[PW_OP_TOKEN_SET] : 0,
                        reading.token.after);
            if (PW_RARELY(reading.token.kind == PW_SCAN_FAILED)) {
                if (reading.token.begin != collect_at) {
                    goto fail;
                }
                /* Going on, with a token that fits nothing, shows all that would have fitted. */
                reading.token.kind = unread + 1;
            }
        }
        switch (operation) {
        case PW_MATCH:
        case PW_REQUIRE:
            if (PW_RARELY(reading.token.kind != op[PW_OP_A])) {
                goto mismatch;
            }
            if (PW_RARELY(reading.token.begin == reading.token.end) &&
                pw_is_idling(&machine->idling, reading.token.after, height + 100000)) {
                pw_fail_at(scanner, PW_ENDLESS, reading.token);
                goto stop;
            }
            if (builds && !pw_add_node(&built, reading.token.kind, built.count, reading.token.begin,
                                       reading.token.end)) {
                goto no_memory;
            }
            reading.cursor = reading.token.after;
            reading.edge = reading.last_end = reading.token.end;
            reading.token.kind = unread;
            PW_ON_STEP(scanner, Match, op[PW_OP_A], at, 0, reading.token.begin, reading.token.end,
                       reading.token, built);
            at = op[next];
            continue;
        case PW_DECIDE:
        case PW_REFUSE:
#if PW_USES_LISTENER
            if (builds && PW_RARELY(built.listener != NULL) && height > 0) {
                pw_join_siblings(&built, machine->frames[height - 1].first_node);
            }
#endif
            if (PW_RARELY(reading.token.begin == collect_at)) {
                pw_collect_row(scanner, op[PW_OP_A]);
                if (reading.token.kind < unread && scanner->collected[reading.token.kind] == PW_REFUSED) {
                    reading.token.kind = unread + 1;
                }
            }
            PW_ON_STEP(scanner, Decide, reading.token.kind, at, 0, reading.token.begin, reading.token.end,
                       reading.token, built);
            at = pw_look_up(tables, op[PW_OP_A], reading.token.kind, op[next]);
            continue;
        case PW_PEEK: {
            const uint32_t target =
                pw_decide_deeper(scanner, reading.token, op[PW_OP_B], op[PW_OP_TOKEN_SET], op[PW_OP_A]);
            if (target == 0) {
                goto fail;
            }
            PW_ON_STEP(scanner, Decide, pw_peek(scanner, reading.token, op[PW_OP_B], 0).kind, at, 0,
                       reading.token.begin, pw_peek(scanner, reading.token, op[PW_OP_B], 0).end,
                       reading.token, built);
            at = target;
            continue;
        }
        case PW_EXPECT_END:
            if (reading.token.kind != PW_END_TOKEN) {
                goto mismatch;
            }
            at = op[next];
            continue;
        case PW_CALL_AT_GAP:
        case PW_CALL:
            reading.edge = operation == PW_CALL_AT_GAP ? reading.token.begin : reading.edge;
            if (backtracks && PW_RARELY(machine->memo.buckets != NULL)) {
                const pw_choice call = {PW_IS_CALL,      op[PW_OP_A], op[PW_OP_B],    height, built.count,
                                        ++machine->work, reading,     scanner->queue, false};
                const pw_memo_entry* known = pw_recall(&machine->memo, scanner, &call);
                if (known && known->has_failed) {
                    goto fail;
                }
                if (known) {
                    reading = known->reading;
                    reading.count = call.reading.count + (known->reading.count - known->call.reading.count);
                    pw_set_queue(scanner, known->queue);
                    if (builds && !pw_add_node(&built, PW_AS_BEFORE, built.count, known->node, 0)) {
                        goto no_memory;
                    }
                    PW_ON_STEP(scanner, Recall, 0, at, 0, call.reading.edge, reading.last_end, reading.token,
                               built);
                    at = op[next];
                    continue;
                }
                if (!pw_push_choice(machine, scanner, call)) {
                    goto no_memory;
                }
            }
            if (PW_RARELY(height == machine->frame_capacity) && !pw_grow_frames(machine)) {
                goto no_memory;
            }
            machine->frames[height].back = op[next];
            machine->frames[height].level = op[PW_OP_B];
            if (builds) {
                machine->frames[height].first_node = built.count;
                machine->frames[height].begin = reading.edge;
            }
            ++height;
            PW_ON_STEP(scanner, Enter, pw_is_on_trial(machine), at, 0, reading.edge, reading.edge,
                       reading.token, built);
            at = op[PW_OP_A];
            continue;
        case PW_BUILD:
        case PW_CLOSE:
        case PW_BUILD_AND_RETURN:
        case PW_RETURN: {
            const pw_frame* frame = &machine->frames[height - 1];
            if (builds && operation != PW_RETURN &&
                !pw_add_parent(&built, unread + op[PW_OP_A], frame->first_node, frame->begin,
                               reading.last_end)) {
                goto no_memory;
            }
            if (operation == PW_BUILD || operation == PW_CLOSE) {
                height -= builds && operation == PW_CLOSE;
                at = op[next];
                continue;
            }
            --height;
            if (backtracks && PW_RARELY(machine->memo.buckets != NULL) && machine->choice_count > 0 &&
                machine->choices[machine->choice_count - 1].kind == PW_IS_CALL &&
                machine->choices[machine->choice_count - 1].height == height) {
                pw_end_call(machine, scanner, false, reading, built.count);
            }
            PW_ON_STEP(scanner, Leave, pw_is_on_trial(machine), at, 1, frame->begin, reading.last_end,
                       reading.token, built);
            at = frame->back;
            continue;
        }
        case PW_BIND:
            if (op[PW_OP_B] > machine->frames[height - 1].level) {
                at = op[next];
                continue;
            }
            PW_ON_STEP(scanner, Decide, reading.token.kind, at, 0, reading.token.begin, reading.token.end,
                       reading.token, built);
            at = op[PW_OP_A];
            continue;
        case PW_OPEN:
        case PW_HIDE:
            if (builds || operation == PW_HIDE) {
                if (PW_RARELY(height == machine->frame_capacity) && !pw_grow_frames(machine)) {
                    goto no_memory;
                }
                const pw_frame frame = {0, reading.count, built.count,
                                        reading.token.kind == unread ? reading.edge : reading.token.begin};
                machine->frames[height++] = frame;
            }
            at = op[next];
            continue;
        case PW_UNHIDE:
            reading.count = machine->frames[--height].level;
            at = op[next];
            continue;
        case PW_COUNT:
            ++reading.count;
            at = op[next];
            continue;
        case PW_TRY:
        case PW_MARK: {
            const pw_choice choice = {operation == PW_TRY ? (uint32_t)PW_IS_TRIAL : (uint32_t)PW_IS_MARK,
                                      op[PW_OP_A],
                                      0,
                                      height,
                                      built.count,
                                      0,
                                      reading,
                                      scanner->queue,
                                      false};
            if (!pw_push_choice(machine, scanner, choice)) {
                goto no_memory;
            }
            at = op[next];
            continue;
        }
        case PW_CUT: {
            pw_choice* mark = &machine->choices[machine->choice_count - 1];
            if (mark->reading.cursor != reading.cursor) {
                mark->kind = PW_IS_CUT;
                mark->reading = reading;
                mark->queue = scanner->queue;
            }
            at = op[next];
            continue;
        }
        case PW_REPEAT: {
            const pw_reading* before = &machine->choices[machine->choice_count - 1].reading;
            if (before->cursor == reading.cursor || (op[PW_OP_A] && before->count == reading.count)) {
                if (machine->choices[machine->choice_count - 1].target != 0) {
                    goto fail;
                }
                if (op[PW_OP_A] && before->count == reading.count) {
                    goto unexpected;
                }
            }
            --machine->choice_count;
            at = op[next];
            continue;
        }
        case PW_COMMIT:
            --machine->choice_count;
            at = op[next];
            continue;
        case PW_ACCEPT:
            scanner->failure.status = PW_OK;
            scanner->failure.begin = reading.cursor;
            scanner->failure.end = reading.edge;
            goto stop;
        default:
            goto unexpected;
        }

    mismatch:
        if (reading.token.begin == collect_at) {
            if (operation == PW_REQUIRE) {
                memset(scanner->collected, PW_NOT_EXPECTED, unread);
            }
            if (scanner->collected[op[PW_OP_A]] == PW_NOT_EXPECTED) {
                scanner->collected[op[PW_OP_A]] = PW_EXPECTED;
            }
        }
        if (operation == PW_REQUIRE) {
            pw_fail_at(scanner, PW_UNEXPECTED_TOKEN, reading.token);
            goto stop;
        }
    unexpected:
        if (reading.token.kind == unread) {
            reading.token = pw_scan_once(scanner, 0, reading.token.after);
        }
        if (reading.token.kind != PW_SCAN_FAILED) {
            pw_fail_at(scanner, PW_UNEXPECTED_TOKEN, reading.token);
        }
    fail: {
        const pw_choice* trial = pw_unwind(machine, scanner, reading);
        if (!trial) {
            goto stop;
        }
        if (builds && !pw_give_up_nodes(&built, trial->node_count,
                                        PW_IS_WATCHED(scanner) ? built.count : machine->memo.pinned)) {
            goto no_memory;
        }
        PW_ON_STEP(scanner, Backtrack, 0, trial->target,
                   pw_count_routines(machine->frames + trial->height, machine->frames + height),
                   trial->reading.token.kind == unread ? trial->reading.edge : trial->reading.token.begin,
                   reading.last_end, trial->reading.token, built);
        reading = trial->reading;
        pw_set_queue(scanner, trial->queue);
        height = trial->height;
        at = trial->target;
    }
    }
    goto stop;
no_memory:
    pw_fail(scanner, PW_OUT_OF_MEMORY, reading.last_end, reading.last_end);
stop:
    *nodes = built;
}

PW_APART void pw_top_down_recognize(pw_scanner* scanner, pw_machine* machine, uint32_t at, pw_token first) {
    pw_nodes none = {NULL, 0, 0, NULL};
    pw_top_down_drive(scanner, machine, at, first, false, &none);
}

PW_APART void pw_top_down_build(pw_scanner* scanner, pw_machine* machine, uint32_t at, pw_token first,
                                pw_nodes* nodes) {
    pw_top_down_drive(scanner, machine, at, first, true, nodes);
}

/* Builds `nodes`, unless that is NULL. After success, `failure.begin` is the cursor after all that was taken.
 */
static inline void pw_top_down_parse(pw_scanner* scanner, uint32_t at, pw_token first, pw_nodes* nodes) {
    pw_machine machine;
    memset(&machine, 0, sizeof machine);
    if (nodes) {
        pw_top_down_build(scanner, &machine, at, first, nodes);
    } else {
        pw_top_down_recognize(scanner, &machine, at, first);
    }
    free(machine.frames);
    free(machine.choices);
    free(machine.memo.buckets);
    free(machine.memo.entries);
}

PW_COLD pw_token pw_parse_whitespace(pw_scanner* scanner, pw_token first) {
    void* watcher = scanner->watcher;
    const pw_queue none = {0, 0};
    scanner->watcher = NULL;
    pw_top_down_parse(scanner, scanner->tables->whitespace_start, first, NULL);
    scanner->watcher = watcher;
    pw_set_queue(scanner, none);
    const pw_failure* failure = &scanner->failure;
    const pw_token failed = {PW_SCAN_FAILED, failure->begin, failure->end, failure->end};
    /* At an error inside whitespace, nothing that the parser outside looks for could have come. */
    for (uint32_t token = 0; failure->status != PW_OK && failure->begin == scanner->collect_at &&
                             token < scanner->tables->token_count;
         ++token) {
        if (scanner->collected[token] == PW_NOT_EXPECTED) {
            scanner->collected[token] = PW_REFUSED;
        }
    }
    first.end = first.after = failure->begin;
    return failure->status == PW_OK ? first : failed;
}

#endif
