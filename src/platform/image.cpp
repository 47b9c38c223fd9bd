#include "pearlwake/platform/image.hpp"

#include <atomic>
#include <cstring>

namespace pearlwake::platform {
namespace {

constexpr std::uint32_t opaque_bits = 0xFF000000U;
constexpr std::uint32_t red_and_blue = 0x00FF00FFU;

// Divides two 16-bit sums by 255 at once, to the nearest.
constexpr std::uint32_t over_255(std::uint32_t pair) {
    pair += 0x00800080U;
    return ((pair + ((pair >> 8U) & red_and_blue)) >> 8U) & red_and_blue;
}

constexpr std::uint32_t laid_over(std::uint32_t below, std::uint32_t above, std::uint32_t alpha) {
    const std::uint32_t rest = 255 - alpha;
    const std::uint32_t outer = over_255(((above & red_and_blue) * alpha) + ((below & red_and_blue) * rest));
    const std::uint32_t green = over_255((((above >> 8U) & 255U) * alpha) + (((below >> 8U) & 255U) * rest));
    return opaque_bits | outer | (green << 8U);
}

constexpr std::uint32_t tinted(std::uint32_t pixel, Rgba tint) {
    const std::uint32_t outer = over_255(((pixel & 0xFF0000U) * tint.red) | ((pixel & 255U) * tint.blue));
    const std::uint32_t inner =
        over_255((((pixel >> 8U) & 0xFF0000U) * tint.alpha) | (((pixel >> 8U) & 255U) * tint.green));
    return outer | (inner << 8U);
}

// The source pixels under one target pixel, along one axis. A source pixel is `unit` long.
struct Footprint {
    int begin = 0;
    int end = 0;
    int unit = 1;

    [[nodiscard]] int first() const { return begin / unit; }
    [[nodiscard]] int last() const { return (end - 1) / unit; }
    [[nodiscard]] int share(int pixel) const {
        return std::min(end, (pixel + 1) * unit) - std::max(begin, pixel * unit);
    }
};

// Colours count by their alpha, so that transparent pixels leave no dark fringe.
std::uint32_t average(const Image& source, Rect part, Footprint across, Footprint down) {
    const int left = across.first();
    const int right = across.last();
    const int top = down.first();
    const int bottom = down.last();
    if (left == right && top == bottom) return source.row(part.y + top)[part.x + left];
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 0;
    for (int y = top; y <= bottom; ++y) {
        const double height = down.share(y);
        for (int x = left; x <= right; ++x) {
            const Rgba colour = source.at(part.x + x, part.y + y);
            const double weight = height * across.share(x) * colour.alpha;
            red += weight * colour.red;
            green += weight * colour.green;
            blue += weight * colour.blue;
            alpha += weight;
        }
    }
    if (alpha == 0) return 0;
    const auto mean = [](double sum, double count) { return static_cast<std::uint8_t>((sum + (count / 2)) / count); };
    return Rgba{mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, part.area())}.packed();
}

}  // namespace

std::uint64_t new_stamp() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

Image::Image(Size size, Rgba colour)
    : size_(size), pixels_(static_cast<std::size_t>(size.width) * size.height, colour.packed()), stamp_(new_stamp()) {}

Surface Image::edit() {
    stamp_ = new_stamp();
    return {pixels_.data(), size_.width, size_};
}

void Image::add_rows(int count) {
    size_.height += count;
    pixels_.resize(static_cast<std::size_t>(size_.width) * size_.height);
    stamp_ = new_stamp();
}

void fill(const Surface& target, Rect area, Rgba colour) {
    if (area.empty()) return;
    const std::uint32_t above = colour.packed();
    if (colour.alpha == 255) {
        std::uint32_t* first = target.row(area.y) + area.x;
        std::fill_n(first, area.width, above);
        for (int y = area.y + 1; y < area.bottom(); ++y) {
            std::memcpy(target.row(y) + area.x, first, sizeof above * area.width);
        }
        return;
    }
    // Most pixels are like the one before.
    std::uint32_t below = 0;
    std::uint32_t result = laid_over(below, above, colour.alpha);
    for (int y = area.y; y < area.bottom(); ++y) {
        for (std::uint32_t *pixel = target.row(y) + area.x, *end = pixel + area.width; pixel != end; ++pixel) {
            if (*pixel != below) {
                below = *pixel;
                result = laid_over(below, above, colour.alpha);
            }
            *pixel = result;
        }
    }
}

void blend(const Surface& target, Rect area, const Image& source, int x, int y, Rgba tint) {
    const bool plain = tint == white;
    for (int row = 0; row < area.height; ++row) {
        const std::uint32_t* from = source.row(y + row) + x;
        std::uint32_t* to = target.row(area.y + row) + area.x;
        for (int column = 0; column < area.width; ++column) {
            if ((from[column] & opaque_bits) == 0) continue;
            const std::uint32_t above = plain ? from[column] : tinted(from[column], tint);
            to[column] = above >= opaque_bits ? above : laid_over(to[column], above, above >> 24U);
        }
    }
}

void copy(const Surface& target, Rect area, const Image& source, int x, int y) {
    const std::uint32_t* from = source.row(y) + x;
    std::uint32_t* to = target.row(area.y) + area.x;
    const std::ptrdiff_t source_pitch = source.width();
    for (std::ptrdiff_t row = 0; row < area.height; ++row) {
        std::memcpy(to + (row * target.pitch), from + (row * source_pitch), sizeof *to * area.width);
    }
}

Image scaled(const Image& source, Rect part, Size size) {
    Image result(size);
    const Surface target = result.edit();
    if (size == part.size()) {
        copy(target, result.bounds(), source, part.x, part.y);
        return result;
    }
    for (int y = 0; y < size.height; ++y) {
        const Footprint down{y * part.height, (y + 1) * part.height, size.height};
        std::uint32_t* row = target.row(y);
        for (int x = 0; x < size.width; ++x) {
            row[x] = average(source, part, {x * part.width, (x + 1) * part.width, size.width}, down);
        }
    }
    return result;
}

Rect inked_bounds(const Image& image) {
    Rect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const std::uint32_t* row = image.row(y);
        int left = 0;
        int right = image.width();
        while (left < right && (row[left] & opaque_bits) == 0) ++left;
        while (left < right && (row[right - 1] & opaque_bits) == 0) --right;
        const Rect ink{left, y, right - left, 1};
        if (!ink.empty()) bounds = bounds.empty() ? ink : bounds.joined(ink);
    }
    return bounds;
}

}  // namespace pearlwake::platform
