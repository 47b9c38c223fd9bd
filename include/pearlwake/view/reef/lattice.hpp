// Whatever changes slowly, such as light, is worked out at a few samples a cell and stretched over the pixels.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace pearlwake::view {

// Values from 0 to 255, which the processor works on at once.
inline constexpr int lane_count = 8;
using Lanes [[gnu::vector_size(2 * lane_count)]] = std::uint16_t;

inline Lanes lanes_at(const std::uint16_t* values) {
    Lanes lanes;
    std::memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

// `share` runs from 0 to 256.
inline Lanes mixed(Lanes from, Lanes to, std::uint16_t share) {
    return ((from << 8U) + ((to - from) * share)) >> 8U;
}

inline Lanes mixed(Lanes from, Lanes to, Lanes shares) {
    return ((from << 8U) + ((to - from) * shares)) >> 8U;
}

using SignedLanes [[gnu::vector_size(2 * lane_count)]] = std::int16_t;
inline constexpr SignedLanes lane_numbers{0, 1, 2, 3, 4, 5, 6, 7};

inline SignedLanes all_lanes(int value) {
    return SignedLanes{} + static_cast<std::int16_t>(value);
}

inline SignedLanes with_sign(Lanes lanes) {
    return std::bit_cast<SignedLanes>(lanes);
}

inline SignedLanes larger(SignedLanes one, SignedLanes other) {
    return one > other ? one : other;
}

inline SignedLanes smaller(SignedLanes one, SignedLanes other) {
    return one < other ? one : other;
}

// From 0 to `most`.
inline Lanes clamped(SignedLanes values, int most) {
    return std::bit_cast<Lanes>(smaller(larger(values, SignedLanes{}), all_lanes(most)));
}

// Blue, green and red, of a colour in each lane.
struct Channels {
    Lanes blue;
    Lanes green;
    Lanes red;
};

// Where a pixel lies between two samples. Sample 0 is the one just before the first cell.
struct Between {
    int sample = 0;
    std::uint16_t share = 0;
    std::uint16_t pixels_left = 1;  // between the same two, this one included
};

// For each pixel along `cells` cells.
inline std::vector<Between> stretch(int cells, int samples_a_cell, int pixels_a_cell) {
    std::vector<Between> pixels(static_cast<std::size_t>(cells) * pixels_a_cell);
    for (int pixel = 0; pixel < pixels_a_cell; ++pixel) {
        const int place = (((2 * pixel) + 1) * samples_a_cell * 128 / pixels_a_cell) + 128;
        for (int cell = 0; cell < cells; ++cell) {
            pixels[(cell * pixels_a_cell) + pixel] = {(cell * samples_a_cell) + (place / 256),
                                                      static_cast<std::uint16_t>(place % 256)};
        }
    }
    for (std::size_t next = pixels.size() - 1; next > 0; --next) {
        if (pixels[next - 1].sample == pixels[next].sample) pixels[next - 1].pixels_left += pixels[next].pixels_left;
    }
    return pixels;
}

}  // namespace pearlwake::view
