/* Looks up LR actions, and finds out what a stack would do with a token. */
#ifndef PW_LR_STACK_H
#define PW_LR_STACK_H

#include "failure.h"
#include "memory.h"
#include "tables.h"

typedef struct pw_lr_entry {
    uint32_t state;
    /* The number of nodes when it was pushed. */
    uint32_t node_count;
} pw_lr_entry;

PW_HOT const pw_cell* pw_lr_state(const pw_tables* tables, uint32_t state) {
    return tables->lr_states + ((size_t)state * PW_LR_SIZE);
}

/* For an action from `first_peek` on. */
PW_HOT const pw_cell* pw_lr_further_row(const pw_tables* tables, uint32_t action) {
    return pw_lr_state(tables, tables->state_count + action - tables->first_peek);
}

/* One of the actions that further tokens choose between. Where those fit none, taking it lets the parser go
   on to the token that is wrong, and mend the input there. */
static inline uint32_t pw_lr_any_action(const pw_tables* tables, uint32_t action) {
    while (action >= tables->first_peek) {
        const uint32_t row = pw_lr_further_row(tables, action)[PW_LR_ACTIONS];
        action = PW_LR_ERROR;
        for (uint32_t token = 0; token < tables->token_count && action == PW_LR_ERROR; ++token) {
            action = pw_look_up(tables, row, token, PW_LR_ERROR);
        }
    }
    return action;
}

PW_HOT uint32_t pw_lr_action(const pw_tables* tables, uint32_t state, uint32_t token) {
    const pw_cell* row = pw_lr_state(tables, state);
    return pw_look_up(tables, row[PW_LR_ACTIONS], token, row[PW_LR_DEFAULT]);
}

PW_HOT uint32_t pw_lr_goto(const pw_tables* tables, uint32_t state, const pw_cell* production) {
    return pw_look_up(tables, pw_lr_state(tables, state)[PW_LR_GOTOS], production[PW_PRODUCTION_LEFT],
                      production[PW_PRODUCTION_GOTO]);
}

/* Makes the reductions that `token` calls for, on the side. PW_OK means that the token is then taken. */
PW_COLD pw_status pw_lr_try(const pw_tables* tables, const pw_lr_entry* stack, uint32_t height,
                            uint32_t token) {
    pw_numbers pushed = pw_no_numbers();
    pw_status status = PW_OK;
    uint32_t state = stack[height - 1].state;
    /* The reductions never end if they return to a marked goto without having popped beneath it. The mark
       moves on at doubling intervals (Brent's method). */
    uint32_t marked_height = UINT32_MAX;
    uint32_t marked_from = 0;
    uint32_t marked_to = 0;
    for (uint64_t step = 1; status == PW_OK; ++step) {
        const uint32_t action = pw_lr_action(tables, state, token);
        if (action <= tables->state_count || action >= tables->first_peek) {
            status = action == PW_LR_ERROR ? PW_UNEXPECTED_TOKEN : PW_OK;
            break;
        }
        const pw_cell* production = pw_production(tables, action - tables->state_count);
        const uint32_t length = production[PW_PRODUCTION_LENGTH];
        const uint32_t own = length < pushed.count ? length : pushed.count;
        pushed.count -= own;
        height -= length - own;
        const uint32_t from = pushed.count > 0 ? pushed.items[pushed.count - 1] : stack[height - 1].state;
        state = pw_lr_goto(tables, from, production);
        const bool is_beneath = height + pushed.count < marked_height;
        if (!is_beneath && from == marked_from && state == marked_to) {
            status = PW_ENDLESS;
        } else if (is_beneath || (step & (step - 1)) == 0) {
            marked_height = height + pushed.count;
            marked_from = from;
            marked_to = state;
        }
        if (!pw_push_number(&pushed, state)) {
            status = PW_OUT_OF_MEMORY;
        }
    }
    free(pushed.items);
    return status;
}

#endif
