#include "pearlwake/game/coral.hpp"

#include <algorithm>
#include <utility>

namespace pearlwake {

Coral::Coral(const Level& level)
    : heads(coral_heads(level)),
      beside_(level.tiles.width(), level.tiles.height()),
      head_at_(level.tiles.width(), level.tiles.height(), -1),
      pearls_(heads.size()) {
    for (int head = 0; head < std::ssize(heads); ++head) {
        for (const Cell cell : heads[head].cells) head_at_[cell] = head;
        std::vector<Cell> ring = heads[head].ring;
        std::ranges::sort(ring, {}, [](Cell cell) { return std::pair{cell.y, cell.x}; });
        for (const Cell cell : ring) {
            beside_[cell].heads.at(beside_[cell].count++) = head;
            if (is_pearl_or_crystal(level.tiles[cell])) pearls_[head].add(cell);
        }
    }
}

std::span<const int> Coral::heads_beside(Cell cell) const {
    if (!beside_.contains(cell)) return {};
    return std::span(beside_[cell].heads).first(beside_[cell].count);
}

// A hunter that crosses rock is also reached inside the head.
bool Coral::is_near_ring(int head, Cell cell, int reach) const {
    return head_at(cell) == head || std::ranges::any_of(heads[head].ring, [&](Cell ring) {
               return squared_distance(ring, cell) <= reach * reach;
           });
}

int Coral::pearls_left(const World& world, int head) const {
    return pearls_[head].count_in(world.items);
}

}  // namespace pearlwake
