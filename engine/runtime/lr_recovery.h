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

/* How many tokens have been shifted since the last error. Before the first, enough. */
static inline uint32_t pw_lr_shifted(const pw_lr_parser* parser) {
    return parser->recovered_at == 0 ? (uint32_t)PW_QUIET_SHIFTS
                                     : parser->shift_count + 1 - parser->recovered_at;
}

/* Takes the error out of the scanner's `failure`, and reports it unless the last was too recent. Returns
   false if the parse ends here. */
static inline bool pw_lr_meet_error(pw_scanner* scanner, pw_lr_parser* parser) {
    const pw_token found = parser->token;
    const uint32_t shifted = pw_lr_shifted(parser);
    if (shifted >= PW_QUIET_SHIFTS && parser->error_count == PW_MOST_ERRORS) {
        pw_fail_at(scanner, PW_TOO_MANY_ERRORS, found);
        return false;
    }
    if (shifted >= PW_QUIET_SHIFTS && !pw_lr_report(scanner, parser)) {
        pw_fail_at(scanner, PW_OUT_OF_MEMORY, found);
        return false;
    }
    /* An empty token would be there again after it was thrown away. */
    const bool stays = found.kind == PW_END_TOKEN || (found.begin == found.end && !scanner->input.tokens);
    scanner->failure.status = shifted == 0 && stays ? PW_GAVE_UP : PW_OK;
    return scanner->failure.status == PW_OK;
}

/* The state that `error` is shifted into, or 0. */
static inline uint32_t pw_lr_error_target(const pw_tables* tables, uint32_t state) {
    uint32_t action = pw_lr_action(tables, state, tables->error_token);
    while (action >= tables->first_peek && (tables->features & PW_FORKS)) {
        action = pw_lr_further_row(tables, action)[PW_LR_GOTOS];
    }
    return action < tables->state_count ? action : 0;
}

/* Gives up the nodes from `first` on, and adds that of `error`, whose span is widened to cover them. */
static inline bool pw_add_error_node(pw_nodes* nodes, uint32_t first, pw_token* span) {
    if (first < nodes->count) {
        span->end = span->begin < span->end ? span->end : nodes->items[nodes->count - 1].end;
        span->begin = nodes->items[first].begin;
    }
    return (first == nodes->count || pw_add_node(nodes, PW_GIVEN_UP, first, 0, 0)) &&
           pw_add_parent(nodes, span->kind, nodes->count, span->begin, span->end);
}

/* For the error in the scanner's `failure`, at the parser's token. Pops the stack, and returns the state that
   `error` is then shifted into; or 0, if the parse ends here. */
PW_COLD uint32_t pw_lr_recover(pw_scanner* scanner, pw_lr_parser* parser, bool builds) {
    const pw_tables* tables = scanner->tables;
    const uint32_t shifted = pw_lr_shifted(parser);
    const pw_token found = parser->token;
    if (!pw_lr_meet_error(scanner, parser)) {
        return 0;
    }
    uint32_t height = parser->height;
    uint32_t state = 0;
    while (height > 0 && (state = pw_lr_error_target(tables, parser->stack[height - 1].state)) == 0) {
        --height;
    }
    if (height == 0) {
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
    if (builds && !pw_add_error_node(&parser->nodes, parser->stack[height - 1].node_count, &span)) {
        pw_fail_at(scanner, PW_OUT_OF_MEMORY, found);
        return 0;
    }
    PW_ON_STEP(scanner, Shift, span.kind, state, popped, span.begin, span.end, parser->token, parser->nodes);
    (void)popped;
    parser->height = height;
    parser->recovered_at = parser->shift_count + 1;
    return state;
}

/* The scanner's `failure`, which tells how the parse ended, becomes the first error, with the later ones. */
static inline void pw_lr_hand_over_errors(pw_scanner* scanner, pw_lr_parser* parser) {
    const pw_status status = scanner->failure.status;
    if (parser->errors) {
        if (status != PW_OK && status != PW_GAVE_UP) {
            pw_lr_report(scanner, parser);
        }
        scanner->failure = *parser->errors;
        scanner->failure.is_recovered = status == PW_OK || status == PW_AMBIGUITY_SETTLED;
        free(parser->errors);
    }
}

#endif
