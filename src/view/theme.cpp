#include "pearlwake/view/theme.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/grid.hpp"
#include "pearlwake/base/natural_order.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/platform/typeface.hpp"
#include "pearlwake/view/built_in.hpp"
#include "pearlwake/view/theme_file.hpp"
#include "pearlwake/view/theme_folder.hpp"

namespace pearlwake::view {
namespace {

constexpr std::size_t max_theme_asset_bytes = std::size_t{64} << 20;
constexpr std::string_view default_theme_name = "default";

bool is_folder(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

bool has_transparency(const Image& sheet) {
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            if (sheet.at(x, y).alpha < 255) return true;
        }
    }
    return false;
}

// Editors differ in what they keep of a transparent pixel's colour.
bool changes_walls(const Theme& theme, const Image& sheet) {
    return std::ranges::any_of(all_tiles, [&](const TileInfo& row) {
        const platform::Rect area = theme.area_of(sprites::tile(row.tile));
        if (!is_wall(row.tile) || !area.meets(sheet.bounds())) return false;
        for (const Cell offset : CellRange{area.width, area.height}) {
            const Rgba own = sheet.at(area.x + offset.x, area.y + offset.y);
            const Rgba usual = theme.tileset.at(area.x + offset.x, area.y + offset.y);
            if (own != usual && own.alpha + usual.alpha > 0) return true;
        }
        return false;
    });
}

void lay_tileset(Theme& theme, const Path& file, const ReadThemeFile& read) {
    const std::string bytes = read(file, max_theme_asset_bytes);
    if (theme.folder.empty() && bytes == built_in::tileset_png()) return;
    const int columns = view::sheet().columns();
    const int rows = view::sheet().rows();
    Image sheet = platform::decode_png(bytes, to_text(file));
    const int cell = sheet.width() > columns * sprites::cell_size ? large_cell_size : theme.own_cell_size;
    const bool whole_cells = sheet.width() % cell == 0 && sheet.height() % cell == 0;
    if (!whole_cells || sheet.width() > columns * cell || sheet.height() > rows * cell) {
        throw InputError(to_text(file),
                         fmt::format("the tileset is {} x {} pixels; each side must be a multiple of {}, up to {} x {}",
                                     sheet.width(), sheet.height(), cell, columns * cell, rows * cell));
    }
    if (!has_transparency(sheet)) {
        theme.faults.push_back({.severity = Severity::warning,
                                .file = to_text(file),
                                .message = "the tileset has no transparent pixels, so each sprite hides what is under "
                                           "it; export it with a transparent background"});
    }
    if (cell != theme.cell_size) {
        Image& smaller = cell < theme.cell_size ? sheet : theme.tileset;
        smaller = platform::scaled(smaller, smaller.bounds(), {2 * smaller.width(), 2 * smaller.height()});
        theme.cell_size = large_cell_size;
    }
    theme.has_own_walls = theme.has_own_walls || changes_walls(theme, sheet);
    if (sheet.width() == theme.tileset.width()) theme.own_rows = sheet.height() / theme.cell_size;
    platform::copy(theme.tileset.edit(), sheet.bounds(), sheet, 0, 0);
}

// Empty if it is the built-in font.
std::string read_font(const Path& file, std::string_view built_in_bytes, const ReadThemeFile& read) {
    std::string bytes = read(file, max_theme_asset_bytes);
    // A font begins with a checksum of each of its tables, so the rest of the built-in one can stay on the disk.
    constexpr std::size_t head = 1024;
    if (!bytes.empty() && bytes.size() == built_in_bytes.size() && bytes.starts_with(built_in_bytes.substr(0, head)))
        return {};
    const platform::Typeface trial(bytes, to_text(file), false);
    return bytes;
}

void lay_file(Theme& theme, const Path& file, const ReadThemeFile& read) {
    const std::string name = lower_case(to_text(file.filename()));
    try {
        if (name == "tileset.png") {
            lay_tileset(theme, file, read);
        } else if (name == "theme.toml") {
            apply_theme_file(theme, decode_text(read(file, max_text_file_bytes), to_text(file)), to_text(file));
        } else if (name == "body.ttf" || name == "body.otf") {
            theme.body_font = read_font(file, {}, read);
        } else if (name == "opensans.ttf") {
            theme.body_font = read_font(file, built_in::opensans_ttf(), read);
        } else if (name.ends_with(".ttf") || name.ends_with(".otf")) {
            theme.heading_font = read_font(file, built_in::pressstart2p_ttf(), read);
        }
    } catch (const InputError& error) {
        theme.faults.insert(theme.faults.end(), error.diagnostics().begin(), error.diagnostics().end());
    }
}

void lay_folder(Theme& theme, const Path& folder) {
    lay_theme_files(theme, entries_of(folder), read_bytes);
}

std::optional<Path> find_theme(const Path& assets, const Path& player_themes, const Path& name) {
    if (is_folder(assets / "themes" / name)) return assets / "themes" / name;
    if (!player_themes.empty() && is_folder(player_themes / name)) return player_themes / name;
    return is_folder(name) ? std::optional(name) : std::nullopt;
}

}  // namespace

