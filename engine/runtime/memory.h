/* Arrays that grow. */
#ifndef PW_MEMORY_H
#define PW_MEMORY_H

#include "types.h"

#include <stdbool.h>
#include <stdlib.h>

#if defined(__GNUC__)
#define PW_HOT static inline __attribute__((always_inline))
#define PW_COLD static __attribute__((noinline, unused))
#define PW_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define PW_HOT static inline
#define PW_COLD static inline
#define PW_RARELY(condition) (condition)
#endif

/* Returns the array with about twice the room. Returns NULL, and changes nothing, if there is no memory. */
PW_COLD void* pw_grow(void* items, uint32_t* capacity, size_t item_size) {
    const uint32_t wanted = (*capacity * 2) + 64;
    if (wanted < *capacity || wanted > SIZE_MAX / item_size) {
        return NULL;
    }
    void* grown = realloc(items, wanted * item_size);
    if (grown) {
        *capacity = wanted;
    }
    return grown;
}

PW_HOT bool pw_push_number(pw_numbers* numbers, uint32_t number) {
    if (PW_RARELY(numbers->count == numbers->capacity)) {
        uint32_t* items = (uint32_t*)pw_grow(numbers->items, &numbers->capacity, sizeof(uint32_t));
        if (!items) {
            return false;
        }
        numbers->items = items;
    }
    numbers->items[numbers->count++] = number;
    return true;
}

static inline pw_numbers pw_no_numbers(void) {
    const pw_numbers numbers = {NULL, 0, 0};
    return numbers;
}

#endif
