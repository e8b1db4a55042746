/* What lowered FOLD rules run on. The interpreter and exported code share it and the other fold_ files. */
#ifndef PW_FOLD_MACHINE_H
#define PW_FOLD_MACHINE_H

#include "types.h"

#include <setjmp.h>
#include <stdbool.h>

/* Any value: a number, the bits of a float, the index of a term, or one of the heap. */
typedef uint64_t pw_bits;

typedef enum pw_fault {
    PW_NO_FAULT,
    PW_RAISED,
    PW_OVERFLOWED,
    PW_DIVIDED_BY_ZERO,
    PW_NOT_A_NUMBER,
    PW_OUT_OF_RANGE,
    PW_NOT_IN_MAP,
    PW_NO_SCOPE,
    PW_DID_NOT_MATCH,
    PW_TOO_MUCH_WORK,
    PW_TOO_MUCH_MEMORY,
    PW_TOO_DEEP,
    PW_FAULT_COUNT
} pw_fault;

enum {
    /* A run may take so many steps, and so many more for each node of its tree. */
    PW_FOLD_STEPS = 100000000,
    PW_FOLD_STEPS_PER_NODE = 500,
    PW_STEPS_PER_FIRING = 8,
    PW_FOLD_HEAP_BYTES = 1 << 30,
    PW_FOLD_STACK_WORDS = 1 << 25,
    PW_SIZE_CLASSES = 64
};

typedef struct pw_words {
    pw_bits* items;
    uint32_t count;
    uint32_t capacity;
} pw_words;

typedef struct pw_chars {
    char* items;
    uint32_t count;
    uint32_t capacity;
} pw_chars;

/* Where a pass stands. See fold_pass.h. */
typedef struct pw_traversal {
    struct pw_visit* visits;
    uint32_t depth;
    uint32_t capacity;
    uint32_t node;
    /* The node as it was on the way down, and as it was before the rules on the way up. */
    uint32_t arrived;
    uint32_t offered;
    uint32_t phase;
    uint32_t options;
    /* The new children of the open nodes that have changed. */
    pw_words results;
    /* For each term, whether a repeating pass has found nothing to do in it. */
    pw_chars settled;
} pw_traversal;

typedef struct pw_fold {
    uint32_t fault;
    /* The place in the rules that last did something that can fail. */
    uint32_t site;
    /* The text that the fault is about, or 0. */
    pw_bits detail;
    /* Steps left. */
    int64_t work;

    char* unused;
    char* unused_end;
    void* freed[PW_SIZE_CLASSES];
    void* chunks;
    size_t heap_bytes;

    /* The term whose position new terms take, and at which a fault is reported. */
    uint32_t here;

    pw_words constants;
    pw_words variables;
    pw_words stack;
    /* The first gives the name of each key. */
    struct pw_scoped_map* maps;
    uint32_t map_count;

    /* Only ever appended to, so that every tree that there has been stays valid. */
    pw_terms terms;
    const char* input;
    /* As in `pw_tables`: the grammar's names, then the rules' keys, then texts made on the way. */
    pw_numbers names;
    pw_chars name_text;
    /* Beside each name, its number among the rules' keys, from 1. */
    pw_numbers keys;
    uint32_t name_before_keys;
    pw_traversal traversal;
    pw_numbers scratch;
#if !defined(__cplusplus) && !defined(__wasm__)
    jmp_buf escape;
#endif
} pw_fold;

#if defined(__GNUC__)
#define PW_STOPS static __attribute__((noreturn, noinline, unused))
#else
#define PW_STOPS static inline
#endif

/* Ends the run. What it held stays on the heap until the machine is closed. */
PW_STOPS void pw_halt(pw_fold* fold, pw_fault fault) {
    fold->fault = fault;
#if defined(__wasm__)
    __builtin_trap();
#elif defined(__cplusplus)
    throw pw_fault(fault);
#else
    longjmp(fold->escape, 1);
#endif
}

PW_HOT void pw_spend_steps(pw_fold* fold, pw_bits steps) {
    if (PW_RARELY((fold->work -= (int64_t)steps) < 0)) {
        pw_halt(fold, PW_TOO_MUCH_WORK);
    }
}

static inline void pw_no_match(pw_fold* fold) {
    pw_halt(fold, PW_DID_NOT_MATCH);
}

#endif
