// A picture with no edges, kept as square patches of whole cells. A patch is painted when it first shows, and then
// only where it is spoilt, so that most frames paint nothing and a change damages little.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>

#include "pearlwake/platform/frame.hpp"

namespace pearlwake::view {

// Rounds down, also left of the maze and above it.
constexpr int floor_divided(int value, int by) {
    return (value >= 0 ? value : value - by + 1) / by;
}

class Patchwork {
public:
    // The surface is exactly as large as the cells.
    using Painter = std::function<void(const platform::Surface&, platform::Rect cells)>;
    // The colour of cells that are all of one colour, and so need no picture.
    using PlainColour = std::function<std::optional<platform::Rgba>(platform::Rect cells)>;
    enum class Kind : std::uint8_t { opaque, translucent };

    explicit Patchwork(Kind kind) : kind_(kind) {}

    void spoil(platform::Rect cells);
    void spoil_all();
    // Fills the frame's clip.
    void draw(platform::Frame& frame, platform::Rect first_cell, const Painter& paint,
              const PlainColour& plain_colour = {});

private:
    struct Patch {
        platform::Image image;
        std::optional<platform::Rgba> colour;  // in place of the image
        platform::Rect spoilt;                 // in the maze's cells
        std::uint64_t last_shown = 0;
    };

    void mend(Patch& patch, platform::Rect whole, const Painter& paint, const PlainColour& plain_colour) const;

    Kind kind_;
    int side_ = 0;
    int cells_across_ = 1;
    std::unordered_map<std::int64_t, Patch> patches_;
    std::uint64_t frames_ = 0;
};

}  // namespace pearlwake::view
