// Blending is ours because it is measured to be over three times as fast as SDL 2.26's blits, tinted or not. pixman is
// no faster on sprites, and would be one more library.
#include "pearlwake/platform/image.hpp"

#include <atomic>
#include <bit>
#include <cstring>
#include <span>

namespace pearlwake::platform {
namespace {

constexpr std::uint32_t opaque_bits = 0xFF000000U;
constexpr std::uint32_t red_and_blue = 0x00FF00FFU;

// Four pixels at once, and the same bits as eight sums of 16 bits.
using Quad [[gnu::vector_size(16)]] = std::uint32_t;
using Sums [[gnu::vector_size(16)]] = std::uint16_t;
constexpr int quad_pixels = 4;

Sums red_blue(Quad pixels) {
    return std::bit_cast<Sums>(pixels & red_and_blue);
}

Sums alpha_green(Quad pixels) {
    return std::bit_cast<Sums>(pixels) >> 8U;
}

// Divides each sum by 255, to the nearest, and puts the pixels together again.
inline Quad over_255(Sums reds_blues, Sums alphas_greens) {
    reds_blues += 128;
    alphas_greens += 128;
    return std::bit_cast<Quad>(((reds_blues + (reds_blues >> 8U)) >> 8U) |
                               ((alphas_greens + (alphas_greens >> 8U)) & 0xFF00U));
}

inline Quad laid_over(Quad below, Quad above) {
    const auto alpha = std::bit_cast<Sums>((above >> 24U) | (above >> 24U << 16U));
    const Sums rest = 255 - alpha;
    return opaque_bits | over_255((red_blue(above) * alpha) + (red_blue(below) * rest),
                                  (alpha_green(above) * alpha) + (alpha_green(below) * rest));
}

inline Quad tinted(Quad pixels, Quad tint) {
    return over_255(red_blue(pixels) * red_blue(tint), alpha_green(pixels) * alpha_green(tint));
}

// `mix` is given pixels of both rows, and returns those to keep in the first.
template <class Mix>
void mix_row(std::uint32_t* to, const std::uint32_t* from, int count, Mix mix) {
    for (; count >= quad_pixels; count -= quad_pixels, to += quad_pixels, from += quad_pixels) {
        Quad below;
        Quad above;
        std::memcpy(&below, to, sizeof below);
        std::memcpy(&above, from, sizeof above);
        below = mix(below, above);
        std::memcpy(to, &below, sizeof below);
    }
    for (int index = 0; index < count; ++index) to[index] = mix(Quad{to[index]}, Quad{from[index]})[0];
}

// The source pixels under one target pixel, along one axis. A source pixel is `unit` long.
struct Footprint {
    int begin;
    int end;
    int unit;
    int first = begin / unit;
    int last = (end - 1) / unit;

    [[nodiscard]] int share(int pixel) const {
        return std::min(end, (pixel + 1) * unit) - std::max(begin, pixel * unit);
    }
};

// Colours count by their alpha, so that transparent pixels leave no dark fringe.
std::uint32_t average(const Image& source, Rect part, const Footprint& across, const Footprint& down) {
    std::int64_t red = 0;
    std::int64_t green = 0;
    std::int64_t blue = 0;
    std::int64_t alpha = 0;
    for (int y = down.first; y <= down.last; ++y) {
        const std::int64_t height = down.share(y);
        for (int x = across.first; x <= across.last; ++x) {
            const Rgba colour = source.at(part.x + x, part.y + y);
            const std::int64_t weight = height * across.share(x) * colour.alpha;
            red += weight * colour.red;
            green += weight * colour.green;
            blue += weight * colour.blue;
            alpha += weight;
        }
    }
    if (alpha == 0) return 0;
    const auto mean = [](std::int64_t sum, std::int64_t count) {
        return static_cast<std::uint8_t>(static_cast<double>((2 * sum) + count) / static_cast<double>(2 * count));
    };
    return Rgba{mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, part.area())}.packed();
}

void scale_row(std::uint32_t* row, const Image& source, Rect part, std::span<const Footprint> columns,
               const Footprint& down) {
    const std::uint32_t* upper = source.row(part.y + down.first) + part.x;
    const std::uint32_t* lower = source.row(part.y + down.last) + part.x;
    const bool is_shallow = down.last - down.first <= 1;
    for (const Footprint& across : columns) {
        const std::uint32_t corner = upper[across.first];
        const std::uint32_t differences =
            (corner ^ upper[across.last]) | (corner ^ lower[across.first]) | (corner ^ lower[across.last]);
        const bool is_plain = is_shallow && across.last - across.first <= 1 && differences == 0;
        *row++ = is_plain ? corner : average(source, part, across, down);
    }
}

}  // namespace

std::uint64_t new_stamp() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

Image::Image(Size size, Rgba colour)
    : size_(size), pixels_(static_cast<std::size_t>(size.width) * size.height), stamp_(new_stamp()) {
    if (colour != transparent) std::ranges::fill(pixels_, colour.packed());
}

Surface Image::edit() {
    stamp_ = new_stamp();
    return {pixels_.data(), size_.width, size_};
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
    for (int y = area.y; y < area.bottom(); ++y) {
        std::uint32_t* row = target.row(y) + area.x;
        mix_row(row, row, area.width, [above](Quad below, Quad) { return laid_over(below, Quad{} + above); });
    }
}

void blend(const Surface& target, Rect area, const Image& source, int x, int y, Rgba tint) {
    const Quad tints = Quad{} + tint.packed();
    for (int row = 0; row < area.height; ++row) {
        const std::uint32_t* from = source.row(y + row) + x;
        std::uint32_t* to = target.row(area.y + row) + area.x;
        if (tint == white) {
            mix_row(to, from, area.width, [](Quad below, Quad above) { return laid_over(below, above); });
        } else {
            mix_row(to, from, area.width,
                    [tints](Quad below, Quad above) { return laid_over(below, tinted(above, tints)); });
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
    std::vector<Footprint> columns;
    columns.reserve(size.width);
    for (int x = 0; x < size.width; ++x) columns.push_back({x * part.width, (x + 1) * part.width, size.width});
    for (int y = 0; y < size.height; ++y) {
        const Footprint down{y * part.height, (y + 1) * part.height, size.height};
        const bool repeats_last_row = down.begin - part.height >= down.last * size.height;
        if (repeats_last_row) {
            std::copy_n(target.row(y - 1), size.width, target.row(y));
        } else {
            scale_row(target.row(y), source, part, columns, down);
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
