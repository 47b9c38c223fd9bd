// How the expert values a World that it has imagined.
#pragma once

#include <vector>

#include "pacman/game/arena.hpp"

namespace pacman::bot {

// For each place, the number of steps to the nearest thing worth having.
class Compass {
public:
    void aim(const World& world, const Arena& arena);
    [[nodiscard]] int steps_from(const Arena& arena, Cell cell) const { return steps_[arena.place_number(cell)]; }

private:
    void add(const Arena& arena, Cell cell, int steps);
    void spread(const World& world, const Arena& arena);

    std::vector<int> steps_;
    std::vector<Cell> queue_;
};

// Whether the level has gone on too long to play for points. Guns and fruit that come back never run out.
bool is_out_of_patience(const World& world, const Arena& arena);

// What an energizer should bring in before it is eaten. It falls as the level goes on, so that no level lasts for ever.
Score energizer_price(const World& world, const Arena& arena);

// The score, and what is as good as scored.
Score worth(const World& world, const Arena& arena, const Compass& compass);

}  // namespace pacman::bot
