/* What a parser with Yacc's interface asks of the LR tables. */
#ifndef PW_YACC_H
#define PW_YACC_H

#include "lr_stack.h"

#define PW_YACC_STATE(entry) ((entry)->state)

/* The state that `token` is shifted into, or 0. */
static inline uint32_t pw_yacc_shift_target(const pw_tables* tables, uint32_t state, uint32_t token) {
    const uint32_t action = pw_lr_action(tables, state, token);
    return action < tables->state_count ? action : 0;
}

/* Whether the state has an action for the token other than its default. Bison's messages list those. */
static inline bool pw_yacc_mentions(const pw_tables* tables, uint32_t state, uint32_t token) {
    const uint32_t row = pw_lr_state(tables, state)[PW_LR_ACTIONS];
    return pw_look_up(tables, row, token, PW_LR_ERROR) != PW_LR_ERROR;
}

/* Returns the length of the text, and copies it unless `to` is NULL. */
static inline ptrdiff_t pw_yacc_copy_text(char* to, const char* text) {
    for (ptrdiff_t length = 0;; ++length) {
        if (to) {
            to[length] = text[length];
        }
        if (text[length] == '\0') {
            return length;
        }
    }
}

#endif
