/* Arrays that grow. */
#ifndef PW_MEMORY_H
#define PW_MEMORY_H

#include "types.h"

#include <stdbool.h>
#include <stdlib.h>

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

PW_HOT bool pw_push_token(pw_tokens* tokens, pw_token token) {
    if (PW_RARELY(tokens->count == tokens->capacity)) {
        pw_token* items = (pw_token*)pw_grow(tokens->items, &tokens->capacity, sizeof(pw_token));
        if (!items) {
            return false;
        }
        tokens->items = items;
    }
    tokens->items[tokens->count++] = token;
    return true;
}

static inline pw_numbers pw_no_numbers(void) {
    const pw_numbers numbers = {NULL, 0, 0};
    return numbers;
}

#endif
