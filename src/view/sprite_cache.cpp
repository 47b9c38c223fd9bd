#include "pearlwake/view/sprite_cache.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pearlwake::view {

using platform::Image;
using platform::Rgba;

namespace {

constexpr int largest_shared_sprite = 80 * 80;  // pixels

// What is white stays white, and the rest takes the new colour.
Rgba dyed(Rgba pixel, Rgba colour) {
    const int least = std::min({pixel.red, pixel.green, pixel.blue});
    const int range = std::max({pixel.red, pixel.green, pixel.blue}) - least;
    const auto channel = [&](int share) { return static_cast<std::uint8_t>(least + (range * share / 255)); };
    return {channel(colour.red), channel(colour.green), channel(colour.blue), pixel.alpha};
}

Rgba treated(Rgba pixel, const Treatment& treatment) {
    using enum Treatment::Dye;
    const Rgba colour = treatment.colour;
    if (pixel.alpha < solid_alpha) pixel.alpha = std::min(255, pixel.alpha * treatment.glow / 100);
    if (treatment.dye == silhouette) return {colour.red, colour.green, colour.blue, pixel.alpha};
    const bool takes_dye = treatment.dye == colours || (treatment.dye == warm_colours && pixel.red > pixel.blue);
    return takes_dye ? dyed(pixel, colour) : pixel;
}

template <class PixelAt>
Image image_from(platform::Size size, PixelAt pixel_at) {
    Image image(size);
    const platform::Surface surface = image.edit();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) surface.row(y)[x] = pixel_at(x, y).packed();
    }
    return image;
}

double distance_from_middle(int x, int y, int radius) {
    const double across = x + 0.5 - radius;
    const double down = y + 0.5 - radius;
    return std::sqrt((across * across) + (down * down));
}

}  // namespace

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
        if (ink == whole.bounds()) {
            entry.cutout = {std::move(whole)};
        } else if (!ink.empty()) {
            entry.cutout = {platform::scaled(whole, ink, ink.size()), ink.x, ink.y};
        }
        pixels_added_ += ink.area() + 64;
    }
    entry.last_used = frames_;
    return entry.cutout;
}

const Cutout& SpriteCache::scaled(const Image& source, platform::Rect part, platform::Size size,
                                  const Treatment& treatment) {
    return find_or_make({Shape::picture, source.stamp(), part, size, treatment}, [&] {
        if (treatment == Treatment{}) return platform::scaled(source, part, size);
        const Image changed = image_from(part.size(), [&](int x, int y) {
            return treated(source.at(treatment.mirrored ? part.right() - 1 - x : part.x + x, part.y + y), treatment);
        });
        return platform::scaled(changed, changed.bounds(), size);
    });
}

const Cutout& SpriteCache::ring(int radius, int thickness) {
    return find_or_make({.shape = Shape::ring, .size = {radius, thickness}}, [&] {
        return image_from({2 * radius, 2 * radius}, [&](int x, int y) {
            const double depth = radius - distance_from_middle(x, y, radius);
            const double inner = thickness < radius ? thickness - depth : 1;
            return platform::white.faded(std::min(depth, inner) + 0.5);
        });
    });
}

const Cutout& SpriteCache::glow(int radius) {
    return find_or_make({.shape = Shape::glow, .size = {radius, radius}}, [&] {
        return image_from({2 * radius, 2 * radius}, [&](int x, int y) {
            const double depth = std::max(0.0, 1 - (distance_from_middle(x, y, radius) / radius));
            return platform::white.faded(depth * depth * (3 - (2 * depth)));
        });
    });
}

const Cutout& SpriteCache::beam(Direction way, int length, int width) {
    const platform::Size size = is_horizontal(way) ? platform::Size{length, width} : platform::Size{width, length};
    const bool backwards = way == Direction::up || way == Direction::left;
    return find_or_make({.shape = Shape::beam, .stamp = index_of(way), .size = size}, [&] {
        return image_from(size, [&](int x, int y) {
            if (!is_horizontal(way)) std::swap(x, y);
            const double along = ((backwards ? length - 1 - x : x) + 0.5) / length;
            const double off_axis = std::abs(((y + 0.5) * 2 / width) - 1) / std::min(1.0, 0.14 + (1.5 * along));
            const double across = std::clamp((1 - off_axis) * 3.5, 0.0, 1.0) * (1 - (0.3 * off_axis));
            return platform::white.faded(across * (1 - along) * (1 - (0.45 * along)));
        });
    });
}

void SpriteCache::drop_large() {
    std::erase_if(entries_,
                  [](const auto& entry) { return entry.second.cutout.image.bounds().area() > largest_shared_sprite; });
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
