// A picture with no edges, kept as square patches of whole cells. A cell is painted when it first shows, and then
// only where it is spoilt, so that most frames paint nothing and a change damages little.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "pearlwake/view/canvas.hpp"
#include "pearlwake/view/reef/patch_store.hpp"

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
    Patchwork(Patchwork&&) noexcept = default;
    Patchwork& operator=(Patchwork&&) noexcept = default;
    ~Patchwork() = default;

    void spoil(platform::Rect cells);
    void spoil_all();
    // Not before it is drawn, nor once it has given its memory to another picture.
    [[nodiscard]] bool is_painted() const { return !patches_->by_place.empty(); }
    // Fills the canvas's clip.
    void draw(Canvas& canvas, platform::Rect first_cell, const Painter& paint, const PlainColour& plain_colour = {});

private:
    // Of a picture that holds `held`.
    [[nodiscard]] platform::Rect pixels_of(platform::Rect cells, platform::Rect held) const;
    void extend(Patch& patch, platform::Rect cells, const Painter& paint) const;
    void mend(Patch& patch, platform::Rect wanted, PatchStore& store, const Painter& paint,
              const PlainColour& plain_colour) const;

    Kind kind_;
    int side_ = 0;
    int cells_across_ = 1;
    std::shared_ptr<Patches> patches_ = std::make_shared<Patches>();
};

}  // namespace pearlwake::view
