// Figures that take more than one sprite, or a sprite that is changed.
#pragma once

#include <optional>

#include "pearlwake/view/canvas.hpp"

namespace pearlwake::view {

// `frame` moves its limbs. `marked` adds the sign that tells a named hunter apart without its colour.
void draw_hunter(Canvas& canvas, Box box, Species kind, Direction looking, int frame = 0, bool marked = false,
                 Rgba tint = platform::white);

struct BossPose {
    bool faces_left = false;
    int frame = 0;
    int wounds = 0;
    Rgba tint = platform::white;  // of all but what shines
    double shine = 1;
};
inline constexpr double boss_size = 3;  // as against any other hunter
// The box is that of the whole, large figure.
void draw_boss(Canvas& canvas, Box box, Species kind, const BossPose& pose = {});

struct SubPose {
    Direction heading = Direction::right;
    bool faces_left = false;  // while it climbs or dives
    int propeller = 0;
    std::optional<Rgba> colour;  // in place of its own
};
void draw_sub(Canvas& canvas, Box box, const SubPose& pose = {}, Rgba tint = platform::white);
Treatment sub_treatment(const SubPose& pose);

// For its name, its path and its share of a chart.
Rgba hunter_colour(const Theme& theme, Species kind);

}  // namespace pearlwake::view
