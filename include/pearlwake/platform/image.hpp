// A picture in memory, and the few things that are done to one: fill, draw on, scale, read and write as PNG.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/files.hpp"
#include "pearlwake/platform/pixels.hpp"

namespace pearlwake::platform {

// Pixels to draw on, which belong to an Image or to the window. Each is 0xAARRGGBB, not premultiplied.
struct Surface {
    std::uint32_t* pixels = nullptr;
    int pitch = 0;  // in pixels
    Size size;

    [[nodiscard]] std::uint32_t* row(int y) const { return pixels + (static_cast<std::ptrdiff_t>(y) * pitch); }
    [[nodiscard]] Surface part(Rect area) const { return {row(area.y) + area.x, pitch, area.size()}; }
};

class Image {
public:
    Image() = default;
    explicit Image(Size size, Rgba colour = transparent);

    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, size_.width, size_.height}; }
    [[nodiscard]] bool empty() const { return pixels_.empty(); }
    [[nodiscard]] const std::uint32_t* row(int y) const {
        return pixels_.data() + (static_cast<std::ptrdiff_t>(y) * size_.width);
    }
    [[nodiscard]] Rgba at(int x, int y) const { return Rgba::unpacked(row(y)[x]); }

    // Images with the same stamp hold the same pixels, so caches know an image by it.
    [[nodiscard]] std::uint64_t stamp() const { return stamp_; }
    // Gives the image a new stamp.
    Surface edit();

    bool operator==(const Image& other) const { return size_ == other.size_ && pixels_ == other.pixels_; }

private:
    Size size_;
    std::vector<std::uint32_t> pixels_;
    std::uint64_t stamp_ = 0;
};

// A number that no earlier call has returned.
std::uint64_t new_stamp();

// In these three, `area` lies inside the target, and the source has as much room from (x, y) on.
// The first two blend, and take the target to be opaque.
void fill(const Surface& target, Rect area, Rgba colour);
void blend(const Surface& target, Rect area, const Image& source, int x, int y, Rgba tint = white);
void copy(const Surface& target, Rect area, const Image& source, int x, int y);

// As if enlarged by a whole number and then reduced by averaging: pixel art stays sharp and even at any size.
Image scaled(const Image& source, Rect part, Size size);
// The smallest rectangle that holds all that is not transparent.
Rect inked_bounds(const Image& image);

// These throw InputError.
Image decode_png(std::string_view bytes, const std::string& file);
void save_png(const Image& image, const Path& path);

}  // namespace pearlwake::platform
