#include "pearlwake/view/play/board.hpp"

#include <algorithm>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/view/reef/drift.hpp"

namespace pearlwake::view {
namespace {

constexpr double largest_prop = 1.375;

bool is_prop(Tile tile) {
    return tile != Tile::pearl && (info(tile).use != TileUse::none || is_device(tile));
}

void draw_prop(const PlayStage& stage, Cell cell) {
    const TileInfo& tile = info(tile_now(stage.world, stage.arena, cell));
    const Spot centre = stage.layout.box_of(cell).centre();
    const Box large = stage.square(centre, std::min(stage.actor_size(), largest_prop));
    const Sprite sprite = sprites::tile(tile.tile);
    switch (tile.kind) {
        case TileKind::crystal: return;
        case TileKind::current:
            return stage.canvas.sprite(sprites::tile(tile.tile, stage.world.now / 6), stage.square(centre, 1));
        case TileKind::gate: return stage.canvas.sprite(sprite, large);
        case TileKind::cannon:
        case TileKind::key:
            stage.glow(centre, 0.9, lamplight.faded(0.3));
            return stage.canvas.sprite(sprite, large.moved(0, (stage.pulse(80) - 0.5) * stage.layout.cell / 6));
        case TileKind::portal_switch:
            return stage.canvas.sprite(stage.world.devices.switch_position == 0 ? sprite : sprites::thrown_switch[0],
                                       large);
        default:
            if (tile.use != TileUse::none) stage.canvas.sprite(sprite, large);
    }
}

void draw_treasure(const PlayStage& stage) {
    const World& world = stage.world;
    if (!world.is_present(treasure_id)) return;
    const bool waning = world.timers[treasure_id] <= stage.arena.rules().treasure_blink_time;
    const bool steady = stage.look.no_flashing && waning && world.phase == Phase::playing;
    if (!steady && !shows_treasure(world, stage.arena)) return;
    const Spot spot = stage.layout.spot_of(world.motion[treasure_id].at);
    stage.glow(spot, 1.1, beadlight.faded(steady ? 0.2 : 0.45));
    stage.canvas.sprite(sprites::treasure(world.prize.kind), stage.square(spot, stage.actor_size()),
                        platform::white.faded(steady ? 0.55 : 1));
}

}  // namespace

void Board::observe(const World& world, const Events& events) {
    for (const Incident& incident : events) {
        if (incident.kind == Event::ready) forget();
        if (incident.kind == Event::bloomed) blooming_.start_wave(incident.value, incident.place, world.now);
    }
}

bool Board::update(const Theme& theme, const World& world, const Arena& arena, const GameLook& look) {
    if (!blooming_.update(reef_, theme, world, arena, is_prop, !look.no_flashing)) return false;
    const Grid<Tile>& tiles = arena.level().tiles;
    props_.clear();
    for (const Cell cell : tiles.cells()) {
        if (is_prop(tiles[cell])) props_.push_back(cell);
    }
    return true;
}

void Board::draw(const PlayStage& stage) {
    const World& world = stage.world;
    const Level& level = stage.arena.level();
    const Zone zone = stage.arena.rules().zone;
    reef_.draw(stage.canvas, stage.layout, {level.wall_colour, zone});
    draw_fronds(stage.canvas, stage.layout, stage.window, reef_.rock(), zone, world.now);
    for (const Cell cell : props_) draw_prop(stage, cell);
    for (const Portal& portal : level.portals) {
        stage.canvas.sprite(sprites::portal(portal.colour[world.devices.switch_position], world.now / 6),
                            stage.square(stage.layout.box_of(portal.cell).centre(), stage.actor_size()));
    }
    draw_treasure(stage);
}

void Board::draw_what_shines(const PlayStage& stage) const {
    const World& world = stage.world;
    draw_motes(stage.canvas, stage.layout, stage.window, reef_.rock(), stage.arena.rules().zone, world.now);
    for (const Cell cell : props_) {
        if (tile_now(world, stage.arena, cell) != Tile::crystal) continue;
        const Spot centre = stage.layout.box_of(cell).centre();
        const double light = std::max(0.5, stage.light_at(centre));
        stage.glow(centre, 1, crystal_light.faded(light * (0.35 + (0.3 * stage.pulse(60, cell.x)))));
        stage.canvas.sprite(sprites::tile(Tile::crystal), stage.square(centre, std::min(stage.actor_size(), 1.15)),
                            platform::white.faded(light));
    }
    for (const Cell cell : blooming_.glinting()) {
        const double glint = stage.pulse(50, (cell.x + cell.y) * 7);
        const Spot centre = stage.layout.box_of(cell).centre();
        const Box star = stage.square(centre, 0.62).moved(stage.layout.cell / 9, -stage.layout.cell / 9);
        stage.glow(centre, 0.42, platform::white.faded(0.3 + (0.3 * glint)));
        stage.canvas.sprite(sprites::sparkle[glint > 0.7 ? 1 : 2], star, platform::white.faded(0.3 + glint));
    }
}

void Board::draw_locked_doors(const PlayStage& stage) const {
    for (const Cell cell : props_) {
        const TileInfo& tile = info(tile_now(stage.world, stage.arena, cell));
        if (tile.kind != TileKind::lock) continue;
        const Box box = stage.layout.box_of(cell);
        stage.canvas.sprite(sprites::tile(tile.tile),
                            stage.square(box.centre(), std::min(stage.actor_size(), largest_prop)),
                            platform::white.faded(std::max(0.1, stage.light_at(box.centre()))));
    }
}

}  // namespace pearlwake::view
