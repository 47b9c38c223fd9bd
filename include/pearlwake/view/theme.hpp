// A theme: the tileset, fonts and colours in use. What its folder lacks comes from the default.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/platform/image.hpp"
#include "pearlwake/view/sprites.hpp"

namespace pearlwake::view {

using platform::Image;
using platform::Rgba;

inline constexpr int large_cell_size = 2 * sprites::cell_size;

struct Palette {
    Rgba background = Rgba::hex(0x06202E);
    Rgba panel = Rgba::hex(0x0B3042);
    Rgba border = Rgba::hex(0x2C8C9E);
    Rgba selection = Rgba::hex(0x14506A);  // behind the chosen row
    Rgba text = Rgba::hex(0xF1FAF8);
    Rgba dim_text = Rgba::hex(0x8DB9C6);
    Rgba accent = Rgba::hex(0xFFB48F);
    Rgba info = Rgba::hex(0x6FE6F2);
    Rgba good = Rgba::hex(0x7BE8A8);
    Rgba warning = Rgba::hex(0xFFD166);
    Rgba danger = Rgba::hex(0xFF6B81);
};

struct Theme {
    std::string name = "default";
    Path folder;  // empty for the default
    Palette colours;
    std::optional<Rgba> wall_colour;  // without one, the tileset's own
    bool level_colours = true;        // whether a level's wall colour comes before that
    int glow = 100;                   // the strength of the light round walls, in percent
    int fill = 36;                    // how strongly places that painted walls close off take their colour, in percent
    std::optional<bool> carve;        // see carves_rock
    std::optional<bool> water;        // see has_water
    Image tileset;
    int cell_size = sprites::cell_size;      // of that tileset
    int own_cell_size = sprites::cell_size;  // of the player's, as theme.toml gives it
    int own_rows = 0;  // how far down the player's tileset reaches, if it is as wide as the default
    bool has_own_walls = false;
    std::string heading_font;  // a font file's bytes; empty for the built-in one
    std::string body_font;
    Path east_asian_font;  // too large to read before a letter of it is needed
    Diagnostics faults;    // to be shown to the player; each cost only the file or line at fault

    // Whether the walls' sprites only give their shape to rock, or are drawn as they are painted.
    [[nodiscard]] bool carves_rock() const { return carve.value_or(!has_own_walls); }
    // Whether a maze lies in water, or on the plain background.
    [[nodiscard]] bool has_water() const { return water.value_or(colours.background == Palette{}.background); }
    [[nodiscard]] platform::Rect area_of(Sprite sprite) const {
        return {sprite.column * cell_size, sprite.row * cell_size, sprite.columns * cell_size, sprite.rows * cell_size};
    }
};

// Needs no file.
Theme built_in_theme();
// The default, with the files in `assets` laid over it, and then those of the theme. `name` is "default", a folder in
// assets/themes or in `player_themes`, or a folder's path. Never throws: see Theme::faults.
Theme load_theme(const Path& assets, const Path& player_themes = {}, std::string_view name = "default");
// For files that may not be on a disk. `read` is given a file and its limit in bytes, and may throw InputError.
using ReadThemeFile = std::function<std::string(const Path&, std::size_t)>;
void lay_theme_files(Theme& theme, std::vector<Path> files, const ReadThemeFile& read);
// "default" comes first.
std::vector<std::string> theme_names(const Path& assets, const Path& player_themes);

// The hue of a sprite, at full brightness.
Rgba hue_of(const Theme& theme, Sprite sprite);

// For Window::set_icon.
Image window_icon(const Theme& theme);

}  // namespace pearlwake::view
