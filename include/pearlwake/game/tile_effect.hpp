// What an active tile does to the sub that takes or enters it. A tile names its effect in level/tiles.hpp.
#pragma once

#include "pearlwake/game/turn.hpp"

namespace pearlwake {

// Each file in src/game/effects/ specialises this.
template <TileEffect>
void take_effect(Turn& turn, ActorId sub, const TileInfo& tile);

// Of the tile under the sub.
void apply_tile(Turn& turn, ActorId sub);

}  // namespace pearlwake
