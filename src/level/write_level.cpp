#include "pearlwake/level/write_level.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/join.hpp"

namespace pearlwake {
namespace {

std::string row_text(const LevelSource& source, int y) {
    std::string text;
    for (int x = 0; x < source.cells.width(); ++x) {
        if (x > 0 && source.spaced) text += ' ';
        const auto stray = std::ranges::lower_bound(source.strays, std::pair{y, x}, {},
                                                    [](const Stray& one) { return std::pair{one.cell.y, one.cell.x}; });
        if (stray != source.strays.end() && stray->cell == Cell{x, y}) {
            text += to_utf8({&stray->glyph, 1});
        } else {
            text += info(source.cells[{x, y}]).glyph;
        }
    }
    return text;
}

bool is_basic(const TileInfo& tile) {
    return tile.tile == Tile::empty || tile.tile == Tile::wall || is_pearl_or_crystal(tile.tile);
}

// One line or more that name the tiles that pass the test.
void list_tiles(std::vector<Remark>& remarks, bool (*is_listed)(const TileInfo&)) {
    constexpr std::size_t line_width = 100;
    remarks.push_back({0, ";"});
    for (const TileInfo& tile : all_tiles) {
        if (!is_listed(tile)) continue;
        const std::string entry = fmt::format("   {} {}", tile.glyph, tile.name);
        if (remarks.back().text.size() + entry.size() > line_width) remarks.push_back({0, ";"});
        remarks.back().text += entry;
    }
}

}  // namespace

std::string write_level(const LevelSource& source) {
    std::string text;
    auto remark = source.remarks.begin();
    const int height = source.cells.height();
    for (int y = 0; y <= height; ++y) {
        for (; remark != source.remarks.end() && (remark->before_row <= y || y == height); ++remark) {
            text += remark->text + '\n';
        }
        if (y < height) text += row_text(source, y) + '\n';
    }
    // The heading also settles the format, whatever the grid holds.
    if (!text.ends_with("\n\n")) text += '\n';
    text += "[settings]\n";
    text += trim(source.settings).empty() ? fmt::format("version = {}\n", level_format_version) : source.settings;
    if (!text.ends_with('\n')) text += '\n';
    return text;
}

LevelSource converted(const LevelReading& reading) {
    LevelSource source = reading.source;
    if (reading.settings.join_walls) {
        source.cells = joined_walls(source.cells);
        set_setting(source, "walls", "");
    }
    if (reading.format != LevelFormat::alphabet) {
        source.settings.insert(0, fmt::format("version = {}\n", level_format_version));
        const std::vector<Remark> legend = legend_remarks();
        source.remarks.insert(source.remarks.begin(), legend.begin(), legend.end());
    }
    return source;
}

std::vector<Remark> legend_remarks() {
    std::vector<Remark> remarks{
        {0, "; A character is a cell, and spaces only separate them. Save, and the open game shows the change."}};
    list_tiles(remarks, is_basic);
    remarks.push_back({0, ";   thin walls:  ( s )   lines = |   ends < > ^ v   lone pillar @     thick walls:  3 u 4"});
    remarks.push_back({0, ";                f + q                                                              l   r"});
    remarks.push_back({0, ";                [ z ]                                                              1 d 2"});
    list_tiles(remarks, [](const TileInfo& tile) { return is_mark(tile.tile); });
    list_tiles(remarks,
               [](const TileInfo& tile) { return !is_basic(tile) && !is_wall(tile.tile) && !is_mark(tile.tile); });
    remarks.push_back({0, R"(; With walls = "join" below [settings], every # draws as the thin piece that fits.)"});
    remarks.push_back({0, ""});
    return remarks;
}

}  // namespace pearlwake
