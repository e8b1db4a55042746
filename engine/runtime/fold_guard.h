/* Lets exported code go on after a fault, and words it. */
#ifndef PW_FOLD_GUARD_H
#define PW_FOLD_GUARD_H

#include "bytes.h"
#include "fold_texts.h"

/* It takes its arguments from `values`, and leaves its result in the first. */
typedef void (*pw_fold_job)(pw_fold* fold, pw_bits* values);

#if defined(__wasm__)
/* A fault is a trap, which only the loader can catch. It puts a function in the table that calls "guarded".
 */
typedef struct pw_guarded_call {
    pw_fold_job job;
    pw_fold* fold;
    pw_bits* values;
} pw_guarded_call;

static void (*pw_catcher)(pw_guarded_call* call);

__attribute__((export_name("setCatcher"))) void pw_set_catcher(void (*catcher)(pw_guarded_call*)) {
    pw_catcher = catcher;
}

__attribute__((export_name("guarded"))) void pw_guarded(pw_guarded_call* call) {
    call->job(call->fold, call->values);
}
#endif

/* Returns whether it ended without a fault. */
PW_APART bool pw_guard(pw_fold* fold, pw_fold_job job, pw_bits* values) {
    fold->fault = PW_NO_FAULT;
    fold->site = fold->stack.count = 0;
    fold->detail = 0;
#if defined(__wasm__)
    /* It lies on the stack, so this function puts back the stack pointer that a trap leaves behind. */
    pw_guarded_call call = {job, fold, values};
    pw_catcher(&call);
#elif defined(__cplusplus)
    try {
        job(fold, values);
    } catch (const pw_fault&) {
        return false;
    }
#else
    if (setjmp(fold->escape) == 0) {
        job(fold, values);
    }
#endif
    return fold->fault == PW_NO_FAULT;
}

/* `wordings` are by fault. */
static inline void pw_word_fault(const pw_fold* fold, const char* const* wordings, pw_bytes* message) {
    const pw_view detail = pw_bytes_of(fold->detail ? fold->detail : (pw_bits)PW_EMPTY);
    for (const char* at = wordings[fold->fault]; *at != '\0'; ++at) {
        const bool is_detail = at[0] == '%' && at[1] == '1';
        pw_append_bytes(message, is_detail ? detail.data : at, is_detail ? detail.size : 1);
        at += is_detail;
    }
}

#endif
