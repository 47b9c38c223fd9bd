// The rectangles in which one frame differs from another.
#pragma once

#include "pearlwake/platform/frame.hpp"

namespace pearlwake::platform {

class Damage {
public:
    // Never looks at the images of `before`, which may be gone. The rectangles last until the next call.
    std::span<const Rect> between(const Frame& before, const Frame& after);

private:
    void add(Rect area);

    std::vector<Rect> rects_;
};

}  // namespace pearlwake::platform
