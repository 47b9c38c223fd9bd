// The dive chart's water and rock: a band for each row of levels, with a way down at alternate ends.
#pragma once

#include <map>
#include <optional>

#include "pearlwake/view/diorama.hpp"

namespace pearlwake::scenes::adventure {

// The route runs to and fro, so every other row is reversed. This maps a level to its place, and a place to its level.
constexpr int to_and_fro(int number, int columns) {
    const int row = number / columns;
    return row % 2 == 0 ? number : (row * columns) + (columns - 1 - (number % columns));
}

struct Band {
    int row = 0;
    view::Box box;
    Zone zone = Zone::shallows;
    std::optional<double> way_in;  // across the screen; none where the band has no roof
    std::optional<double> way_out;
};

class Chart {
public:
    void draw_band(view::Canvas& canvas, const Band& band);

private:
    std::map<int, view::Diorama> bands_;
};

// A string of beads. Where the player has not been, it is faint.
void draw_route(view::Canvas& canvas, view::Spot from, view::Spot to, bool is_travelled);

}  // namespace pearlwake::scenes::adventure
