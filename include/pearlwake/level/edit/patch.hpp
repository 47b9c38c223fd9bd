// A rectangle of cells that is taken from a sketch, turned, and laid down again.
#pragma once

#include <cstdint>
#include <vector>

#include "pearlwake/level/edit/sketch.hpp"

namespace pearlwake::edit {

struct Area {
    Cell corner;  // the top left
    int width = 0;
    int height = 0;

    static Area between(Cell one, Cell other);
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= corner.x && cell.y >= corner.y && cell.x < corner.x + width && cell.y < corner.y + height;
    }
    bool operator==(const Area&) const = default;
};

Area whole_area(const Sketch& sketch);

struct Patch {
    Grid<Ink> cells;
    std::vector<Cell> no_up;  // from its own corner
};

enum class Transform : std::uint8_t { left_to_right, top_to_bottom, clockwise, anticlockwise };

// Walls, gates and currents face the new way.
Tile turned(Tile tile, Transform turn);
Patch turned(const Patch& patch, Transform turn);
// A quarter turn swaps the maze's width and height.
void turn_whole(Sketch& sketch, Transform turn);

// The area lies inside the maze.
Patch patch_of(const Sketch& sketch, Area area);
void clear_area(Sketch& sketch, Area area);
// Leaves out what hangs over the edge, and a start that the maze already has. A pair of portals that it already has
// becomes a free pair, or is left out too.
void lay_patch(Sketch& sketch, Patch patch, Cell corner);

}  // namespace pearlwake::edit
