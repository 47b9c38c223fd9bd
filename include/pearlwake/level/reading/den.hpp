// The hunter dens: whatever lies behind a door from where Pip walks, and the ways out of them.
#pragma once

#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/reading/reach.hpp"

namespace pearlwake::reading {

// The middle of a door, just outside it. For a door of even width it lies on the seam between two cells.
struct Doorstep {
    Pixel place;
    Direction inward = Direction::down;
    std::vector<Cell> cells;  // all that lie in front of the door
};

class Dens {
public:
    Dens(const Grid<Tile>& tiles, const Reach& reach);

    // Only of doors with a room behind them.
    [[nodiscard]] const std::vector<Doorstep>& doorsteps() const { return doorsteps_; }
    [[nodiscard]] bool is_room(Cell cell) const { return inside_.has(cell) && is_ever_open((*tiles_)[cell]); }
    // Doors too.
    [[nodiscard]] int depth_of(Cell cell) const { return inside_.steps_to(cell); }
    [[nodiscard]] const Doorstep& nearest_doorstep(Cell room) const;

    // Halfway into the den, straight behind the door; then the places beside it.
    [[nodiscard]] std::vector<Pixel> seats_behind(const Doorstep& doorstep) const;
    // Sets the way out from the hunter's seat, and whether it has room to bob.
    void route(HunterStart& hunter) const;

private:
    void find_doorsteps(const Reach& reach);
    [[nodiscard]] bool is_passage(Cell cell) const { return inside_.has(cell); }
    [[nodiscard]] bool is_clear(Pixel from, Pixel to, const Doorstep& doorstep) const;
    [[nodiscard]] std::vector<Cell> path_out(Cell room) const;

    const Grid<Tile>* tiles_;
    Flood inside_;
    std::vector<Doorstep> doorsteps_;
};

// Half a cell to the right: the seam between a cell and the next.
constexpr Pixel seam_after(Cell cell) {
    return centre_of(cell).moved(Direction::right, pixels_per_cell / 2);
}

}  // namespace pearlwake::reading