Theme built_in_theme() {
    Theme theme;
    theme.tileset = platform::decode_png(built_in::tileset_png(), "the built-in tileset");
    return theme;
}

void lay_theme_files(Theme& theme, std::vector<Path> files, const ReadThemeFile& read) {
    // The others are read as theme.toml says.
    std::ranges::stable_partition(files, [](const Path& file) { return ending_of(file) == ".toml"; });
    for (const Path& file : files) lay_file(theme, file, read);
}

Theme load_theme(const Path& assets, const Path& player_themes, std::string_view name) {
    Theme theme = built_in_theme();
    lay_folder(theme, assets);
    lay_folder(theme, assets / "fonts");
    theme.east_asian_font = assets / "fonts" / "WenQuanYiMicroHei.ttc";
    if (name.empty() || name == default_theme_name) return theme;

    if (const std::optional<Path> folder = find_theme(assets, player_themes, to_path(name))) {
        theme.name = name;
        theme.folder = *folder;
        lay_folder(theme, *folder);
        for (Diagnostic& fault : misplaced_theme_files(*folder)) theme.faults.push_back(std::move(fault));
    } else {
        const std::vector<std::string> names = theme_names(assets, player_themes);
        const std::vector<std::string_view> choices(names.begin(), names.end());
        theme.faults.push_back({.file = std::string(name),
                                .message = "there is no such theme or folder; the themes are " + join(choices)});
    }
    return theme;
}

std::vector<std::string> theme_names(const Path& assets, const Path& player_themes) {
    std::vector<std::string> names{std::string(default_theme_name)};
    for (const Path& parent : {assets / "themes", player_themes}) {
        for (const Path& entry : entries_to_show(parent)) {
            std::string name = to_text(entry.filename());
            if (is_folder(entry) && std::ranges::find(names, name) == names.end()) names.push_back(std::move(name));
        }
    }
    return names;
}

Rgba hue_of(const Theme& theme, Sprite sprite) {
    const platform::Rect area = theme.area_of(sprite);
    std::array<int, 3> sum{1, 1, 1};
    for (int y = area.y; y < area.bottom(); y += 2) {
        for (int x = area.x; x < area.right(); x += 2) {
            const Rgba pixel = theme.tileset.at(x, y);
            sum[0] += pixel.red * pixel.alpha;
            sum[1] += pixel.green * pixel.alpha;
            sum[2] += pixel.blue * pixel.alpha;
        }
    }
    const auto channel = [&](int index) {
        return static_cast<std::uint8_t>(255.0 * sum[index] / std::ranges::max(sum));
    };
    return {channel(0), channel(1), channel(2)};
}

Image window_icon(const Theme& theme) {
    return platform::scaled(theme.tileset, theme.area_of(sprites::icon[0]), {64, 64});
}

}  // namespace pearlwake::view
