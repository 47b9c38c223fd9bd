// From a species' habit, and a tile's effect, to the file that holds it.
#include <array>
#include <utility>

#include "pearlwake/game/habit.hpp"
#include "pearlwake/game/tile_effect.hpp"

namespace pearlwake {
namespace {

template <std::size_t... kinds>
constexpr auto list_habits(std::index_sequence<kinds...>) {
    return std::array{make_habit<static_cast<HabitKind>(kinds)>...};
}

template <std::size_t... effects>
constexpr auto list_effects(std::index_sequence<effects...>) {
    return std::array{take_effect<static_cast<TileEffect>(effects)>...};
}

constexpr auto habit_makers = list_habits(std::make_index_sequence<index_of(HabitKind::count)>{});
constexpr auto tile_effects = list_effects(std::make_index_sequence<index_of(TileEffect::none)>{});

}  // namespace

Habit habit_of(HabitKind kind) {
    return habit_makers[index_of(kind)]();
}

void apply_tile(Turn& turn, ActorId sub) {
    const TileInfo& tile = info(turn.arena.place(turn.world.cell(sub)).tile);
    tile_effects[index_of(tile.effect)](turn, sub, tile);
}

}  // namespace pearlwake
