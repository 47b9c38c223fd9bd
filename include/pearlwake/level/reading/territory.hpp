// Where Pip can get to, and what he cannot come back from. Unlike Reach it knows no distances, so it can treat each
// stretch of plain floor as one place.
#pragma once

#include <vector>

#include "pearlwake/level/reading/outfit.hpp"

namespace pearlwake::reading {

class Territory {
public:
    explicit Territory(const Level& level, Outfit first_outfit = 0);

    [[nodiscard]] bool has(Cell cell) const { return area_of_[cell] >= 0 && reached_[area_of_[cell]] != 0; }
    // The gates and portals past which he can never get to `goal`, in reading order.
    [[nodiscard]] std::vector<Cell> traps(Cell goal) const;

private:
    // A step from one area into another. It adds `change` to each of the outfits that can take it.
    struct Crossing {
        int from = 0;
        int to = 0;
        Outfits outfits = 0;
        int change = 0;
        Cell cause;  // the gate or portal
    };
    enum class Sense : std::uint8_t { forwards, backwards };

    void add_crossings(const Level& level, Cell from, Cell entered);
    [[nodiscard]] std::vector<Outfits> spread(int area, Outfits outfits, Sense sense) const;

    Grid<int> area_of_;  // each device is an area by itself; -1 in a wall
    int area_count_ = 0;
    std::vector<Crossing> crossings_;
    std::vector<Outfits> reached_;  // by area
};

}  // namespace pearlwake::reading
