/* Why a run stopped. */
#ifndef PW_FAILURE_H
#define PW_FAILURE_H

#include "types.h"

#include <stdbool.h>
#include <stdlib.h>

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
    PW_AMBIGUOUS,
    PW_TOO_AMBIGUOUS,
    /* These two are warnings: the input is accepted. */
    PW_UNREAD_TEXT,
    PW_AMBIGUITY_SETTLED,
    /* In place of the error after the last that a run may recover from. */
    PW_TOO_MANY_ERRORS,
    PW_STATUS_COUNT,
    /* Inside a parser only: recovery failed, and the errors are already listed. */
    PW_GAVE_UP
} pw_status;

typedef struct pw_failure {
    pw_status status;
    /* The token that was found, or the name of a message. */
    uint32_t subject;
    /* After success: where the unread text begins, and where the tree's text ends. */
    uint32_t begin;
    uint32_t end;
    /* The tokens that could have come next. */
    pw_numbers expected;
    /* Before an LR parser's error. */
    uint32_t shift_count;
    /* The error after this one, if the parser went on. */
    struct pw_failure* later;
    /* In the first error: whether the parser went on to the end, so that there is a tree. */
    bool is_recovered;
} pw_failure;

static inline bool pw_is_accepted(const pw_failure* outcome) {
    return outcome->status == PW_OK || outcome->status == PW_UNREAD_TEXT ||
           outcome->status == PW_AMBIGUITY_SETTLED;
}

static inline void pw_free_failure(pw_failure* first) {
    free(first->expected.items);
    for (pw_failure* later = first->later; later;) {
        pw_failure* next = later->later;
        free(later->expected.items);
        free(later);
        later = next;
    }
}

/* For a failure of the lexer on its own, to which any token would have done. */
static inline pw_failure pw_without_expectation(pw_failure failure) {
    failure.status = failure.status == PW_NO_TOKEN ? PW_STRAY_TEXT : failure.status;
    return failure;
}

#endif
