// The music. A tune is assets/music/NAME.ogg; NAME_2.ogg and NAME_3.ogg are the same with one and two more layers.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "pearlwake/base/geometry.hpp"

namespace pearlwake::view {

enum class Tune : std::uint8_t { title, shallows, kelp, trench, boss };

inline constexpr int most_layers = 3;

struct TuneInfo {
    std::string_view name;
    int semitones = 0;  // from the key in which the sounds are stored to the tune's, as in tools/assets/audio/tunes.py
    int layers = most_layers;

    [[nodiscard]] std::string mix_name(int layer_count) const {
        return std::string(name) + (layer_count == 1 ? "" : "_" + std::to_string(layer_count));
    }
};

// In the order of Tune.
inline constexpr auto all_tunes =
    std::to_array<TuneInfo>({{"title", 0, 1}, {"shallows", 2}, {"kelp", -2}, {"trench", -4}, {"boss", 1}});

}  // namespace pearlwake::view
