/* Memory for large arrays that are filled at once. */
#ifndef PW_PAGES_H
#define PW_PAGES_H

#include "types.h"

#include <stdlib.h>
#include <string.h>

#if defined(__linux__) && defined(__GNUC__)
/* Taking fresh pages one by one costs more than the parse that fills them, so Linux is asked for large ones.
   A strict C99 or C++17 build would not declare these. */
int pw_posix_memalign(void** bytes, size_t alignment, size_t size) __asm__("posix_memalign");
int pw_madvise(void* bytes, size_t size, int advice) __asm__("madvise");

enum { PW_LARGE_PAGE = 2 << 20, PW_WANTS_LARGE_PAGES = 14 };

/* As `realloc`, for an array of which `used` bytes matter. */
static inline void* pw_reallocate(void* items, size_t used, size_t size) {
    const size_t whole = (size + PW_LARGE_PAGE - 1) / PW_LARGE_PAGE * PW_LARGE_PAGE;
    void* moved = NULL;
    /* `realloc` moves a large array without a copy, and it keeps its kind of page. */
    if (whole < size || size < PW_LARGE_PAGE / 4 || used >= PW_LARGE_PAGE / 4 ||
        pw_posix_memalign(&moved, PW_LARGE_PAGE, whole) != 0) {
        return realloc(items, size);
    }
    pw_madvise(moved, whole, PW_WANTS_LARGE_PAGES);
    if (items) {
        memcpy(moved, items, used);
    }
    free(items);
    return moved;
}
#else
static inline void* pw_reallocate(void* items, size_t used, size_t size) {
    (void)used;
    return realloc(items, size);
}
#endif

#endif
