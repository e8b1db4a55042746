/* The LR parser. */
#ifndef PW_LR_DRIVER_H
#define PW_LR_DRIVER_H

#include "builder.h"
#include "lr_stack.h"
#include "scanner.h"

/* After this many reductions on one token, the parser looks whether they will ever end. */
enum { PW_LR_PATIENCE = 256 };

typedef struct pw_lr_parser {
    pw_scanner scanner;
    pw_lr_entry* stack;
    uint32_t capacity;
    /* These two are up to date once a run has stopped. */
    uint32_t height;
    uint32_t shift_count;
    /* Tokens without text, shifted at one place. */
    uint32_t idle_at;
    uint32_t idle_shifts;
} pw_lr_parser;

static inline pw_lr_parser pw_open_lr(const pw_tables* tables, const char* text, uint32_t size,
                                      void* watcher) {
    const pw_lr_parser parser = {pw_open_scanner(tables, text, size, watcher), NULL, 0, 0, 0, 0, 0};
    return parser;
}

static inline void pw_close_lr(pw_lr_parser* parser) {
    pw_close_scanner(&parser->scanner);
    free(parser->stack);
}

/* Returns the entry above the `height` that are there, or NULL. */
PW_COLD pw_lr_entry* pw_lr_make_room(pw_lr_parser* parser, uint32_t height) {
    pw_lr_entry* stack = (pw_lr_entry*)pw_grow(parser->stack, &parser->capacity, sizeof(pw_lr_entry));
    if (!stack) {
        return NULL;
    }
    parser->stack = stack;
    return stack + height;
}

/* A grammar can take the end of the input, which is there again afterwards, in a loop. */
PW_COLD bool pw_lr_is_idling(pw_lr_parser* parser, uint32_t at, uint32_t height) {
    if (parser->idle_at != at + 1) {
        parser->idle_at = at + 1;
        parser->idle_shifts = height + PW_LR_PATIENCE;
    }
    return parser->idle_shifts-- == 0;
}

/* Parses until the input is accepted or wrong, or `shift_limit` tokens are shifted. Builds `nodes` if asked.
 */
PW_HOT void pw_lr_drive(const pw_tables* tables, pw_lr_parser* parser, bool builds, pw_nodes* nodes,
                        uint32_t shift_limit) {
    const uint32_t unread = tables->token_count;
    pw_scanner* scanner = &parser->scanner;
    pw_status status = PW_OK;
    pw_token token = {unread, 0, 0};
    pw_nodes built = *nodes;
    pw_lr_entry* next = parser->stack;
    pw_lr_entry* end = next;
    uint32_t state = 0;
    uint32_t last_end = 0;
    uint32_t shift_count = 0;
    uint32_t patience = PW_LR_PATIENCE;
    for (;;) {
        if (PW_RARELY(next == end)) {
            next = pw_lr_make_room(parser, parser->capacity);
            if (!next) {
                status = PW_OUT_OF_MEMORY;
                break;
            }
            end = parser->stack + parser->capacity;
        }
        next->state = state;
        if (builds) {
            next->node_count = built.count;
        }
        ++next;
        if (PW_RARELY(shift_count == shift_limit) || PW_IS_CANCELLED(scanner->watcher)) {
            break;
        }

        const pw_cell* row = pw_lr_state(tables, state);
        uint32_t action = row[PW_LR_DEFAULT];
        if (row[PW_LR_ACTIONS] != 0) {
            if (token.kind == unread) {
                token = pw_scan(tables, scanner, token.end);
                if (PW_RARELY(token.kind == PW_SCAN_FAILED)) {
                    break;
                }
            }
            action = pw_lr_cell(tables, row[PW_LR_ACTIONS], token.kind, action);
        }

        if (action > tables->state_count) {
            if (token.kind != unread && PW_RARELY(--patience == 0) &&
                pw_lr_try(tables, parser->stack, (uint32_t)(next - parser->stack), token.kind) ==
                    PW_ENDLESS) {
                status = PW_ENDLESS;
                break;
            }
            const uint32_t number = action - tables->state_count;
            const pw_cell* production = pw_production(tables, number);
            next -= production[PW_PRODUCTION_LENGTH];
            state = pw_lr_goto(tables, next[-1].state, production);
            if (builds &&
                !pw_add_parent(&built, unread + number, next[-1].node_count, last_end, token.begin)) {
                status = PW_OUT_OF_MEMORY;
                break;
            }
            PW_ON_REDUCE(scanner->watcher, state, number, production[PW_PRODUCTION_LENGTH], &built);
            continue;
        }
        if (PW_RARELY(action == PW_LR_ERROR || action == tables->state_count)) {
            status = action == PW_LR_ERROR ? PW_UNEXPECTED_TOKEN : PW_OK;
            break;
        }
        if (PW_RARELY(token.begin == token.end) &&
            pw_lr_is_idling(parser, token.end, (uint32_t)(next - parser->stack))) {
            status = PW_ENDLESS;
            break;
        }
        if (builds && !pw_add_node(&built, token.kind, built.count, token.begin, token.end)) {
            status = PW_OUT_OF_MEMORY;
            break;
        }
        state = action;
        PW_ON_SHIFT(scanner->watcher, state, token.kind, token.begin, token.end);
        last_end = token.end;
        token.kind = unread;
        patience = PW_LR_PATIENCE;
        ++shift_count;
    }
    *nodes = built;
    parser->height = next ? (uint32_t)(next - parser->stack) : 0;
    parser->shift_count = shift_count;
    if (status != PW_OK) {
        pw_fail(scanner, status, token.kind == unread ? token.end : token.begin, token.end);
        scanner->failure.token = token.kind;
    }
}

/* Reductions made on a wrong token hide some of the right ones. So this runs again up to the last shift, and
   tries each token from there. */
PW_COLD void pw_lr_find_expected(const pw_lr_parser* failed, pw_failure* failure) {
    const pw_tables* tables = failed->scanner.tables;
    pw_lr_parser parser = pw_open_lr(tables, (const char*)failed->scanner.text, failed->scanner.size, NULL);
    pw_nodes none = {NULL, 0, 0};
    pw_lr_drive(tables, &parser, false, &none, failed->shift_count);
    bool has_memory = parser.scanner.failure.status == PW_OK;
    /* The end of the input is listed last. */
    for (uint32_t i = 1; has_memory && i <= tables->token_count; ++i) {
        const uint32_t token = i % tables->token_count;
        if (!(tables->symbol_flags[token] & PW_IS_HIDDEN) &&
            pw_lr_try(tables, parser.stack, parser.height, token) == PW_OK) {
            has_memory = pw_push_number(&failure->expected, token);
        }
    }
    if (failure->expected.count == 0) {
        failure->status = has_memory ? PW_DEAD_END : PW_OUT_OF_MEMORY;
    }
    pw_close_lr(&parser);
}

/* `nodes` starts empty, and is left so unless `builds`. */
PW_HOT pw_failure pw_lr_parse(const pw_tables* tables, const char* text, uint32_t size, bool builds,
                              pw_nodes* nodes, void* watcher) {
    pw_lr_parser parser = pw_open_lr(tables, text, size, watcher);
    pw_lr_drive(tables, &parser, builds, nodes, UINT32_MAX);
    pw_failure failure = parser.scanner.failure;
    if (failure.status == PW_UNEXPECTED_TOKEN || failure.status == PW_NO_TOKEN) {
        pw_lr_find_expected(&parser, &failure);
    }
    pw_close_lr(&parser);
    return failure;
}

#endif
