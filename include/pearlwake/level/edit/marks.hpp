// The tiles of which a maze has only so many: starts, portals and hunters.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "pearlwake/level/edit/document.hpp"

namespace pearlwake::edit {

// There is only one of each, in a cell or on the seam between two.
inline constexpr std::array single_marks{Tile::sub, Tile::treasure};

constexpr bool is_single_mark(Tile tile) {
    return std::ranges::count(single_marks, tile) > 0;
}

std::vector<Cell> cells_holding(const Grid<Ink>& cells, Tile tile);
bool has_hunter_marks(const Grid<Ink>& cells);

// Those that the game supplies because the maze marks none. They would be gone with its first mark.
std::vector<HunterStart> unmarked_hunters(const Document& document);
// Each at its start, or in the nearest cell that holds no more than a pearl.
void mark_hunters(Grid<Ink>& cells, const std::vector<HunterStart>& hunters);

}  // namespace pearlwake::edit
