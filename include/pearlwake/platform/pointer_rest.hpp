// A window that moves under a resting pointer is told that the pointer moved. This tells the two apart.
#pragma once

#include <optional>
#include <utility>

namespace pearlwake::platform {

class PointerRest {
public:
    void window_moved();
    // Ask for each move that is reported.
    bool is_real_move();

private:
    bool resting_ = false;
    std::optional<std::pair<int, int>> place_;  // on the desktop
};

}  // namespace pearlwake::platform
