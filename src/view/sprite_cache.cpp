#include "pearlwake/view/sprite_cache.hpp"

#include <cmath>

namespace pearlwake::view {

using platform::Image;

std::size_t SpriteCache::KeyHash::operator()(const Key& key) const {
    std::size_t hash = key.stamp;
    for (const int number : {key.part.x, key.part.y, key.size.width, key.size.height}) hash = (hash * 8191) + number;
    return hash;
}

template <class Make>
const Cutout& SpriteCache::find_or_make(const Key& key, Make make) {
    Entry& entry = entries_[key];
    if (entry.last_used == 0) {
        Image whole = make();
        const platform::Rect ink = platform::inked_bounds(whole);
        if (!ink.empty()) entry.cutout = {platform::scaled(whole, ink, ink.size()), ink.x, ink.y};
        pixels_added_ += ink.area() + 64;
    }
    entry.last_used = frames_;
    return entry.cutout;
}

const Cutout& SpriteCache::scaled(const Image& source, platform::Rect part, platform::Size size) {
    return find_or_make({source.stamp(), part, size}, [&] { return platform::scaled(source, part, size); });
}

const Cutout& SpriteCache::ring(int radius, int thickness) {
    return find_or_make({.size = {radius, thickness}}, [&] {
        Image image({2 * radius, 2 * radius});
        const platform::Surface surface = image.edit();
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const double depth = radius - std::hypot(x + 0.5 - radius, y + 0.5 - radius);
                const double inner = thickness < radius ? thickness - depth : 1;
                surface.row(y)[x] = platform::white.faded(std::min(depth, inner) + 0.5).packed();
            }
        }
        return image;
    });
}

void SpriteCache::begin_frame() {
    constexpr std::int64_t pixels_between_sweeps = 4'000'000;
    if (pixels_added_ > pixels_between_sweeps) {
        std::erase_if(entries_, [&](const auto& entry) { return entry.second.last_used != frames_; });
        pixels_added_ = 0;
    }
    ++frames_;
}

}  // namespace pearlwake::view
