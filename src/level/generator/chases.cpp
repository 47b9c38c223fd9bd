// A hunter that takes whichever turning points most nearly at the sub can circle one head for good.
#include <algorithm>
#include <limits>
#include <vector>

#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/generator/reef.hpp"

namespace pearlwake::generator {
namespace {

bool comes_near(const Reef& reef, Cell hunter, Cell sub) {
    constexpr int near = 6;
    Direction heading = Direction::none;
    for (int steps = 2 * (reef.tiles.width() + reef.tiles.height()); steps > 0; --steps) {
        if (squared_distance(hunter, sub) <= near * near) return true;
        Direction best = opposite(heading);
        int least = std::numeric_limits<int>::max();
        for (const Direction way : all_directions) {
            const int distance = squared_distance(hunter.moved(way), sub);
            if (way == opposite(heading) || distance >= least || !reef.step(hunter, way)) continue;
            best = way;
            least = distance;
        }
        heading = best;
        hunter = reef.step(hunter, heading).value_or(hunter);
    }
    return false;
}

}  // namespace

int lost_chases(const Reef& reef) {
    const std::vector<Cell> pearls = cells_where(reef.tiles, is_pearl_or_crystal);
    const int count = static_cast<int>(pearls.size());
    Random random;
    int lost = 0;
    for (int chase = 0; chase < 100; ++chase) {
        const bool from_den = chase % 2 == 0;
        const Cell hunter = from_den ? reef.doorsteps[chase / 2 % reef.doorsteps.size()] : pearls[random.below(count)];
        if (!comes_near(reef, hunter, pearls[chase * count / 100])) ++lost;
    }
    return lost;
}

}  // namespace pearlwake::generator
