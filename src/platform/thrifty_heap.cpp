#include "pearlwake/platform/thrifty_heap.hpp"

#include <cstdlib>  // defines __GLIBC__, where that is the C library
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace pearlwake::platform {

// NOLINTNEXTLINE(modernize-use-equals-default): it is empty only with another C library
ThriftyHeap::ThriftyHeap() {
#ifdef __GLIBC__
    // What one thread frees, another can use.
    mallopt(M_ARENA_MAX, 1);
    // A large picture goes back to the system at once, but one screen's patches are kept for the next screen's.
    mallopt(M_MMAP_THRESHOLD, 160 << 10);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
}

void ThriftyHeap::give_back() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace pearlwake::platform
