/* Yacc's recovery from a syntax error, by way of the `error` token. */
#ifndef PW_LR_RECOVERY_H
#define PW_LR_RECOVERY_H

#include "builder.h"
#include "events.h"
#include "lr_stack.h"
#include "scanner_state.h"

/* An error is reported only once so many tokens have been shifted since the last. */
enum { PW_QUIET_SHIFTS = 3, PW_MOST_ERRORS = 1000 };

typedef struct pw_lr_parser {
    pw_lr_entry* stack;
    uint32_t capacity;
    /* These four are up to date when the driver calls out, and once it has stopped. */
    uint32_t height;
    uint32_t shift_count;
    pw_token token;
    pw_nodes nodes;
    /* Tokens without text, shifted at one place. */
    pw_idling idling;

    /* The errors that were reported, first and last. */
    pw_failure* errors;
    pw_failure* last_error;
    uint32_t error_count;
    /* One more than the shift count at the last error. */
    uint32_t recovered_at;
} pw_lr_parser;

static inline bool pw_lr_report(pw_scanner* scanner, pw_lr_parser* parser) {
    pw_failure* error = (pw_failure*)malloc(sizeof(pw_failure));
    if (!error) {
        return false;
    }
    *error = scanner->failure;
    error->shift_count = parser->shift_count;
    *(parser->last_error ? &parser->last_error->later : &parser->errors) = error;
    parser->last_error = error;
    ++parser->error_count;
    return true;
}

/* For the error in the scanner's `failure`, at the parser's token. Pops the stack, and returns the state that
   `error` is then shifted into; or 0, if the parse ends here. */
PW_COLD uint32_t pw_lr_recover(pw_scanner* scanner, pw_lr_parser* parser, bool builds) {
    const pw_tables* tables = scanner->tables;
    const uint32_t shifted = parser->recovered_at == 0 ? (uint32_t)PW_QUIET_SHIFTS
                                                       : parser->shift_count + 1 - parser->recovered_at;
    const pw_token found = parser->token;
    if (shifted >= PW_QUIET_SHIFTS && !pw_lr_report(scanner, parser)) {
        pw_fail_at(scanner, PW_OUT_OF_MEMORY, found);
        return 0;
    }
    scanner->failure.status = PW_OK;
    uint32_t height = parser->height;
    uint32_t state = PW_LR_ERROR;
    for (; height > 0; --height) {
        state = pw_lr_action(tables, parser->stack[height - 1].state, tables->error_token);
        if (state != PW_LR_ERROR && state < tables->state_count) {
            break;
        }
    }
    /* An empty token would be there again after it was thrown away. */
    const bool stays = found.kind == PW_END_TOKEN || (found.begin == found.end && !scanner->input.tokens);
    if (height == 0 || (shifted == 0 && stays) || parser->error_count == PW_MOST_ERRORS) {
        scanner->failure.status = PW_GAVE_UP;
        return 0;
    }
    const uint32_t popped = parser->height - height;
    pw_token span = {tables->error_token, found.begin, found.begin, 0};
    if (shifted >= PW_QUIET_SHIFTS) {
        PW_ON_STEP(scanner, Error, parser->error_count, parser->stack[parser->height - 1].state, 0,
                   found.begin, found.end, found, parser->nodes);
    } else if (shifted == 0) {
        span.end = found.end;
        parser->token.kind = tables->token_count;
        PW_ON_STEP(scanner, Drop, 0, parser->stack[parser->height - 1].state, 0, found.begin, found.end,
                   parser->token, parser->nodes);
    }
    if (builds) {
        pw_nodes* nodes = &parser->nodes;
        const uint32_t first = parser->stack[height - 1].node_count;
        if (first < nodes->count) {
            span.begin = nodes->items[first].begin;
            span.end = shifted == 0 ? span.end : nodes->items[nodes->count - 1].end;
        }
        if ((first < nodes->count && !pw_add_node(nodes, PW_GIVEN_UP, first, 0, 0)) ||
            !pw_add_parent(nodes, span.kind, nodes->count, span.begin, span.end)) {
            pw_fail_at(scanner, PW_OUT_OF_MEMORY, found);
            return 0;
        }
    }
    PW_ON_STEP(scanner, Shift, span.kind, state, popped, span.begin, span.end, parser->token, parser->nodes);
    (void)popped;
    parser->height = height;
    parser->recovered_at = parser->shift_count + 1;
    return state;
}

#endif
