// A maze's coral heads, and how near each is to blooming.
#pragma once

#include <span>
#include <vector>

#include "pearlwake/game/world.hpp"
#include "pearlwake/level/coral.hpp"

namespace pearlwake {

class Coral {
public:
    Coral() = default;
    explicit Coral(const Level& level);

    std::vector<CoralHead> heads;

    // Those in whose ring the cell lies.
    [[nodiscard]] std::span<const int> heads_beside(Cell cell) const;
    // The head that the cell is part of; -1 for none.
    [[nodiscard]] int head_at(Cell cell) const { return head_at_.contains(cell) ? head_at_[cell] : -1; }
    [[nodiscard]] bool is_near_ring(int head, Cell cell, int reach) const;

    // Crystals too.
    [[nodiscard]] int pearls_left(const World& world, int head) const;

private:
    // A cell has a head at each of its corners at most.
    struct Beside {
        std::array<int, 4> heads{};
        int count = 0;
    };

    Grid<Beside> beside_;
    Grid<int> head_at_;
    std::vector<CellSet::Cluster> pearls_;  // by head
};

}  // namespace pearlwake
