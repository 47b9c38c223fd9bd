// One screenful: the scores on top, the maze scrolled to Pip, and a line for messages below.
#pragma once

#include <vector>

#include "pearlwake/terminal/look.hpp"

namespace pearlwake::terminal {

struct Size {
    int columns = 0;
    int rows = 0;
};

struct Placed {
    int column = 0;
    int row = 0;
    Stamp stamp;
    bool operator==(const Placed&) const = default;
};
// In the order of drawing. No stamp passes the edge.
using Picture = std::vector<Placed>;

struct Captions {
    Score high_score = 0;
    std::string message;         // when empty: READY!, the game's end, or the keys
    int high_score_speed = 100;  // percent, at which that was set
};

Picture compose(const World& world, const Arena& arena, const Look& look, const Captions& captions, Size size);

}  // namespace pearlwake::terminal
