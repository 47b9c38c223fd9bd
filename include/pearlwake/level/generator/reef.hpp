// A reef in cells, and the steps that furnish it, in their order.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "pearlwake/level/generator/blocks.hpp"

namespace pearlwake::generator {

struct Reef {
    Grid<Tile> tiles;             // every wall is a full one
    Grid<std::uint8_t> is_shore;  // the surrounding rock, as against a head or a corridor
    std::vector<Cell> doorsteps;
    std::vector<std::array<Cell, 2>> portals;

    // Where a swimmer comes to by one step, if the step is allowed.
    [[nodiscard]] std::optional<Cell> step(Cell from, Direction way) const;
    // How far each cell is from the nearest of these; -1 if there is no way to it.
    [[nodiscard]] Grid<int> steps_from(std::vector<Cell> cells) const;
};

Reef carve(const Blocks& blocks, MazeSize size);

// These two are false if the rock has no room.
bool dig_dens(Reef& reef, const std::vector<Tile>& hunters, Random& random);
bool dig_portals(Reef& reef, int pairs, Random& random);
void dig_tunnels(Reef& reef, Random& random);
void lay_currents(Reef& reef, int count, Random& random);
// Pip's start, the treasure, the crystals and the cannons. False if no start is far enough from the dens.
bool place_things(Reef& reef, const ReefPlan& plan, Random& random);

// Of a hundred chases of a sub that keeps still, how many leave a hunter that steers as the crow flies circling far
// away from it.
int lost_chases(const Reef& reef);

}  // namespace pearlwake::generator
