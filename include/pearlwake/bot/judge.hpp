// How the expert values a World that it has imagined.
#pragma once

#include <vector>

#include "pearlwake/game/arena.hpp"

namespace pearlwake::bot {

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

// Whether the level has gone on too long to play for points. Cannons and treasure that come back never run out.
bool is_out_of_patience(const World& world, const Arena& arena);

// What a crystal should bring in before it is taken. It falls as the level goes on, so that no level lasts for ever.
Score crystal_price(const World& world, const Arena& arena);

// For each tick: a bead that is missing is light and shelter that he goes without.
Score cost_of_short_wake(const World& world, const Arena& arena);

// The score, and what is as good as scored.
Score worth(const World& world, const Arena& arena, const Compass& compass);

}  // namespace pearlwake::bot
