// Reefs from a seed. A seed and a plan give the same reef on every platform.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "pearlwake/base/random.hpp"
#include "pearlwake/level/level.hpp"

namespace pearlwake {

struct MazeSize {
    int width = 35;
    int height = 19;
    bool operator==(const MazeSize&) const = default;
};

inline constexpr MazeSize least_generated_size{19, 19};

struct NamedColour {
    std::string_view name;
    Colour colour;
};

// The colours that generated reefs take, and that the editor offers.
inline constexpr auto wall_palette = std::to_array<NamedColour>({
    {"Lagoon", Colour::hex(0x3FB8AF)},
    {"Sea glass", Colour::hex(0x86C9B0)},
    {"Kelp", Colour::hex(0x5FA463)},
    {"Olive", Colour::hex(0x9AA857)},
    {"Sand", Colour::hex(0xD2B37C)},
    {"Rust", Colour::hex(0xC4805A)},
    {"Coral", Colour::hex(0xE0837A)},
    {"Anemone", Colour::hex(0xC47FAE)},
    {"Mussel", Colour::hex(0x8C83BD)},
    {"Slate", Colour::hex(0x6494AE)},
});

// A reef has fewer crystals, currents or cannons than are asked for only if it has no room for more.
struct ReefPlan {
    MazeSize size;
    std::string hunters = named_hunter_glyphs();  // the tiles of 1 to 8
    int crystals = 4;
    int currents = 0;      // passages that run one way
    int portal_pairs = 0;  // up to 3
    int cannons = 0;
    std::string name;              // without one, it is named after its seed
    std::optional<Colour> colour;  // without one, the seed picks from the palette

    static std::string named_hunter_glyphs();
    bool operator==(const ReefPlan&) const = default;
};

// The text of a level file; load_level_text makes it a Level. Throws UsageError for a plan out of range.
std::string generate_maze(Seed seed, const ReefPlan& plan = {});

}  // namespace pearlwake
