/* Why a run stopped. */
#ifndef PW_FAILURE_H
#define PW_FAILURE_H

#include "types.h"

typedef enum pw_status {
    PW_OK,
    PW_UNEXPECTED_TOKEN,
    PW_NO_TOKEN,
    /* As the two before, where no token at all would have fitted. */
    PW_DEAD_END,
    /* As PW_NO_TOKEN, where nothing in particular was expected. */
    PW_STRAY_TEXT,
    PW_INVALID_UTF8,
    PW_REJECTED_TEXT,
    PW_REJECTED_WITH_MESSAGE,
    /* What came after an error point did not fit. */
    PW_INCOMPLETE,
    PW_HOST_CODE,
    PW_NO_MODE_TO_POP,
    PW_ENDLESS,
    PW_TOO_MANY_STEPS,
    PW_OUT_OF_MEMORY,
    /* Not a failure: the warning for text after an accepted prefix. */
    PW_UNREAD_TEXT,
    PW_STATUS_COUNT
} pw_status;

typedef struct pw_failure {
    pw_status status;
    /* The token that was found, or the name of a message. */
    uint32_t subject;
    /* After success: where the unread text begins, and where the tree's text ends. */
    uint32_t begin;
    uint32_t end;
    /* The tokens that could have come next. The owner frees the items. */
    pw_numbers expected;
} pw_failure;

/* For a failure of the lexer on its own, to which any token would have done. */
static inline pw_failure pw_without_expectation(pw_failure failure) {
    failure.status = failure.status == PW_NO_TOKEN ? PW_STRAY_TEXT : failure.status;
    return failure;
}

#endif
