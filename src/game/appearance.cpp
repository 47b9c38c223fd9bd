#include "pearlwake/game/appearance.hpp"
#include <algorithm>

#include "pearlwake/game/motion.hpp"
#include "pearlwake/game/steering.hpp"

namespace pearlwake {
namespace {

constexpr Ticks longest_sinking = 2 * ticks_per_second;
constexpr Ticks hiding_half_flash = 14;
constexpr Ticks treasure_half_blink = 12;

// The cell whose exit the hunter will choose next, and its heading into that cell.
std::pair<Cell, Direction> next_choice(const World& world, const Arena& arena, ActorId hunter,
                                       std::vector<Cell>& path) {
    const Motion& motion = world.motion[hunter];
    Cell cell = cell_of(motion.at);
    Direction heading = motion.heading;
    const auto follow = [&](Direction way) {
        if (!hunter_exits(world, arena, hunter, cell).has(way)) return;
        heading = way;
        path.push_back(cell = arena.next_cell(world, cell, way));
    };
    if (past_centre(motion) > 0) follow(heading);
    follow(world.minds[hunter].planned);
    return {cell, heading};
}

}  // namespace

HunterLook hunter_look(const World& world, const Arena& arena, ActorId hunter) {
    const Mind& mind = world.minds[hunter];
    if (mind.state == HunterState::gone) return HunterLook::hidden;
    if (hunter == world.caught_hunter) return HunterLook::bubble;
    if (mind.state == HunterState::drifting || mind.state == HunterState::entering) return HunterLook::bubble;
    if (mind.state == HunterState::waiting && !arena.has_den(hunter)) return HunterLook::harmless;
    if (!mind.hiding) return HunterLook::normal;
    const int half_flashes = world.hiding_left / hiding_half_flash;
    const bool peeping = world.hiding_left > 0 && half_flashes % 2 == 0 &&
                         half_flashes < 2 * arena.rules().hiding_flashes.at(world.level);
    return peeping ? HunterLook::stirring : HunterLook::hiding;
}

bool shows_sub(const World& world) {
    return world.phase == Phase::dying ? sinking_progress(world).has_value() : world.lives > 0;
}

std::optional<double> sinking_progress(const World& world) {
    const Ticks length = std::min(world.phase_length, longest_sinking);
    if (world.phase != Phase::dying || world.phase_tick >= length) return {};
    return static_cast<double>(world.phase_tick) / length;
}

bool shows_treasure(const World& world, const Arena& arena) {
    const Ticks left = world.timers[treasure_id];
    return left > 0 && (left > arena.rules().treasure_blink_time || left / treasure_half_blink % 2 == 0);
}

Tile tile_now(const World& world, const Arena& arena, Cell cell) {
    const Tile tile = arena.place(cell).tile;
    const bool taken = arena.items().has(cell) && !world.items.has(cell);
    const bool opened = kind_of(tile) == TileKind::lock && world.devices.has_key(info(tile).variant);
    return taken || opened ? Tile::empty : tile;
}

bool is_budding(const World& world, const Arena& arena, int head) {
    constexpr int most_to_go = 3;
    const int left = world.bloomed[head] ? 0 : arena.coral().pearls_left(world, head);
    return left > 0 && left <= most_to_go;
}

bool glints(const World& world, const Arena& arena, Cell cell) {
    constexpr int last_pearls = 8;
    if (!arena.rules().blooms || !is_pearl_or_crystal(tile_now(world, arena, cell))) return false;
    return world.pearls_left <= last_pearls || std::ranges::any_of(arena.coral().heads_beside(cell), [&](int head) {
               return is_budding(world, arena, head);
           });
}

std::optional<Cell> current_target(const World& world, const Arena& arena, ActorId hunter) {
    const HunterState state = world.minds[hunter].state;
    if (state != HunterState::outside && state != HunterState::drifting) return {};
    const Aim aim = aim_of(world, arena, hunter, world.cell(hunter));
    if (aim.tactic != Tactic::nearest_exit && aim.tactic != Tactic::shortest_path && aim.tactic != Tactic::go_home)
        return {};
    return aim.target;
}

std::vector<Cell> path_ahead(const World& world, const Arena& arena, ActorId hunter, int most_cells) {
    std::vector<Cell> path;
    const auto target = current_target(world, arena, hunter);
    if (!target) return path;
    auto [cell, heading] = next_choice(world, arena, hunter, path);
    World scratch = world;
    while (std::ssize(path) < most_cells && cell != *target) {
        heading = choose_exit(scratch, arena, hunter, cell, heading);
        if (heading == Direction::none) break;
        path.push_back(cell = arena.next_cell(world, cell, heading));
    }
    return path;
}

std::optional<Ticks> ticks_to_switch(const World& world, const Arena& arena) {
    const Numbers& schedule = arena.figures(world.level).schedule;
    if (world.schedule_phase >= std::ssize(schedule)) return {};
    return schedule[world.schedule_phase] - world.schedule_tick;
}

}  // namespace pearlwake
