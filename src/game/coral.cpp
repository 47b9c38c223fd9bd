#include "pearlwake/game/coral.hpp"

#include <algorithm>

namespace pearlwake {

Coral::Coral(const Level& level)
    : heads(coral_heads(level)),
      beside_(level.tiles.width(), level.tiles.height()),
      head_at_(level.tiles.width(), level.tiles.height(), -1),
      pearls_(heads.size()) {
    for (int head = 0; head < std::ssize(heads); ++head) {
        for (const Cell cell : heads[head].cells) head_at_[cell] = head;
        for (const Cell cell : heads[head].ring) {
            beside_[cell].heads.at(beside_[cell].count++) = head;
            if (is_pearl_or_crystal(level.tiles[cell])) pearls_[head].push_back(cell);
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
    return static_cast<int>(std::ranges::count_if(pearls_[head], [&](Cell cell) { return world.items.has(cell); }));
}

const CoralHead* Coral::ripest(const World& world) const {
    const CoralHead* ripest = nullptr;
    int fewest = 0;
    for (int head = 0; head < std::ssize(heads); ++head) {
        const int left = world.bloomed[head] ? 0 : pearls_left(world, head);
        if (left == 0 || (ripest != nullptr && left >= fewest)) continue;
        ripest = &heads[head];
        fewest = left;
    }
    return ripest;
}

}  // namespace pearlwake
