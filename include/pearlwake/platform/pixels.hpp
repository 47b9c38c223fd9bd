// Colours, sizes and rectangles, in a picture's or the screen's own pixels.
#pragma once

#include <algorithm>
#include <cstdint>

namespace pearlwake::platform {

struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    // From 0xRRGGBB.
    static constexpr Rgba hex(std::uint32_t rgb) { return unpacked(rgb | 0xFF000000U); }
    static constexpr Rgba unpacked(std::uint32_t argb) {
        return {static_cast<std::uint8_t>(argb >> 16U), static_cast<std::uint8_t>(argb >> 8U),
                static_cast<std::uint8_t>(argb), static_cast<std::uint8_t>(argb >> 24U)};
    }
    [[nodiscard]] constexpr std::uint32_t packed() const {
        return (std::uint32_t{alpha} << 24U) | (std::uint32_t{red} << 16U) | (std::uint32_t{green} << 8U) | blue;
    }
    // Opacity runs from 0 to 1.
    [[nodiscard]] constexpr Rgba faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * std::clamp(opacity, 0.0, 1.0))};
    }
    [[nodiscard]] constexpr Rgba mixed(Rgba other, double share) const {
        const auto mix = [share](int from, int to) { return static_cast<std::uint8_t>(from + ((to - from) * share)); };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), mix(alpha, other.alpha)};
    }
    bool operator==(const Rgba&) const = default;
};

inline constexpr Rgba white{255, 255, 255};
inline constexpr Rgba black{0, 0, 0};
inline constexpr Rgba transparent{0, 0, 0, 0};

struct Size {
    int width = 0;
    int height = 0;
    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr int area() const { return empty() ? 0 : width * height; }
    [[nodiscard]] constexpr bool meets(const Rect& other) const {
        return x < other.x + other.width && other.x < x + width && y < other.y + other.height && other.y < y + height;
    }
    [[nodiscard]] constexpr Rect within(const Rect& other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }
    [[nodiscard]] constexpr Rect joined(const Rect& other) const {
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
    [[nodiscard]] constexpr Rect inset(int margin) const {
        return {x + margin, y + margin, width - (2 * margin), height - (2 * margin)};
    }
    bool operator==(const Rect&) const = default;
};

}  // namespace pearlwake::platform
