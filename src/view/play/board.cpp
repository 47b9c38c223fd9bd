#include "pearlwake/view/play/board.hpp"

#include <cmath>
#include <numbers>

#include "pearlwake/game/appearance.hpp"

namespace pearlwake::view {
namespace {

bool is_prop(Tile tile) {
    return tile != Tile::pearl && (info(tile).use != TileUse::none || is_device(tile));
}

// From 0 to 1 and back, in steps, so that most frames leave it as it was.
double pulse(const PlayStage& stage, Ticks period) {
    constexpr Ticks step = 5;
    const Ticks phase = stage.world.now % period / step * step;
    return 0.5 + (0.5 * std::cos(2 * std::numbers::pi * phase / period));
}

void draw_prop(const PlayStage& stage, Cell cell) {
    const TileInfo& tile = info(tile_now(stage.world, stage.arena, cell));
    const Spot centre = stage.layout.box_of(cell).centre();
    const Box large = stage.square(centre, std::min(stage.actor_size, 1.375));
    const double throb = stage.look.no_flashing ? 0.5 : pulse(stage, 40);
    switch (tile.kind) {
        case TileKind::crystal:
            return stage.canvas.sprite(sprites::tile(tile.tile),
                                       stage.square(centre, std::min(stage.actor_size, 1.3) * (0.85 + (0.15 * throb))));
        case TileKind::current:
        case TileKind::gate: {
            const Cell way = Cell{}.moved(static_cast<Direction>(tile.variant));
            const double nudge = (throb - 0.5) * stage.layout.cell / 4;
            return stage.canvas.sprite(sprites::tile(tile.tile), large.moved(way.x * nudge, way.y * nudge));
        }
        case TileKind::cannon:
        case TileKind::key:
            return stage.canvas.sprite(sprites::tile(tile.tile),
                                       large.moved(0, (pulse(stage, 80) - 0.5) * stage.layout.cell / 6));
        case TileKind::portal_switch:
            return stage.canvas.sprite(
                stage.world.devices.switch_position == 0 ? sprites::tile(tile.tile) : sprites::thrown_switch[0], large);
        default:
            if (tile.use != TileUse::none) stage.canvas.sprite(sprites::tile(tile.tile), large);
    }
}

}  // namespace

bool Board::update(const Theme& theme, const World& world, const Arena& arena) {
    const Grid<Tile>& grid = arena.level().tiles;
    const auto show = [&](Cell cell) {
        if (!grid.contains(cell)) return;
        tiles_.show(cell, is_prop(grid[cell]) ? Tile::empty : tile_now(world, arena, cell));
    };
    const bool is_new = tiles_.set_maze(theme, grid);
    if (is_new) {
        props_.clear();
        for (const Cell cell : grid.cells()) {
            if (is_prop(grid[cell])) props_.push_back(cell);
            if (is_ever_open(grid[cell])) show(cell);
        }
    } else if (world.items != items_shown_) {
        (world.items ^ items_shown_).for_each(show);
    }
    items_shown_ = world.items;
    return is_new;
}

void Board::draw(const PlayStage& stage) {
    const World& world = stage.world;
    const Level& level = stage.arena.level();
    tiles_.draw(stage.canvas, stage.layout, level.wall_colour);
    for (const Cell cell : props_) draw_prop(stage, cell);
    for (const Portal& portal : level.portals) {
        stage.canvas.sprite(sprites::portal(portal.colour[world.devices.switch_position], world.now / 6),
                            stage.square(stage.layout.box_of(portal.cell).centre(), stage.actor_size));
    }
    if (world.is_present(treasure_id)) {
        const bool waning = world.timers[treasure_id] <= stage.arena.rules().treasure_blink_time;
        const bool steady = stage.look.no_flashing && waning && world.phase == Phase::playing;
        if (!steady && !shows_treasure(world, stage.arena)) return;
        stage.canvas.sprite(sprites::treasure(world.prize.kind),
                            stage.square(stage.layout.spot_of(world.motion[treasure_id].at), stage.actor_size),
                            platform::white.faded(steady ? 0.55 : 1));
    }
}

void Board::draw_locked_doors(const PlayStage& stage) const {
    for (const Cell cell : props_) {
        const TileInfo& tile = info(tile_now(stage.world, stage.arena, cell));
        if (tile.kind != TileKind::lock) continue;
        const Box box = stage.layout.box_of(cell);
        stage.canvas.sprite(sprites::tile(tile.tile), stage.square(box.centre(), std::min(stage.actor_size, 1.375)),
                            platform::white.faded(std::max(0.1, stage.light_at(box.centre()))));
    }
}

}  // namespace pearlwake::view
