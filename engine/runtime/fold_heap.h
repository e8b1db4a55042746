/* Counted values. Each is a row of slots, of which the first few hold other counted values. */
#ifndef PW_FOLD_HEAP_H
#define PW_FOLD_HEAP_H

#include "fold_machine.h"

#include <stdlib.h>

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

PW_HOT pw_object* pw_object_of(pw_bits value) {
    return (pw_object*)(uintptr_t)value; /* NOLINT(performance-no-int-to-ptr) */
}

PW_HOT pw_bits* pw_slots_of(pw_bits value) {
    return (pw_bits*)(void*)(pw_object_of(value) + 1);
}

/* A module that is so small as to manage its memory itself has no lists or texts, and repeats no code. */
#if defined(PW_OWNS_WASM_MEMORY)
#define PW_HAS_BUFFERS false
#define PW_SHARED PW_APART
#else
#define PW_HAS_BUFFERS true
#define PW_SHARED static inline
#endif

PW_HOT uint32_t pw_slot_count(uint32_t size) {
    return !PW_HAS_BUFFERS || size <= PW_EXACT_SLOTS ? size
                                                     : (uint32_t)PW_EXACT_SLOTS << (size - PW_EXACT_SLOTS);
}

static inline void pw_grow_heap(pw_fold* fold, size_t bytes) {
    const size_t page = 65536;
#if defined(PW_OWNS_WASM_MEMORY)
    const size_t size = page;
    (void)bytes;
    const size_t pages = __builtin_wasm_memory_grow(0, size / page);
    if (pages >= PW_FOLD_HEAP_BYTES / page) {
        pw_halt(fold, PW_TOO_MUCH_MEMORY);
    }
    fold->unused = (char*)(pages * page);
#else
    const size_t size = bytes + page + (fold->heap_bytes / 8);
    pw_bits* chunk = fold->heap_bytes + bytes > PW_FOLD_HEAP_BYTES ? NULL : (pw_bits*)malloc(size + 8);
    if (!chunk) {
        pw_halt(fold, PW_TOO_MUCH_MEMORY);
    }
    *(void**)(void*)chunk = fold->chunks;
    fold->chunks = chunk;
    fold->heap_bytes += size;
    fold->unused = (char*)(chunk + 1);
#endif
    fold->unused_end = fold->unused + size;
}

/* The caller fills the slots, of which there is at least one. */
static inline pw_bits pw_new_object(pw_fold* fold, pw_bits tag, pw_bits size, pw_bits counted_slots) {
    pw_bits value = (uintptr_t)fold->freed[size];
    if (value) {
        fold->freed[size] = pw_object_of(pw_slots_of(value)[0]);
    } else {
        const size_t bytes = ((size_t)pw_slot_count((uint32_t)size) + 1) * sizeof(pw_bits);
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

PW_SHARED void pw_retain(pw_bits value) {
    if (!(value & 1)) {
        ++pw_object_of(value)->references;
    }
}

/* Needs no stack: a dying object counts down its slots in `references`, and keeps its parent in the first. */
static inline void pw_let_go(pw_fold* fold, pw_bits value) {
    pw_object* dying = NULL;
    for (;;) {
        if (!(value & 1) && --pw_object_of(value)->references == 0) {
            pw_object* object = pw_object_of(value);
            object->references = PW_HAS_BUFFERS && object->counted_slots == PW_ALL_SLOTS
                                     ? pw_slot_count(object->size)
                                     : object->counted_slots;
            value = object->references > 0 ? pw_slots_of(value)[0] : (pw_bits)PW_EMPTY;
            pw_slots_of((uintptr_t)object)[0] = (uintptr_t)dying;
            dying = object;
            continue;
        }
        if (!dying) {
            return;
        }
        pw_bits* held = pw_slots_of((uintptr_t)dying);
        if (dying->references > 1) {
            value = held[--dying->references];
        } else {
            pw_object* parent = pw_object_of(held[0]);
            held[0] = (uintptr_t)fold->freed[dying->size];
            fold->freed[dying->size] = dying;
            dying = parent;
            value = PW_EMPTY;
        }
    }
}

PW_HOT pw_bits pw_tag(pw_bits value) {
    return value & 1 ? value >> 1 : pw_object_of(value)->tag;
}

PW_HOT pw_bits pw_has_tag(pw_bits value, pw_bits tag) {
    return pw_tag(value) == tag;
}

PW_HOT pw_bits pw_is_fieldless(pw_bits value, pw_bits tag) {
    return value == (tag * 2) + 1;
}

PW_HOT pw_bits pw_field(pw_bits record, pw_bits slot) {
    return pw_slots_of(record)[slot];
}

PW_HOT void pw_set_field(pw_bits record, pw_bits slot, pw_bits value) {
    pw_slots_of(record)[slot] = value;
}

PW_HOT pw_bits pw_constant(pw_fold* fold, pw_bits number) {
    return fold->constants.items[number];
}

PW_HOT pw_bits pw_variable(pw_fold* fold, pw_bits number) {
    return fold->variables.items[number];
}

/* Returns the value that it had. */
PW_HOT pw_bits pw_exchange(pw_fold* fold, pw_bits number, pw_bits value) {
    const pw_bits old = fold->variables.items[number];
    fold->variables.items[number] = value;
    return old;
}

#endif
