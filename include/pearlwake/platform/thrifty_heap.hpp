// Tunes the C library's allocator for a window that stays open for hours. Make it before any thread starts.
#pragma once

namespace pearlwake::platform {

struct ThriftyHeap {
    ThriftyHeap();

    // Returns what has been freed to the system. It takes a fraction of a millisecond.
    static void give_back();
};

}  // namespace pearlwake::platform
