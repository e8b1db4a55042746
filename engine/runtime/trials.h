/* What the top-down machine needs in order to go back: its saved states, and a memo of what rules gave. */
#ifndef PW_TRIALS_H
#define PW_TRIALS_H

#include "scanner_state.h"

/* How far the machine has read. */
typedef struct pw_reading {
    /* The one that is held. If none is, its kind is the number of tokens, and only `after` counts. */
    pw_token token;
    /* The cursor after the last token taken, and that token's end. */
    uint32_t cursor;
    uint32_t last_end;
    /* Where a node begins that is not entered at a gap. */
    uint32_t edge;
    /* Of values that are not null. */
    uint32_t count;
} pw_reading;

enum { PW_IS_TRIAL, PW_IS_MARK, PW_IS_CUT, PW_IS_CALL };

typedef struct pw_choice {
    uint32_t kind;
    /* For a trial, the instruction to go on at. For a call, the routine and its level. */
    uint32_t target;
    uint32_t level;
    uint32_t height;
    uint32_t node_count;
    uint32_t work;
    pw_reading reading;
    pw_queue queue;
    /* Only kept up for a watcher. */
    bool is_on_trial;
} pw_choice;

typedef struct pw_memo_entry {
    pw_choice call;
    bool has_failed;
    pw_reading reading;
    pw_queue queue;
    uint32_t node;
    /* One more than the entry before it in its bucket. */
    uint32_t next;
} pw_memo_entry;

/* Only a call that took this many others is remembered. Doing less again costs a constant factor. */
enum { PW_MEMO_WORTH = 32, PW_MEMO_BUCKET_SPAN = 4 };

typedef struct pw_memo {
    /* By cursor: one more than the newest entry. NULL until going back has wasted too much. */
    uint32_t* buckets;
    uint32_t bucket_count;
    pw_memo_entry* entries;
    uint32_t count;
    uint32_t capacity;
    /* Nodes below this are referred to, and must stay. */
    uint32_t pinned;
    uint64_t waste;
} pw_memo;

static inline void pw_note_waste(pw_memo* memo, const pw_scanner* scanner, uint32_t from, uint32_t back_to) {
    memo->waste += from - back_to + 1;
    if (!memo->buckets && memo->waste > ((uint64_t)from * 4) + 256) {
        memo->bucket_count = (scanner->input.size / PW_MEMO_BUCKET_SPAN) + 1;
        memo->buckets = (uint32_t*)calloc(memo->bucket_count, sizeof(uint32_t));
    }
}

PW_HOT uint32_t* pw_memo_bucket(const pw_memo* memo, uint32_t cursor) {
    return &memo->buckets[cursor / PW_MEMO_BUCKET_SPAN % memo->bucket_count];
}

/* A contextual lexer may have cut the same text differently, so the tokens held are part of the key. */
static inline bool pw_is_same_call(const pw_scanner* scanner, const pw_choice* a, const pw_choice* b) {
    if (a->target != b->target || a->level != b->level || a->reading.cursor != b->reading.cursor ||
        a->reading.token.kind != b->reading.token.kind || a->reading.token.after != b->reading.token.after ||
        a->reading.edge != b->reading.edge || a->queue.count != b->queue.count) {
        return false;
    }
    const pw_token* tokens = scanner->read_ahead.items;
    return a->queue.count == 0 ||
           memcmp(tokens + a->queue.first, tokens + b->queue.first, a->queue.count * sizeof(pw_token)) == 0;
}

static inline const pw_memo_entry* pw_recall(const pw_memo* memo, const pw_scanner* scanner,
                                             const pw_choice* call) {
    for (uint32_t link = *pw_memo_bucket(memo, call->reading.cursor); link != 0;
         link = memo->entries[link - 1].next) {
        if (pw_is_same_call(scanner, &memo->entries[link - 1].call, call)) {
            return &memo->entries[link - 1];
        }
    }
    return NULL;
}

/* Without memory, parsing is only slower. */
PW_COLD void pw_remember(pw_memo* memo, pw_memo_entry entry) {
    if (memo->count == memo->capacity) {
        pw_memo_entry* entries =
            (pw_memo_entry*)pw_grow(memo->entries, &memo->capacity, sizeof(pw_memo_entry));
        if (!entries) {
            return;
        }
        memo->entries = entries;
    }
    uint32_t* bucket = pw_memo_bucket(memo, entry.call.reading.cursor);
    entry.next = *bucket;
    memo->entries[memo->count++] = entry;
    *bucket = memo->count;
    memo->pinned = entry.has_failed ? memo->pinned : entry.node + 1;
}

#endif
