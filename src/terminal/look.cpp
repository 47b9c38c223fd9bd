#include "pearlwake/terminal/look.hpp"
#include <algorithm>

#include "pearlwake/game/appearance.hpp"

namespace pearlwake::terminal {
namespace {

constexpr Colour black{0, 0, 0};
constexpr Colour white{255, 255, 255};
constexpr Colour coral{238, 110, 108};
constexpr Colour mint{135, 255, 215};
constexpr Colour pearly{255, 240, 230};
constexpr Colour keel{215, 75, 0};
constexpr Colour green{0, 215, 95};
constexpr Colour orange{255, 150, 0};
constexpr Colour violet{175, 95, 255};

constexpr Colour rock{0, 95, 135};
constexpr std::array bloom_colours{coral, orange, violet, mint};

// Keys, doors and portals differ in shape as well as in colour.
constexpr std::array<Colour, 3> key_colours{orange, cyan, green};
constexpr std::array<std::u32string_view, 3> key_shapes{U"o-", U"#-", U"^-"};
constexpr std::array<std::u32string_view, 3> lock_shapes{U"oo", U"##", U"^^"};
constexpr std::array<Colour, 3> portal_colours{cyan, orange, violet};
constexpr std::array<std::u32string_view, 3> portal_shapes{U"()", U"[]", U"{}"};

constexpr std::u32string_view food_emoji = U"🍕🍔🍟🧇🍥";
constexpr std::u32string_view treasure_emoji = U"💰🍾⚓🧭🏺💎🔱🧰";
constexpr std::array<Colour, treasure_names.size()> treasure_colours{yellow, green, white,  red,
                                                                     orange, cyan,  yellow, orange};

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
    return portal == portals.end() ? 0 : portal->colour[world.devices.switch_position];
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
    const int head = arena.coral().head_at(cell);
    if (head < 0) return fit(wall(tile, arena.rules().blooms ? rock : arena.level().wall_colour.value_or(coral)));
    if (world.bloomed[head]) return fit(wall(tile, bloom_colours[head % bloom_colours.size()]));
    return fit(wall(tile, is_budding(world, arena, head) ? white : grey));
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
        case TileKind::pearl:
            if (glints(world, arena, cell)) return {glyphs_ ? glyphs_->pearl : either(U"✦", U"+"), yellow};
            return {glyphs_ ? glyphs_->pearl : either(U"·", U"."), pearly};
        case TileKind::crystal: return {glyphs_ ? glyphs_->crystal : either(U"◆", U"*"), cyan};
        case TileKind::curtain:
            if (arena.rules().curtain_is_floor) break;
            return {either(U"≈≈", U"~~"), green};
        case TileKind::food: return {has_emoji() ? std::u32string(1, food_emoji[which]) : U"&", orange};
        case TileKind::cannon: return {has_emoji() ? U"📣" : either(U"╓─", U"r="), white};
        case TileKind::key: return {std::u32string(key_shapes[which]), key_colours[which]};
        case TileKind::lock: return {std::u32string(lock_shapes[which]), black, key_colours[which]};
        case TileKind::portal: {
            const int colour = portal_colour(world, arena, cell);
            return {std::u32string(portal_shapes[colour]), portal_colours[colour]};
        }
        case TileKind::portal_switch: return {world.devices.switch_position == 0 ? U"/_" : U"\\_", yellow};
        case TileKind::current:
        case TileKind::gate:
            return {
                either(std::u32string_view(U"↑←↓→").substr(which, 1), std::u32string_view(U"^<v>").substr(which, 1)),
                tile.kind == TileKind::gate ? green : cyan};
        default:
            if (tile.use != TileUse::none) return {{static_cast<char32_t>(tile.glyph)}, white};
    }
    return {glyphs_ ? glyphs_->space : U""};
}

Figure Look::figure(Stamp face) const {
    if (!draws_boxes()) return {fit(std::move(face))};
    face.text = fitted(face.text, 1);
    const bool is_solid = face.paper.has_value();
    return {std::move(face), is_solid};
}

Figure Look::sub(const World& world) const {
    const bool is_dying = world.phase == Phase::dying;
    if (glyphs_) return figure({is_dying ? glyphs_->death : glyphs_->player, is_dying ? cyan : white});
    if (is_dying) return figure({either(U"∴", U"o."), cyan});

    // By Direction.
    constexpr std::array<std::u32string_view, 4> bows{U"▲", U"◄", U"▼", U"►"};
    constexpr std::array<std::u32string_view, 4> plain_bows{U"/\\", U"<=", U"\\/", U"=>"};
    const std::size_t way = index_of(world.motion[first_sub].heading);
    return figure({either(bows[way], plain_bows[way]), keel, white});
}

// A hunter wears its letter from the level alphabet.
std::u32string Look::face(const Mind& mind) {
    if (mind.mood == Mood::dazed) return U"@@";
    const bool is_roused = mind.mood == Mood::winding_up || mind.mood == Mood::charging || mind.mood == Mood::lunging ||
                           mind.mood == Mood::puffed;
    if (is_roused) return U"!!";
    return {static_cast<char32_t>(info(mind.species).glyph)};
}

std::optional<Figure> Look::hunter(const World& world, const Arena& arena, ActorId id) const {
    const Mind& mind = world.minds[id];
    const Colour own = Colour::hex(info(mind.species).colour);
    if (mind.stun == Stun::dazzled && !mind.hiding) return figure({U"**", black, yellow});
    switch (hunter_look(world, arena, id)) {
        case HunterLook::hidden: break;
        case HunterLook::normal: return figure(glyphs_ ? Stamp{glyphs_->hunter, own} : Stamp{face(mind), black, own});
        case HunterLook::harmless: return figure({glyphs_ ? glyphs_->hunter : U"zz", black, grey});
        case HunterLook::hiding:
            return figure(glyphs_ ? Stamp{glyphs_->hiding, mint} : Stamp{either(U"∩", U"nn"), black, mint});
        case HunterLook::stirring: return figure({glyphs_ ? glyphs_->hiding : either(U"∩", U"nn"), black, orange});
        case HunterLook::bubble: return figure({has_emoji() ? U"💭" : either(U"○", U"O"), cyan});
    }
    return {};
}

Stamp Look::treasure(Treasure kind) const {
    return fit(
        {has_emoji() ? std::u32string(1, treasure_emoji[index_of(kind)]) : U"$", treasure_colours[index_of(kind)]});
}

Stamp Look::bead() const {
    return fit({either(U"●", U"o"), pearly});
}

Stamp Look::shot(Direction heading) const {
    return fit({is_horizontal(heading) ? either(U"∘∘", U"oo") : either(U"∘", U"o"), cyan});
}

}  // namespace pearlwake::terminal
