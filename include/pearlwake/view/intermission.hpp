// The three short plays between levels. A frame follows from the play's number and the tick alone.
#pragma once

#include <optional>

#include "pearlwake/view/canvas.hpp"
#include "pearlwake/view/sounds.hpp"

namespace pearlwake::view {

inline constexpr int intermission_count = 3;
inline constexpr Ticks intermission_length = 8 * ticks_per_second + 20;

// `number` counts from 1.
void draw_intermission(Canvas& canvas, Box room, int number, Ticks tick, bool marked_hunters);

// The sound that begins on this tick; on the first, it is the play's music.
std::optional<Sound> intermission_sound(int number, Ticks tick);

}  // namespace pearlwake::view
