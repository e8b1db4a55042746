/* Text that grows. */
#ifndef PW_BYTES_H
#define PW_BYTES_H

#include "memory.h"

#include <string.h>

/* It starts as all zeros. Once anything has been appended, a NUL follows the text. */
typedef struct pw_bytes {
    char* items;
    uint32_t count;
    uint32_t capacity;
    bool lacks_memory;
} pw_bytes;

static inline pw_bytes pw_no_bytes(void) {
    const pw_bytes bytes = {NULL, 0, 0, false};
    return bytes;
}

/* Returns whether there is room for so many more, and the NUL. */
static inline bool pw_reserve_bytes(pw_bytes* bytes, size_t more) {
    if (!bytes->lacks_memory && more >= bytes->capacity - bytes->count) {
        const uint64_t needed = (uint64_t)bytes->count + more + 1;
        const uint64_t ample = needed + (bytes->count / 2);
        const uint32_t capacity = ample < UINT32_MAX ? (uint32_t)ample : UINT32_MAX;
        char* items = needed <= capacity ? (char*)realloc(bytes->items, capacity) : NULL;
        bytes->lacks_memory = !items;
        bytes->capacity = items ? capacity : bytes->capacity;
        bytes->items = items ? items : bytes->items;
    }
    return !bytes->lacks_memory;
}

/* It serves as a writer's sink, with a `pw_bytes` as the context. */
static inline void pw_append_bytes(void* context, const char* text, size_t size) {
    pw_bytes* bytes = (pw_bytes*)context;
    if (pw_reserve_bytes(bytes, size)) {
        memcpy(bytes->items + bytes->count, size > 0 ? text : "", size);
        bytes->count += (uint32_t)size;
        bytes->items[bytes->count] = '\0';
    }
}

#endif
