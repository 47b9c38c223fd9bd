#include "pearlwake/platform/frame.hpp"

namespace pearlwake::platform {
namespace {

struct SoftwarePainter {
    Surface target;

    void fill(Rect area, Rgba colour) const { platform::fill(target, area, colour); }
    void copy(Rect area, const Image& image, int x, int y) const { platform::copy(target, area, image, x, y); }
    void blend(Rect area, const Image& image, int x, int y, Rgba tint) const {
        platform::blend(target, area, image, x, y, tint);
    }
};

}  // namespace

void Frame::begin(Size size, Rgba background) {
    size_ = size;
    clip_ = bounds();
    strokes_.clear();
    background.alpha = 255;
    fill(clip_, background);
}

void Frame::fill(Rect area, Rgba colour) {
    area = area.within(clip_);
    if (!area.empty() && colour.alpha > 0)
        strokes_.push_back({.area = area, .colour = colour, .opaque = colour.alpha == 255});
}

void Frame::draw(const Image& image, int x, int y, Rgba tint) {
    const Rect area = Rect{x, y, image.width(), image.height()}.within(clip_);
    if (!area.empty() && tint.alpha > 0) strokes_.push_back({area, x, y, tint, image.stamp(), &image});
}

void Frame::cover(const Image& image, int x, int y) {
    const Rect area = Rect{x, y, image.width(), image.height()}.within(clip_);
    if (!area.empty()) strokes_.push_back({area, x, y, white, image.stamp(), &image, true});
}

std::span<const Stroke> Frame::unhidden_in(Rect area) const {
    for (std::size_t index = strokes_.size(); index-- > 0;) {
        const Stroke& stroke = strokes_[index];
        if (stroke.opaque && area.within(stroke.area) == area) return strokes().subspan(index);
    }
    return strokes_;
}

// In bands, so that each stays in the processor's cache and skips what is hidden in it.
void paint(const Frame& frame, const Surface& target, Rect area) {
    constexpr int band_height = 96;
    SoftwarePainter painter{target};
    area = area.within({0, 0, target.size.width, target.size.height});
    for (int y = area.y; y < area.bottom() && area.width > 0; y += band_height) {
        frame.paint(painter, {area.x, y, area.width, std::min(band_height, area.bottom() - y)});
    }
}

Image to_image(const Frame& frame) {
    Image image(frame.size());
    paint(frame, image.edit(), frame.bounds());
    return image;
}

}  // namespace pearlwake::platform
