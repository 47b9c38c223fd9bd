// The crew's lost lunch, which is worth points.
#include "pearlwake/game/systems.hpp"
#include "pearlwake/game/tile_effect.hpp"

namespace pearlwake {

template <>
void take_effect<TileEffect::food>(Turn& turn, ActorId sub, const TileInfo& tile) {
    ++turn.world.food_taken;
    award(turn, sub, at_or_last(turn.rules.food_points, tile.variant), Event::food_taken, sub,
          centre_of(turn.world.cell(sub)));
}

}  // namespace pearlwake
