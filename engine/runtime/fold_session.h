/* A machine on which C and C++ call exported functions. */
#ifndef PW_FOLD_SESSION_H
#define PW_FOLD_SESSION_H

#include "fold_guard.h"
#include "fold_reals.h"
#include "fold_setup.h"

typedef struct pw_session {
    pw_fold fold;
    /* By fault, and by site. */
    const char* const* wordings;
    const char* const* places;
    pw_bytes error;
} pw_session;

static inline void pw_close_session(pw_session* session) {
    pw_close_fold(&session->fold);
    free(session->error.items);
}

/* After a fault the result is `otherwise`. */
static inline void pw_call_rules(pw_session* session, pw_fold_job job, pw_bits* values, pw_bits otherwise) {
    pw_fold* fold = &session->fold;
    fold->work = PW_FOLD_STEPS;
    if (!pw_guard(fold, job, values)) {
        values[0] = otherwise;
        session->error.count = 0;
        pw_append_bytes(&session->error, session->places[fold->site], strlen(session->places[fold->site]));
        pw_word_fault(fold, session->wordings, &session->error);
    }
}

/* NULL if the last call had no fault. */
static inline const char* pw_session_error(const pw_session* session) {
    if (session->fold.fault == PW_NO_FAULT) {
        return NULL;
    }
    return session->error.lacks_memory ? session->wordings[PW_TOO_MUCH_MEMORY] : session->error.items;
}

/* These check and keep what the caller gives. */

static inline pw_bits pw_given_value(pw_bits value) {
    pw_retain(value);
    return value;
}

/* From an address and a size. */
static inline pw_bits pw_given_text(pw_fold* fold, const pw_bits* view) {
    return pw_new_text(fold, pw_bytes_at((const char*)(const void*)pw_object_of(view[0]), (size_t)view[1]));
}

#endif
