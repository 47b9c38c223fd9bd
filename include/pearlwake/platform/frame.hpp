// One frame as a list of fills and unscaled copies. Every renderer paints this list, so all give the same picture.
#pragma once

#include <span>
#include <vector>

#include "pearlwake/platform/image.hpp"

namespace pearlwake::platform {

// A grid of opaque square tiles, numbered in reading order in their atlas.
struct Mosaic {
    const Image* atlas = nullptr;
    std::uint64_t edition = 0;  // changes whenever a number comes to mean another tile
    int side = 0;
    int columns = 0;
    std::span<const std::uint16_t> tiles;
};

struct Stroke {
    Rect area;  // clipped
    int x = 0;  // where the top left corner of the image or mosaic lies
    int y = 0;
    Rgba colour;              // of a fill; otherwise a tint
    std::uint64_t stamp = 0;  // of the image, or the mosaic's edition
    const Image* image = nullptr;
    int side = 0;  // above 0 in a mosaic
    int columns = 0;
    std::size_t first_tile = 0;
};

// Images must stay as they are until the frame has been painted.
class Frame {
public:
    void begin(Size size, Rgba background);
    void fill(Rect area, Rgba colour);
    void draw(const Image& image, int x, int y, Rgba tint = white);
    void draw(const Mosaic& mosaic, int x, int y);

    [[nodiscard]] Rect clip() const { return clip_; }
    void set_clip(Rect clip) { clip_ = clip; }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, size_.width, size_.height}; }
    [[nodiscard]] std::span<const Stroke> strokes() const { return strokes_; }
    [[nodiscard]] const std::uint16_t* tile_row(const Stroke& mosaic, int row) const {
        return &tiles_[mosaic.first_tile + (static_cast<std::size_t>(row) * mosaic.columns)];
    }

    // Paints all that lies in `area` through painter.fill(area, colour), painter.blend(area, image, x, y, tint) and
    // painter.copy(area, image, x, y).
    template <class Painter>
    void paint(Painter& painter, Rect area) const;

private:
    [[nodiscard]] std::span<const Stroke> unhidden_in(Rect area) const;
    template <class Painter>
    void paint_mosaic(Painter& painter, const Stroke& mosaic, Rect area) const;

    Size size_;
    Rect clip_;
    std::vector<Stroke> strokes_;
    std::vector<std::uint16_t> tiles_;
};

// Paints in software.
void paint(const Frame& frame, const Surface& target, Rect area);
Image to_image(const Frame& frame);

template <class Painter>
void Frame::paint(Painter& painter, Rect area) const {
    for (const Stroke& stroke : unhidden_in(area)) {
        if (!stroke.area.meets(area)) continue;
        const Rect part = stroke.area.within(area);
        if (stroke.image == nullptr) {
            painter.fill(part, stroke.colour);
        } else if (stroke.side == 0) {
            painter.blend(part, *stroke.image, part.x - stroke.x, part.y - stroke.y, stroke.colour);
        } else {
            paint_mosaic(painter, stroke, part);
        }
    }
}

template <class Painter>
void Frame::paint_mosaic(Painter& painter, const Stroke& mosaic, Rect area) const {
    const int side = mosaic.side;
    const int per_row = mosaic.image->width() / side;
    for (int row = (area.y - mosaic.y) / side; mosaic.y + (row * side) < area.bottom(); ++row) {
        const std::uint16_t* tiles = tile_row(mosaic, row);
        for (int column = (area.x - mosaic.x) / side; mosaic.x + (column * side) < area.right(); ++column) {
            const Rect cell{mosaic.x + (column * side), mosaic.y + (row * side), side, side};
            const Rect part = cell.within(area);
            painter.copy(part, *mosaic.image, (tiles[column] % per_row * side) + part.x - cell.x,
                         (tiles[column] / per_row * side) + part.y - cell.y);
        }
    }
}

}  // namespace pearlwake::platform
