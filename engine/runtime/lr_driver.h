/* The LR parser. */
#ifndef PW_LR_DRIVER_H
#define PW_LR_DRIVER_H

#include "lr_recovery.h"
#include "scanner.h"

/* After this many reductions on one token, the parser looks whether they will ever end. */
enum { PW_LR_PATIENCE = 256 };

/* For a full stack. Returns the entry above those that are there, or NULL. */
PW_COLD pw_lr_entry* pw_lr_make_room(pw_lr_parser* parser) {
    const uint32_t height = parser->capacity;
    pw_lr_entry* stack = (pw_lr_entry*)pw_grow(parser->stack, &parser->capacity, sizeof(pw_lr_entry));
    if (!stack) {
        return NULL;
    }
    parser->stack = stack;
    return stack + height;
}

/* Reads further tokens until they decide. Gives an error, and says why in `failure`, if they fit nothing. */
PW_COLD uint32_t pw_lr_decide_deeper(pw_scanner* scanner, pw_token held, uint32_t action) {
    const pw_tables* tables = scanner->tables;
    for (uint32_t depth = 1; action >= tables->first_peek; ++depth) {
        const pw_cell* row = pw_lr_further_row(tables, action);
        const uint32_t fitting =
            pw_decide_deeper(scanner, held, depth, row[PW_LR_TOKEN_SET], row[PW_LR_ACTIONS]);
        if (fitting == PW_LR_ERROR && tables->error_token != 0) {
            scanner->failure.status = PW_OK;
            return pw_lr_any_action(tables, action);
        }
        action = fitting;
    }
    return action;
}

/* On a second run, the parser has made the last shift before the error `wanted`. Reductions made on the wrong
   token hid some of the right ones, so each token is tried from here. To those come the ones that it looked
   ahead for, as it may have taken one of several ways since. Returns the next error that wants that. */
PW_COLD pw_failure* pw_lr_list_expected(pw_scanner* scanner, const pw_lr_parser* parser, pw_failure* wanted) {
    const pw_tables* tables = scanner->tables;
    for (uint32_t i = 1; pw_wants_expected(wanted) && i <= tables->token_count; ++i) {
        const uint32_t token = i % tables->token_count;
        if (scanner->collected[token] == PW_EXPECTED ||
            pw_lr_try(tables, parser->stack, parser->height, token) == PW_OK) {
            pw_expect(tables, wanted, token);
        }
    }
    memset(scanner->collected, PW_NOT_EXPECTED, tables->token_count);
    scanner->collect_at = wanted->later ? wanted->later->begin : PW_NOWHERE;
    return wanted->later;
}

/* Parses until the input is accepted or wrong, and builds `nodes` if asked. With `wanted`, the errors of an
   earlier run, it only goes as far as it must to find their expected tokens. */
