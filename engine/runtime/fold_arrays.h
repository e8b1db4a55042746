/* The machine's own arrays, which grow. */
#ifndef PW_FOLD_ARRAYS_H
#define PW_FOLD_ARRAYS_H

#include "fold_machine.h"
#include "memory.h"

/* Returns the array with room for `count` items. */
PW_COLD void* pw_enlarge(pw_fold* fold, void* items, uint32_t* capacity, size_t item_size, pw_bits count) {
    const pw_bits wanted = count + (count / 2) + 64;
    void* grown = wanted > INT32_MAX || wanted > SIZE_MAX / item_size
                      ? NULL
                      : realloc(items, (size_t)wanted * item_size);
    if (!grown) {
        pw_halt(fold, PW_TOO_MUCH_MEMORY);
    }
    *capacity = (uint32_t)wanted;
    return grown;
}

#define PW_RESERVE(fold, array, type, more)                                                                  \
    (PW_RARELY((pw_bits)(array).count + (more) > (array).capacity)                                           \
         ? (void)((array).items = (type*)pw_enlarge(fold, (array).items, &(array).capacity, sizeof(type),    \
                                                    (pw_bits)(array).count + (more)))                        \
         : (void)0)

PW_HOT void pw_add_number(pw_fold* fold, pw_numbers* numbers, uint32_t number) {
    PW_RESERVE(fold, *numbers, uint32_t, 1);
    numbers->items[numbers->count++] = number;
}

PW_HOT void pw_add_word(pw_fold* fold, pw_words* words, pw_bits word) {
    PW_RESERVE(fold, *words, pw_bits, 1);
    words->items[words->count++] = word;
}

/* Lets the stack of calls reach up to `end`, and returns the frame at `base`. */
PW_HOT pw_bits* pw_call_frame(pw_fold* fold, uint32_t base, uint32_t end) {
    if (PW_RARELY(end > PW_FOLD_STACK_WORDS)) {
        pw_halt(fold, PW_TOO_DEEP);
    }
    fold->stack.count = end;
    PW_RESERVE(fold, fold->stack, pw_bits, 0);
    return fold->stack.items + base;
}

#endif
