// A current turns the sub its way, unless the sub is steered across. The arena gives it its speed.
#include "pearlwake/game/systems.hpp"
#include "pearlwake/game/tile_effect.hpp"

namespace pearlwake {

template <>
void take_effect<TileEffect::current>(Turn& turn, ActorId sub, const TileInfo& tile) {
    const auto way = static_cast<Direction>(tile.variant);
    if (turn.arena.exits(turn.world, turn.world.cell(sub)).has(way)) turn.world.motion[sub].heading = way;
}

}  // namespace pearlwake
