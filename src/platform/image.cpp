// Blending is ours because it is measured to be over three times as fast as SDL 2.26's blits, tinted or not. pixman is
// no faster on sprites, and would be one more library.
#include "pearlwake/platform/image.hpp"

#include <atomic>
#include <bit>
#include <cstring>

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

// Blue, green and red, each times the alpha, so that transparent pixels leave no dark fringe; and the alpha.
using Ink [[gnu::vector_size(16)]] = float;
using Levels [[gnu::vector_size(16)]] = std::int32_t;
struct InkPot {
    Ink ink{};
};

Ink ink_of(std::uint32_t pixel) {
    const Quad parts = (Quad{} + pixel) & Quad{0xFFU, 0xFF00U, 0xFF0000U, 0};
    const Ink colour = __builtin_convertvector(std::bit_cast<Levels>(parts), Ink) * Ink{1, 0x1p-8F, 0x1p-16F, 0};
    return (colour + Ink{0, 0, 0, 1}) * static_cast<float>(pixel >> 24U);
}

std::uint32_t pixel_of(Ink ink) {
    constexpr float faintest = 1e-9F;
    const auto levels = std::bit_cast<Quad>(__builtin_convertvector((ink / (ink[3] + faintest)) + 0.5F, Levels));
    const auto alpha = static_cast<std::uint32_t>(static_cast<int>((2 * ink[3]) + 1) / 2);
    return levels[0] | (levels[1] << 8U) | (levels[2] << 16U) | (alpha << 24U);
}

// The source pixels under one target pixel, along one axis, and the share that each has in it.
struct Footprint {
    Footprint(int pixel, int source_length, int target_length)
        : first(pixel * source_length / target_length), last((((pixel + 1) * source_length) - 1) / target_length) {
        const auto share = [&](int length) { return static_cast<float>(length) / static_cast<float>(source_length); };
        if (first == last) return;
        first_share = share(((first + 1) * target_length) - (pixel * source_length));
        last_share = share(((pixel + 1) * source_length) - (last * target_length));
        middle_share = share(target_length);
    }

    [[nodiscard]] Ink mean(const auto& ink_at) const {
        Ink sum = (ink_at(first) * first_share) + (ink_at(last) * last_share);
        for (int middle = first + 1; middle < last; ++middle) sum += ink_at(middle) * middle_share;
        return sum;
    }

    int first;
    int last;
    float first_share = 1;
    float last_share = 0;
    float middle_share = 0;
};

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
    for (int x = 0; x < size.width; ++x) columns.emplace_back(x, part.width, size.width);
    std::vector<InkPot> line(part.width);
    for (int y = 0; y < size.height; ++y) {
        const Footprint down(y, part.height, size.height);
        std::uint32_t* row = target.row(y);
        if (y > 0 && Footprint(y - 1, part.height, size.height).first == down.last) {
            std::copy_n(target.row(y - 1), size.width, row);
            continue;
        }
        for (int x = 0; x < part.width; ++x) {
            line[x].ink = down.mean([&](int source_y) { return ink_of(source.row(part.y + source_y)[part.x + x]); });
        }
        for (const Footprint& across : columns) *row++ = pixel_of(across.mean([&](int x) { return line[x].ink; }));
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
