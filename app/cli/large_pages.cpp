#include "large_pages.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <sys/mman.h>

#include <malloc.h>
#include <unistd.h>
#endif

namespace pw::cli {

void useLargePages() {
#ifdef __GLIBC__
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 1024 * megabyte);
    mallopt(M_TOP_PAD, 128 * megabyte);
    // Asking for more than the heap has makes it grow by the padding, which costs nothing until it is used.
    char* oldEnd = static_cast<char*>(sbrk(0));
    void* volatile block = std::malloc(megabyte);
    std::free(block);
    madvise(oldEnd, static_cast<char*>(sbrk(0)) - oldEnd, MADV_HUGEPAGE);
#endif
}

} // namespace pw::cli
