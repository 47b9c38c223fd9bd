// What a sketch amounts to: what `pearlwake check` would say, and its coral.
#pragma once

#include <vector>

#include "pearlwake/level/coral.hpp"
#include "pearlwake/level/edit/sketch.hpp"

namespace pearlwake::edit {

struct Survey {
    LevelReading reading;
    std::vector<CoralHead> heads;
    std::vector<CoralHead> bare_heads;  // these need only a pearl beside them
};

Survey survey_of(const Sketch& sketch);

}  // namespace pearlwake::edit
