// A pearl, or a crystal, which also sends the hunters into hiding.
#include "pearlwake/game/pearls.hpp"
#include "pearlwake/game/systems.hpp"
#include "pearlwake/game/tile_effect.hpp"

namespace pearlwake {

template <>
void take_effect<TileEffect::pearl>(Turn& turn, ActorId sub, const TileInfo& tile) {
    World& world = turn.world;
    const Rules& rules = turn.rules;
    const bool is_crystal = tile.kind == TileKind::crystal;
    world.takers.note(world.cell(sub), sub - first_sub);
    const bool clears_a_ring = remove_pearl(world, turn.arena, world.cell(sub));
    ++world.pearls_taken;
    world.timers[sub] = is_crystal ? rules.crystal_stall : rules.pearl_stall;
    award(turn, sub, is_crystal ? rules.crystal_points : rules.pearl_points,
          is_crystal ? Event::crystal_taken : Event::pearl_taken, sub, world.motion[sub].at);
    count_pearl_for_den(turn);
    offer_treasure_for_pearls(turn);
    if (is_crystal) send_into_hiding(turn);
    if (clears_a_ring) bloom_around(turn, sub);
    thread_pearl(turn, sub);
}

}  // namespace pearlwake