PW_HOT void pw_lr_drive(pw_scanner* scanner, pw_lr_parser* parser, bool builds, pw_nodes* nodes,
                        pw_failure* wanted) {
    /* No store of the parser's can change a copy, so its fields stay in registers. */
    const pw_tables own_tables = PW_TABLES_OF(scanner);
    const pw_tables* tables = &own_tables;
    const uint32_t unread = tables->token_count;
    pw_status status = PW_OK;
    pw_token token = {unread, 0, 0, 0};
    pw_nodes built = *nodes;
    pw_lr_entry* next = parser->stack;
    pw_lr_entry* end = next;
    uint32_t state = 0;
    uint32_t last_end = 0;
    uint32_t shift_count = 0;
    uint32_t shift_limit = wanted ? wanted->shift_count : PW_NOWHERE;
    uint32_t patience = PW_LR_PATIENCE;
    for (;;) {
        if (PW_RARELY(next == end)) {
            next = pw_lr_make_room(parser);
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
        if (!builds && PW_RARELY(shift_count == shift_limit)) {
            parser->height = (uint32_t)(next - parser->stack);
            wanted = pw_lr_list_expected(scanner, parser, wanted);
            if (!wanted) {
                break;
            }
            shift_limit = wanted->shift_count;
        }
        if (PW_IS_CANCELLED(scanner)) {
            break;
        }

        const pw_cell* row = pw_lr_state(tables, state);
        uint32_t action = row[PW_LR_DEFAULT];
        if (row[PW_LR_ACTIONS] != 0) {
            if (token.kind == unread) {
                token = pw_scan(tables, scanner,
                                tables->features & PW_IS_CONTEXTUAL ? row[PW_LR_TOKEN_SET] : 0, token.after);
                if (PW_RARELY(token.kind == PW_SCAN_FAILED)) {
                    if (tables->error_token == 0 || !pw_is_bad_text(scanner->failure.status)) {
                        break;
                    }
                    /* To recovery it is a token that fits nothing. */
                    token.kind = unread + 1;
                }
            }
            action = pw_look_up(tables, row[PW_LR_ACTIONS], token.kind, action);
            if (PW_RARELY(action >= tables->first_peek) &&
                (action = pw_lr_decide_deeper(scanner, token, action)) == PW_LR_ERROR) {
                break;
            }
        }

        if (action > tables->state_count) {
            if (token.kind != unread && PW_RARELY(--patience == 0) &&
                pw_lr_try(scanner->tables, parser->stack, (uint32_t)(next - parser->stack), token.kind) ==
                    PW_ENDLESS) {
                status = PW_ENDLESS;
                break;
            }
            const uint32_t number = action - tables->state_count;
            const pw_cell* production = pw_production(tables, number);
            next -= production[PW_PRODUCTION_LENGTH];
            state = pw_lr_goto(tables, next[-1].state, production);
            if (builds) {
                const uint32_t first = next[-1].node_count;
                const uint32_t begin = first < built.count ? built.items[first].begin : token.begin;
                if (!pw_add_parent(&built, unread + number, first, begin, last_end)) {
                    status = PW_OUT_OF_MEMORY;
                    break;
                }
                PW_ON_STEP(scanner, Reduce, number, state, production[PW_PRODUCTION_LENGTH], begin, last_end,
                           token, built);
            }
            continue;
        }
        if (PW_RARELY(action == PW_LR_ERROR || action == tables->state_count)) {
            const bool may_end = pw_may_end_at_any_token(tables);
            if (action == PW_LR_ERROR && may_end && token.kind != PW_END_TOKEN &&
                pw_lr_try(scanner->tables, parser->stack, (uint32_t)(next - parser->stack), PW_END_TOKEN) ==
                    PW_OK) {
                token.kind = PW_END_TOKEN;
                --next;
                continue;
            }
            if (action == PW_LR_ERROR && tables->error_token != 0) {
                if (token.kind < unread) {
                    pw_fail_at(scanner, PW_UNEXPECTED_TOKEN, token);
                }
                parser->height = (uint32_t)(next - parser->stack);
                parser->shift_count = shift_count;
                parser->token = token;
                parser->nodes = built;
                state = pw_lr_recover(scanner, parser, builds);
                built = parser->nodes;
                if (state == 0) {
                    break;
                }
                token = parser->token;
                next = parser->stack + parser->height;
                last_end = builds ? built.items[built.count - 1].end : 0;
                continue;
            }
            status = action == PW_LR_ERROR ? PW_UNEXPECTED_TOKEN : PW_OK;
            scanner->failure.begin = scanner->failure.end = token.begin;
            break;
        }
        if (PW_RARELY(token.begin == token.end) &&
            pw_is_idling(&parser->idling, token.after, (uint32_t)(next - parser->stack) + PW_LR_PATIENCE)) {
            status = PW_ENDLESS;
            break;
        }
        if (builds && !pw_add_node(&built, token.kind, built.count, token.begin, token.end)) {
            status = PW_OUT_OF_MEMORY;
            break;
        }
        const pw_token shifted = token;
        state = action;
        last_end = shifted.end;
        token.kind = unread;
        patience = PW_LR_PATIENCE;
        ++shift_count;
        PW_ON_STEP(scanner, Shift, shifted.kind, state, 0, shifted.begin, shifted.end, token, built);
    }
    *nodes = built;
    scanner->failure.shift_count = shift_count;
    if (status != PW_OK) {
        pw_fail_at(scanner, status, token);
    }
}

PW_APART void pw_lr_recognize(pw_scanner* scanner, pw_lr_parser* parser, pw_failure* wanted) {
    pw_nodes none = {NULL, 0, 0, NULL};
    pw_lr_drive(scanner, parser, false, &none, wanted);
}

PW_APART void pw_lr_build(pw_scanner* scanner, pw_lr_parser* parser, pw_nodes* nodes) {
    pw_lr_drive(scanner, parser, true, nodes, NULL);
}

/* Builds `nodes`, unless that is NULL. The scanner's `failure` becomes the first error, with the later ones.
 */
static inline void pw_lr_parse(pw_scanner* scanner, pw_nodes* nodes, pw_failure* wanted) {
    pw_lr_parser parser;
    memset(&parser, 0, sizeof parser);
    if (nodes) {
        pw_lr_build(scanner, &parser, nodes);
    } else {
        pw_lr_recognize(scanner, &parser, wanted);
    }
    free(parser.stack);
    parser.shift_count = scanner->failure.shift_count;
    pw_lr_hand_over_errors(scanner, &parser);
}

#endif
