#include "pearlwake/terminal/look.hpp"

#include "pearlwake/game/appearance.hpp"

namespace pearlwake::terminal {
namespace {

constexpr Colour black{0, 0, 0};
constexpr Colour white{255, 255, 255};
constexpr Colour wall_blue{40, 90, 255};
constexpr Colour hiding_blue{0, 0, 215};
constexpr Colour anchor{255, 200, 160};
constexpr Colour pink{255, 135, 215};
constexpr Colour green{0, 215, 95};
constexpr Colour orange{255, 150, 0};
constexpr Colour violet{175, 95, 255};

// By HunterKind.
constexpr std::array<Colour, hunter_names.size()> hunter_colours{{red,
                                                                  pink,
                                                                  cyan,
                                                                  orange,
                                                                  {135, 160, 200},
                                                                  {190, 95, 40},
                                                                  {200, 215, 255},
                                                                  green,
                                                                  {175, 255, 0},
                                                                  violet,
                                                                  {255, 0, 175}}};

// Keys, doors and portals differ in shape as well as in colour.
constexpr std::array<Colour, 3> key_colours{orange, cyan, green};
constexpr std::array<std::u32string_view, 3> key_shapes{U"o-", U"#-", U"^-"};
constexpr std::array<std::u32string_view, 3> lock_shapes{U"oo", U"##", U"^^"};
constexpr std::array<Colour, 3> portal_colours{cyan, orange, violet};
constexpr std::array<std::u32string_view, 3> portal_shapes{U"()", U"[]", U"{}"};

constexpr std::u32string_view food_emoji = U"🍕🍔🍟🧇🍥";
constexpr std::u32string_view treasure_emoji = U"🍒🍓🍑🍎🍇🚀🔔🔑";
constexpr std::array<Colour, treasure_names.size()> treasure_colours{red,   pink, orange, red,
                                                                     green, cyan, yellow, white};

// By the Ways that a thin wall reaches.
constexpr std::u32string_view box_lines = U"■╵╴╯╷│╮┤╶╰─┴╭├┬┼";
constexpr std::u32string_view ascii_lines =
    U"++++"
    U"+|++"
    U"++-+"
    U"++++";

std::u32string_view thick_wall(Tile tile) {
    switch (tile) {
        case Tile::thick_up: return U"▀▀";
        case Tile::thick_down: return U"▄▄";
        case Tile::thick_left: return U"█ ";
        case Tile::thick_right: return U" █";
        case Tile::thick_bottom_left: return U"█▄";
        case Tile::thick_bottom_right: return U"▄█";
        case Tile::thick_top_left: return U"█▀";
        case Tile::thick_top_right: return U"▀█";
        default: return U"██";
    }
}

int portal_colour(const World& world, const Arena& arena, Cell cell) {
    const auto& portals = arena.level().portals;
    const auto portal = std::ranges::find(portals, cell, &Portal::cell);
    return portal == portals.end() ? 0 : portal->colour[world.switch_position];
}

}  // namespace

Stamp Look::fit(Stamp stamp) const {
    stamp.text = fitted(stamp.text, cell_columns());
    return stamp;
}

std::u32string Look::either(std::u32string_view unicode, std::u32string_view ascii) const {
    return std::u32string(has_utf8_ && (!glyphs_ || glyphs_->use_emoji) ? unicode : ascii);
}

Stamp Look::ground(const World& world, const Arena& arena, Cell cell) const {
    const Tile tile = arena.level().tiles[cell];
    if (!is_wall(tile)) return fit(item(world, arena, cell));
    return fit(wall(tile, walls_flash(world) ? white : arena.level().wall_colour.value_or(wall_blue)));
}

Stamp Look::wall(Tile tile, Colour colour) const {
    if (glyphs_) {
        const bool is_blank = fitted(glyphs_->wall, cell_columns()) == fitted({}, cell_columns());
        return is_blank ? Stamp{.ink = white, .paper = colour} : Stamp{glyphs_->wall, colour};
    }
    if (kind_of(tile) == TileKind::thick_wall) return {either(thick_wall(tile), U"##"), colour};
    const Ways reach{info(tile).variant};
    const std::u32string tail = reach.has(Direction::right) ? either(U"─", U"-") : U"";
    return {either(box_lines.substr(reach.bits, 1), ascii_lines.substr(reach.bits, 1)) + tail, colour};
}

Stamp Look::item(const World& world, const Arena& arena, Cell cell) const {
    const TileInfo& tile = info(tile_now(world, arena, cell));
    const std::size_t which = tile.variant;
    switch (tile.kind) {
        case TileKind::pearl: return {glyphs_ ? glyphs_->pearl : either(U"·", U"."), anchor};
        case TileKind::crystal: return {glyphs_ ? glyphs_->pill : either(U"●", U"O"), anchor};
        case TileKind::curtain:
            if (arena.rules().curtain_is_floor) break;
            return {either(U"┄┄", U"=="), pink};
        case TileKind::food: return {has_emoji() ? std::u32string(1, food_emoji[which]) : U"&", orange};
        case TileKind::cannon: return {has_emoji() ? U"🔫" : either(U"╓─", U"r="), white};
        case TileKind::key: return {std::u32string(key_shapes[which]), key_colours[which]};
        case TileKind::lock: return {std::u32string(lock_shapes[which]), black, key_colours[which]};
        case TileKind::portal: {
            const int colour = portal_colour(world, arena, cell);
            return {std::u32string(portal_shapes[colour]), portal_colours[colour]};
        }
        case TileKind::portal_switch: return {world.switch_position == 0 ? U"/_" : U"\\_", yellow};
        case TileKind::gate:
            return {
                either(std::u32string_view(U"↑←↓→").substr(which, 1), std::u32string_view(U"^<v>").substr(which, 1)),
                green};
        default: break;
    }
    return {glyphs_ ? glyphs_->space : U""};
}

Figure Look::figure(Stamp face) const {
    if (!draws_boxes()) return {fit(std::move(face))};
    face.text = fitted(face.text, 1);
    const bool is_solid = face.paper.has_value();
    return {std::move(face), is_solid, is_solid};
}

Figure Look::sub(const World& world) const {
    const bool is_dying = world.phase == Phase::dying;
    if (glyphs_) return figure({is_dying ? glyphs_->death : glyphs_->player, is_dying ? red : yellow});
    if (is_dying) return figure(dying_frame(world) ? Stamp{U"**", yellow} : Stamp{U"xx", black, yellow});

    // By Direction.
    constexpr std::array<std::u32string_view, 4> wedges{U"▼", U"►", U"▲", U"◄"};
    constexpr std::array<std::u32string_view, 4> slits{U"╵", U"─", U"╷", U"─"};
    constexpr std::array<std::u32string_view, 4> open_mouth{U"\\/", U"> ", U"/\\", U" <"};
    constexpr std::array<std::u32string_view, 4> shut_mouth{U"''", U"- ", U",,", U" -"};
    const Direction heading = world.sub().heading;
    const std::size_t way = index_of(heading);
    if (world.phase == Phase::playing && world.ticks_played / 8 % 3 == 2) {
        return figure({either(slits[way], shut_mouth[way]), black, yellow});
    }
    Figure open = figure({either(wedges[way], open_mouth[way]), black, yellow});
    open.has_left_edge &= heading != Direction::left;
    open.has_right_edge &= heading != Direction::right;
    return open;
}

// The further hunters wear their letter from the level alphabet.
std::u32string Look::face(const Mind& mind) const {
    if (mind.mood == Mood::dazed) return U"@@";
    if (mind.mood != Mood::calm) return U"!!";
    if (mind.kind <= HunterKind::cinque) return either(U"∞", U"oo");
    const char letter = all_tiles[index_of(Tile::bosun) + index_of(mind.kind)].glyph;
    return {static_cast<char32_t>(letter), U'o'};
}

std::optional<Figure> Look::hunter(const World& world, const Arena& arena, ActorId id) const {
    const Mind& mind = world.minds[id];
    const Colour own = hunter_colours[index_of(mind.kind)];
    switch (hunter_look(world, arena, id)) {
        case HunterLook::hidden: break;
        case HunterLook::normal: return figure(glyphs_ ? Stamp{glyphs_->hunter, own} : Stamp{face(mind), black, own});
        case HunterLook::harmless: return figure({glyphs_ ? glyphs_->hunter : U"zz", black, grey});
        case HunterLook::hiding:
            return figure(glyphs_ ? Stamp{glyphs_->ghost_blue, cyan} : Stamp{U"~~", white, hiding_blue});
        case HunterLook::stirring: return figure({glyphs_ ? glyphs_->ghost_blue : U"~~", red, white});
        case HunterLook::bubble: return figure({has_emoji() ? U"👀" : either(U"∞", U"\"\""), white});
        case HunterLook::points: return figure({U"$$", cyan});
    }
    return {};
}

Stamp Look::treasure(Treasure kind) const {
    return fit(
        {has_emoji() ? std::u32string(1, treasure_emoji[index_of(kind)]) : U"%", treasure_colours[index_of(kind)]});
}

Stamp Look::shot(Direction heading) const {
    return fit({is_horizontal(heading) ? U"--" : U"|", yellow});
}

}  // namespace pearlwake::terminal
