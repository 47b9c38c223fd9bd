// A gate is heard as the sub passes. level/passage.hpp makes it one-way.
#include "pearlwake/game/systems.hpp"
#include "pearlwake/game/tile_effect.hpp"

namespace pearlwake {

template <>
void take_effect<TileEffect::gate>(Turn& turn, ActorId sub, const TileInfo& /*tile*/) {
    turn.report(Event::gate_passed, sub);
}

}  // namespace pearlwake
