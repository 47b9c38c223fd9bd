// The tile alphabet: one table for the tokenizer, the renderer, the editor's palette, the writer and the docs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "pearlwake/base/cast.hpp"
#include "pearlwake/base/geometry.hpp"
#include "pearlwake/rules/species.hpp"

namespace pearlwake {

// clang-format off
enum class Tile : std::uint8_t {
    empty, pearl, crystal,
    wall, thick_up, thick_down, thick_left, thick_right,
    thick_bottom_left, thick_bottom_right, thick_top_left, thick_top_right,
    horizontal, left_end, right_end, vertical, top_end, bottom_end,
    top_left, top_right, bottom_left, bottom_right, t_down, t_up, t_left, t_right, cross, pillar,
    curtain, sub, hunter, treasure,
    first_species,  // then one for each further row of rules/species.hpp
    pizza = first_species + all_species.size(), burger, fries, waffle, cinnamon_roll, cannon,
    key_1, key_2, key_3, lock_1, lock_2, lock_3, portal_1, portal_2, portal_3, portal_switch,
    gate_up, gate_left, gate_down, gate_right,
    current_up, current_left, current_down, current_right,
};
// clang-format on

enum class TileKind : std::uint8_t {
    floor,
    pearl,
    crystal,
    thick_wall,
    thin_wall,
    curtain,
    sub_mark,
    hunter_mark,
    named_hunter_mark,
    treasure_mark,
    food,
    cannon,
    key,
    lock,
    portal,
    portal_switch,
    gate,
    current,
};

// When a tile acts on a sub: once, as it is taken away, or each time that its cell is entered.
enum class TileUse : std::uint8_t { none, taken, entered };

// Each is a file in src/game/effects/. One that has no file does not link.
enum class TileEffect : std::uint8_t { pearl, food, cannon, device, gate, current, none };

struct TileInfo {
    Tile tile;
    char glyph;
    TileKind kind;
    // Thin wall: the Ways it reaches. Thick wall: the edges it lies against. Named hunter: its Species.
    // Gate, current: its Direction. Food, key, lock, portal: which one, from 0.
    std::uint8_t variant;
    std::string_view name;
    TileUse use = TileUse::none;
    TileEffect effect = TileEffect::none;
    std::string_view help;  // what it does; for a creature, under the default rules
};

namespace tile_table {

inline constexpr std::uint8_t up = 1, left = 2, down = 4, right = 8;
using enum TileKind;

// clang-format off
inline constexpr auto rows = std::to_array<TileInfo>({
    {Tile::empty,              '0', floor,             0,                        "empty"},
    {Tile::pearl,              '.', pearl,             0,                        "pearl", TileUse::taken, TileEffect::pearl},
    {Tile::crystal,            'p', crystal,           0,                        "crystal", TileUse::taken, TileEffect::pearl},
    {Tile::wall,               '#', thick_wall,        up | left | down | right, "full wall"},
    {Tile::thick_up,           'u', thick_wall,        up,                       "thick wall, up"},
    {Tile::thick_down,         'd', thick_wall,        down,                     "thick wall, down"},
    {Tile::thick_left,         'l', thick_wall,        left,                     "thick wall, left"},
    {Tile::thick_right,        'r', thick_wall,        right,                    "thick wall, right"},
    {Tile::thick_bottom_left,  '1', thick_wall,        down | left,              "thick corner, bottom left"},
    {Tile::thick_bottom_right, '2', thick_wall,        down | right,             "thick corner, bottom right"},
    {Tile::thick_top_left,     '3', thick_wall,        up | left,                "thick corner, top left"},
    {Tile::thick_top_right,    '4', thick_wall,        up | right,               "thick corner, top right"},
    {Tile::horizontal,         '=', thin_wall,         left | right,             "thin wall, horizontal"},
    {Tile::left_end,           '<', thin_wall,         right,                    "left end"},
    {Tile::right_end,          '>', thin_wall,         left,                     "right end"},
    {Tile::vertical,           '|', thin_wall,         up | down,                "thin wall, vertical"},
    {Tile::top_end,            '^', thin_wall,         down,                     "top end"},
    {Tile::bottom_end,         'v', thin_wall,         up,                       "bottom end"},
    {Tile::top_left,           '(', thin_wall,         right | down,             "thin corner, top left"},
    {Tile::top_right,          ')', thin_wall,         left | down,              "thin corner, top right"},
    {Tile::bottom_left,        '[', thin_wall,         up | right,               "thin corner, bottom left"},
    {Tile::bottom_right,       ']', thin_wall,         up | left,                "thin corner, bottom right"},
    {Tile::t_down,             's', thin_wall,         left | right | down,      "T down"},
    {Tile::t_up,               'z', thin_wall,         left | right | up,        "T up"},
    {Tile::t_left,             'q', thin_wall,         up | down | left,         "T left"},
    {Tile::t_right,            'f', thin_wall,         up | down | right,        "T right"},
    {Tile::cross,              '+', thin_wall,         up | left | down | right, "cross"},
    {Tile::pillar,             '@', thin_wall,         0,                        "lone pillar"},
    {Tile::curtain,            '-', curtain,           0,                        "kelp curtain"},
    {Tile::sub,                'P', sub_mark,          0,                        "Pip's start"},
    {Tile::hunter,             'G', hunter_mark,       0,                        "a hunter"},
    {Tile::treasure,           'F', treasure_mark,     0,                        "where the treasure appears"},
    {Tile::pizza,              '5', food,              0,                        "pizza", TileUse::taken, TileEffect::food},
    {Tile::burger,             '6', food,              1,                        "burger", TileUse::taken, TileEffect::food},
    {Tile::fries,              '7', food,              2,                        "fries", TileUse::taken, TileEffect::food},
    {Tile::waffle,             '8', food,              3,                        "waffle", TileUse::taken, TileEffect::food},
    {Tile::cinnamon_roll,      '9', food,              4,                        "cinnamon roll", TileUse::taken, TileEffect::food},
    {Tile::cannon,             'g', cannon,            0,                        "bubble cannon", TileUse::taken, TileEffect::cannon},
    {Tile::key_1,              'h', key,               0,                        "round key", TileUse::taken, TileEffect::device},
    {Tile::key_2,              'j', key,               1,                        "square key", TileUse::taken, TileEffect::device},
    {Tile::key_3,              'k', key,               2,                        "triangle key", TileUse::taken, TileEffect::device},
    {Tile::lock_1,             'H', lock,              0,                        "round door"},
    {Tile::lock_2,             'J', lock,              1,                        "square door"},
    {Tile::lock_3,             'K', lock,              2,                        "triangle door"},
    {Tile::portal_1,           '{', portal,            0,                        "portal, first pair"},
    {Tile::portal_2,           '}', portal,            1,                        "portal, second pair"},
    {Tile::portal_3,           '~', portal,            2,                        "portal, third pair"},
    {Tile::portal_switch,      '!', portal_switch,     0,                        "portal switch", TileUse::entered, TileEffect::device},
    {Tile::gate_up,            'U', gate,              0,                        "one-way gate, up", TileUse::entered, TileEffect::gate},
    {Tile::gate_left,          'L', gate,              1,                        "one-way gate, left", TileUse::entered, TileEffect::gate},
    {Tile::gate_down,          'D', gate,              2,                        "one-way gate, down", TileUse::entered, TileEffect::gate},
    {Tile::gate_right,         'R', gate,              3,                        "one-way gate, right", TileUse::entered, TileEffect::gate},
    {Tile::current_up,         'A', current,           0,                        "current, up", TileUse::entered, TileEffect::current},
    {Tile::current_left,       'c', current,           1,                        "current, left", TileUse::entered, TileEffect::current},
    {Tile::current_down,       'V', current,           2,                        "current, down", TileUse::entered, TileEffect::current},
    {Tile::current_right,      'e', current,           3,                        "current, right", TileUse::entered, TileEffect::current},
});
// clang-format on

constexpr std::string_view help_for(TileKind kind) {
    switch (kind) {
        case floor: return "Open water, with nothing in it.";
        case pearl: return "Gather them all to clear the maze. They add beads to the wake.";
        case crystal: return "Sends the hunters into their shells, to be caught for points.";
        case thick_wall:
        case thin_wall: return "Rock, which blocks its whole cell. A patch that Pip can circle is a coral head.";
        case curtain: return "The door of a den. Hunters pass through it, and Pip cannot.";
        case sub_mark: return "Where each life begins. A maze has one.";
        case hunter_mark:
        case named_hunter_mark: return "Becomes whichever of the four named hunters the maze has fewest of.";
        case treasure_mark: return "Treasure shows here for a while, and is worth extra points.";
        case food: return "The crew's lost lunch. It scores, and the maze can be cleared without it.";
        case cannon: return "A few shots, each of which sends a hunter home.";
        case key: return "Opens every door of its shape.";
        case lock: return "Blocks the way until Pip takes the key of its shape.";
        case portal: return "Whoever enters it comes out of its twin. A maze has two of each, or none.";
        case portal_switch: return "Changes which portals are twins. It needs two pairs.";
        case gate: return "Nobody can pass it against its arrow.";
        case current: return "Speeds everyone along its arrow, and nobody can swim against it.";
    }
    return {};
}

}  // namespace tile_table

constexpr Tile tile_of(Species species) {
    return static_cast<Tile>(index_of(Tile::first_species) + index_of(species));
}

// By Tile.
inline constexpr auto all_tiles = [] {
    std::array<TileInfo, tile_table::rows.size() + all_species.size()> tiles{};
    for (const TileInfo& row : tile_table::rows) {
        tiles[index_of(row.tile)] = row;
        tiles[index_of(row.tile)].help = tile_table::help_for(row.kind);
    }
    for (const SpeciesInfo& row : all_species) {
        const Tile tile = tile_of(static_cast<Species>(row.id));
        const auto variant = static_cast<std::uint8_t>(row.id);
        tiles[index_of(tile)] = {tile, row.glyph, TileKind::named_hunter_mark, variant, row.title};
        tiles[index_of(tile)].help = row.own_conduct.value_or(row.conduct).help;
    }
    return tiles;
}();

constexpr const TileInfo& info(Tile tile) {
    return all_tiles[index_of(tile)];
}
constexpr TileKind kind_of(Tile tile) {
    return info(tile).kind;
}
constexpr bool is_wall(Tile tile) {
    return kind_of(tile) == TileKind::thick_wall || kind_of(tile) == TileKind::thin_wall;
}
constexpr bool is_one_way(Tile tile) {
    return kind_of(tile) == TileKind::gate || kind_of(tile) == TileKind::current;
}

// It has a say in where a swimmer can go.
constexpr bool is_device(Tile tile) {
    const TileKind kind = kind_of(tile);
    return kind == TileKind::key || kind == TileKind::lock || kind == TileKind::portal ||
           kind == TileKind::portal_switch || is_one_way(tile);
}

// It says where something starts, and is floor once the level is resolved.
constexpr bool is_mark(Tile tile) {
    const TileKind kind = kind_of(tile);
    return kind == TileKind::sub_mark || kind == TileKind::hunter_mark || kind == TileKind::named_hunter_mark ||
           kind == TileKind::treasure_mark;
}

// What must be gathered to clear a maze.
constexpr bool is_pearl_or_crystal(Tile tile) {
    return tile == Tile::pearl || tile == Tile::crystal;
}

constexpr std::optional<Tile> tile_for(char glyph) {
    if (glyph == '`') return Tile::vertical;
    for (const TileInfo& row : all_tiles) {
        if (row.glyph == glyph) return row.tile;
    }
    return std::nullopt;
}

static_assert(
    [] {
        for (std::size_t index = 0; index < all_tiles.size(); ++index) {
            if (index_of(all_tiles[index].tile) != index) return false;
            if (all_tiles[index].help.empty()) return false;
            if (tile_for(all_tiles[index].glyph) != all_tiles[index].tile) return false;
        }
        return true;
    }(),
    "every Tile has a row and its help, and no two share a glyph");

}  // namespace pearlwake
