// The painted pieces of every Patchwork that a canvas has shown. Those that no longer show give their memory to new
// ones, so that the screens beneath the top one cost little.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "pearlwake/platform/image.hpp"

namespace pearlwake::view {

struct Patch {
    platform::Image image;
    std::optional<platform::Rgba> colour;  // in place of the image
    platform::Rect cells;                  // that it holds: those of its square that have shown
    platform::Rect spoilt;                 // cells
    std::uint64_t last_shown = 0;
};

// Those of one picture.
struct Patches {
    std::unordered_map<std::int64_t, Patch> by_place;
    std::uint64_t last_shown = 0;
};

class PatchStore {
public:
    // After a change of scene, what the last frame showed is as unlikely to be wanted as the rest.
    void begin_frame(bool is_new_scene) { frame_ += is_new_scene ? 2 : 1; }
    [[nodiscard]] std::uint64_t frame() const { return frame_; }

    void note_shown(const std::shared_ptr<Patches>& patches);
    // Empties the pictures that were shown neither in this frame nor in the last.
    void make_room();

private:
    std::vector<std::weak_ptr<Patches>> pictures_;
    std::uint64_t frame_ = 1;
};

}  // namespace pearlwake::view
