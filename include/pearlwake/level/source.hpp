// A level as its author typed it: the grid with its marks, the comments and the settings. Editors change this.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/level/level.hpp"
#include "pearlwake/rules/rule_file.hpp"

namespace pearlwake {

enum class LevelFormat : std::uint8_t { alphabet, pacgo, pacpac, berkeley };

inline constexpr std::array<std::string_view, 4> level_format_names{"alphabet", "pacgo", "pacpac", "berkeley"};

// Nothing for any other name, the empty one included.
constexpr std::optional<LevelFormat> level_format_named(std::string_view name) {
    for (std::size_t index = 0; index < level_format_names.size(); ++index) {
        if (level_format_names[index] == name) return static_cast<LevelFormat>(index);
    }
    return std::nullopt;
}

constexpr bool is_hunter_mark(Tile tile) {
    return kind_of(tile) == TileKind::hunter_mark || kind_of(tile) == TileKind::named_hunter_mark;
}

// The newest value of the `version` setting that this program reads. It may be left out.
inline constexpr int level_format_version = 2;

// A comment or a blank line, as typed.
struct Remark {
    int before_row = 0;  // the grid's height for one below it
    std::string text;
    bool operator==(const Remark&) const = default;
};

// A character that is no tile. Its cell counts as floor.
struct Stray {
    Cell cell;
    char32_t glyph = 0;
    bool operator==(const Stray&) const = default;
};

// A file of another format is translated to this form, with the settings that keep its meaning.
struct LevelSource {
    Grid<Tile> cells;
    std::vector<Remark> remarks;
    std::string settings;       // the TOML below the line `[settings]`, as typed
    bool spaced = true;         // with a space between the cells
    std::vector<Stray> strays;  // in reading order
    bool operator==(const LevelSource&) const = default;
};

// What LevelSource::settings says.
struct LevelSettings {
    std::string name;
    std::string author;
    std::optional<Colour> wall_colour;
    std::string rules;  // the name of a rule set; empty for the default
    RuleChanges overrides;
    bool join_walls = false;
    bool implied_hunters = true;  // a grid with no hunter's mark gets the four named ones
    std::string pearls_under;     // the marks whose cells also hold a pearl
    std::string crystals_under;   // or a crystal
    std::vector<Cell> no_up;
    bool operator==(const LevelSettings&) const = default;
};

}  // namespace pearlwake
