// A key opens its doors, and the switch links the portals anew.
#include "pearlwake/game/systems.hpp"
#include "pearlwake/game/tile_effect.hpp"

namespace pearlwake {

template <>
void take_effect<TileEffect::device>(Turn& turn, ActorId sub, const TileInfo& tile) {
    const bool is_key = tile.kind == TileKind::key;
    const bool is_spare = is_key && turn.world.devices.has_key(tile.variant);
    turn.world.devices.visit(tile.tile);
    turn.report(is_key ? Event::key_taken : Event::switch_thrown, sub, is_spare ? -1 : tile.variant);
    replan_hunters(turn);
}

}  // namespace pearlwake
