// Tunes the C library's allocator for a window that stays open for hours. Make it before any thread starts.
#pragma once

namespace pearlwake::platform {

struct ThriftyHeap {
    ThriftyHeap();
};

}  // namespace pearlwake::platform
