/* As much of the C library as the runtime uses, for a module with no imports. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define memcpy __builtin_memcpy
#define memmove __builtin_memmove
#define memset __builtin_memset

static int memcmp(const void* left, const void* right, size_t size) {
    const unsigned char* a = left;
    const unsigned char* b = right;
    for (; size > 0 && *a == *b; --size, ++a, ++b) {
    }
    return size > 0 ? *a - *b : 0;
}

static void* memchr(const void* bytes, int wanted, size_t size) {
    for (const unsigned char* at = bytes; size > 0; --size, ++at) {
        if (*at == (unsigned char)wanted) {
            return (void*)at;
        }
    }
    return NULL;
}

static size_t strlen(const char* text) {
    size_t size = 0;
    while (text[size] != '\0') {
        ++size;
    }
    return size;
}

static char* strchr(const char* text, int wanted) {
    return memchr(text, wanted, strlen(text) + 1);
}

static int strcmp(const char* left, const char* right) {
    return memcmp(left, right, strlen(left) + 1);
}

/* A block's size is a power of two. Free ones wait in a list for each size, so repeated work takes no more
 * memory. */
typedef struct pw_heap_block {
    struct pw_heap_block* next;
    uint32_t order;
} pw_heap_block;

extern char __heap_base;
static uint64_t pw_heap_used;
static pw_heap_block* pw_free_blocks[32];

static void* malloc(size_t size) {
    uint32_t order = 4;
    while (order < 32 && ((size_t)1 << order) - sizeof(pw_heap_block) < size) {
        ++order;
    }
    if (order == 32) {
        return NULL;
    }
    pw_heap_block* block = pw_free_blocks[order];
    if (block) {
        pw_free_blocks[order] = block->next;
        return block + 1;
    }
    const uint64_t pages = ((uintptr_t)&__heap_base + pw_heap_used + ((uint64_t)1 << order) + 65535) >> 16;
    const size_t present = __builtin_wasm_memory_size(0);
    if (pages > 65535 ||
        (pages > present && __builtin_wasm_memory_grow(0, (size_t)pages - present) == SIZE_MAX)) {
        return NULL;
    }
    block = (pw_heap_block*)((uintptr_t)&__heap_base + (uintptr_t)pw_heap_used);
    block->order = order;
    pw_heap_used += (uint64_t)1 << order;
    return block + 1;
}

static void free(void* bytes) {
    if (bytes) {
        pw_heap_block* block = (pw_heap_block*)bytes - 1;
        block->next = pw_free_blocks[block->order];
        pw_free_blocks[block->order] = block;
    }
}

static void* calloc(size_t count, size_t size) {
    void* bytes = (uint64_t)count * size <= SIZE_MAX ? malloc(count * size) : NULL;
    return bytes ? memset(bytes, 0, count * size) : NULL;
}

static void* realloc(void* bytes, size_t size) {
    const size_t room = bytes ? ((size_t)1 << ((pw_heap_block*)bytes - 1)->order) - sizeof(pw_heap_block) : 0;
    if (bytes && size <= room) {
        return bytes;
    }
    void* grown = malloc(size);
    if (grown && bytes) {
        memcpy(grown, bytes, room);
        free(bytes);
    }
    return grown;
}
