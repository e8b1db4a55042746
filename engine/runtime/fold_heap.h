/* Counted values. Each is a row of slots, of which the first few hold other counted values. */
#ifndef PW_FOLD_HEAP_H
#define PW_FOLD_HEAP_H

#include "fold_machine.h"

#if !defined(__wasm__)
#include <stdlib.h>
#endif

/* An odd value needs no memory: it is a constructor without fields, or an empty list or text. */
enum { PW_EMPTY = 1 };
/* Up to PW_EXACT_SLOTS a size is a number of slots. Each size after that has twice as many. */
enum { PW_EXACT_SLOTS = 32, PW_ALL_SLOTS = 255 };

typedef struct pw_object {
    uint32_t references;
    uint8_t size;
    uint8_t counted_slots;
    uint16_t tag;
} pw_object;

PW_HOT pw_object* pw_object_of(pw_word value) {
    return (pw_object*)(uintptr_t)value; /* NOLINT(performance-no-int-to-ptr) */
}

PW_HOT pw_word* pw_slots(pw_word value) {
    return (pw_word*)(void*)(pw_object_of(value) + 1);
}

PW_HOT uint32_t pw_slot_count(uint32_t size) {
    return size <= PW_EXACT_SLOTS ? size : (uint32_t)PW_EXACT_SLOTS << (size - PW_EXACT_SLOTS);
}

PW_APART void pw_grow_heap(pw_fold* fold, size_t bytes) {
    const size_t page = 65536;
#if defined(__wasm__)
    const size_t size = (bytes + page - 1) & ~(page - 1);
    const size_t pages = __builtin_wasm_memory_grow(0, size / page);
    if (pages >= PW_FOLD_HEAP_BYTES / page) {
        pw_fail(fold, PW_TOO_MUCH_MEMORY);
    }
    fold->unused = (char*)(pages * page);
#else
    const size_t size = bytes + page + (fold->heap_bytes / 8);
    pw_word* chunk = fold->heap_bytes + bytes > PW_FOLD_HEAP_BYTES ? NULL : (pw_word*)malloc(size + 8);
    if (!chunk) {
        pw_fail(fold, PW_TOO_MUCH_MEMORY);
    }
    *(void**)(void*)chunk = fold->chunks;
    fold->chunks = chunk;
    fold->heap_bytes += size;
    fold->unused = (char*)(chunk + 1);
#endif
    fold->unused_end = fold->unused + size;
}

/* The caller fills the slots, of which there is at least one. */
static inline pw_word pw_allocate(pw_fold* fold, pw_word tag, pw_word size, pw_word counted_slots) {
    pw_word value = (uintptr_t)fold->freed[size];
    if (value) {
        fold->freed[size] = pw_object_of(pw_slots(value)[0]);
    } else {
        const size_t bytes = ((size_t)pw_slot_count((uint32_t)size) + 1) * sizeof(pw_word);
        if (PW_RARELY((uintptr_t)fold->unused_end - (uintptr_t)fold->unused < bytes)) {
            pw_grow_heap(fold, bytes);
        }
        value = (uintptr_t)fold->unused;
        fold->unused += bytes;
    }
    const pw_object header = {1, (uint8_t)size, (uint8_t)counted_slots, (uint16_t)tag};
    *pw_object_of(value) = header;
    return value;
}

PW_HOT void pw_retain(pw_word value) {
    if (!(value & 1)) {
        ++pw_object_of(value)->references;
    }
}

/* Needs no stack: a dying object counts down its slots in `references`, and keeps its parent in the first. */
static inline void pw_release(pw_fold* fold, pw_word value) {
    pw_word dying = 0;
    for (;;) {
        if (!(value & 1) && --pw_object_of(value)->references == 0) {
            pw_object* object = pw_object_of(value);
            const pw_word first = pw_slots(value)[0];
            pw_slots(value)[0] = dying;
            dying = value;
            object->references =
                object->counted_slots == PW_ALL_SLOTS ? pw_slot_count(object->size) : object->counted_slots;
            value = object->references > 0 ? first : (pw_word)PW_EMPTY;
        } else if (!dying) {
            return;
        } else if (pw_object_of(dying)->references > 1) {
            value = pw_slots(dying)[--pw_object_of(dying)->references];
        } else {
            const pw_word parent = pw_slots(dying)[0];
            pw_slots(dying)[0] = (uintptr_t)fold->freed[pw_object_of(dying)->size];
            fold->freed[pw_object_of(dying)->size] = pw_object_of(dying);
            dying = parent;
            value = PW_EMPTY;
        }
    }
}

PW_HOT pw_word pw_tag(pw_word value) {
    return value & 1 ? value >> 1 : pw_object_of(value)->tag;
}

PW_HOT pw_word pw_has_tag(pw_word value, pw_word tag) {
    return pw_tag(value) == tag;
}

PW_HOT pw_word pw_field(pw_word record, pw_word slot) {
    return pw_slots(record)[slot];
}

PW_HOT void pw_set_field(pw_word record, pw_word slot, pw_word value) {
    pw_slots(record)[slot] = value;
}

PW_HOT pw_word pw_constant(pw_fold* fold, pw_word number) {
    return fold->constants.items[number];
}

PW_HOT pw_word pw_variable(pw_fold* fold, pw_word number) {
    return fold->variables.items[number];
}

/* Returns the value that it had. */
PW_HOT pw_word pw_exchange(pw_fold* fold, pw_word number, pw_word value) {
    const pw_word old = fold->variables.items[number];
    fold->variables.items[number] = value;
    return old;
}

#endif
