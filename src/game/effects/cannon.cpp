// A bubble cannon loads the sub with shots.
#include <algorithm>

#include "pearlwake/game/systems.hpp"
#include "pearlwake/game/tile_effect.hpp"

namespace pearlwake {

template <>
void take_effect<TileEffect::cannon>(Turn& turn, ActorId sub, const TileInfo& /*tile*/) {
    constexpr int most_ammo = 99;
    int& ammo = turn.world.ammo[sub];
    ammo = std::min(ammo + turn.rules.cannon_shots, most_ammo);
    turn.report(Event::cannon_taken, sub);
}

}  // namespace pearlwake
