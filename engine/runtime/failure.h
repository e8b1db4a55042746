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
    PW_HOST_CODE,
    PW_NO_MODE_TO_POP,
    PW_ENDLESS,
    PW_OUT_OF_MEMORY,
    PW_STATUS_COUNT
} pw_status;

typedef struct pw_failure {
    pw_status status;
    /* With PW_UNEXPECTED_TOKEN. */
    uint32_t token;
    uint32_t begin;
    uint32_t end;
    /* The tokens that could have come next. The owner frees the items. */
    pw_numbers expected;
} pw_failure;

#endif
