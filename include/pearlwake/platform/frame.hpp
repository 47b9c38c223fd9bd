// One frame as a list of fills and unscaled copies. Every renderer paints this list, so all give the same picture.
#pragma once

#include <span>
#include <vector>

#include "pearlwake/platform/image.hpp"

namespace pearlwake::platform {

struct Stroke {
    Rect area;  // clipped
    int x = 0;  // where the top left corner of the image lies
    int y = 0;
    Rgba colour;              // of a fill; otherwise a tint
    std::uint64_t stamp = 0;  // of the image
    const Image* image = nullptr;
    bool opaque = false;
};

// Images must stay as they are until the frame has been painted.
class Frame {
public:
    void begin(Size size, Rgba background);
    void fill(Rect area, Rgba colour);
    void draw(const Image& image, int x, int y, Rgba tint = white);
    // For an image with no transparency.
    void cover(const Image& image, int x, int y);
    // Drops all so far, the background too, so that the rest can be painted over a picture.
    void clear() { strokes_.clear(); }

    [[nodiscard]] Rect clip() const { return clip_; }
    void set_clip(Rect clip) { clip_ = clip; }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, size_.width, size_.height}; }
    [[nodiscard]] std::span<const Stroke> strokes() const { return strokes_; }

    // Paints all that lies in `area` through painter.fill(area, colour), painter.blend(area, image, x, y, tint) and
    // painter.copy(area, image, x, y).
    template <class Painter>
    void paint(Painter& painter, Rect area) const;

private:
    [[nodiscard]] std::span<const Stroke> unhidden_in(Rect area) const;

    Size size_;
    Rect clip_;
    std::vector<Stroke> strokes_;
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
        } else if (stroke.opaque) {
            painter.copy(part, *stroke.image, part.x - stroke.x, part.y - stroke.y);
        } else {
            painter.blend(part, *stroke.image, part.x - stroke.x, part.y - stroke.y, stroke.colour);
        }
    }
}

}  // namespace pearlwake::platform
