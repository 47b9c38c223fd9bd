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

// One line or more that name the tiles from `first` to `last`.
void list_tiles(std::vector<Remark>& remarks, Tile first, Tile last) {
    constexpr std::size_t line_width = 100;
    remarks.push_back({0, ";"});
    for (std::size_t index = index_of(first); index <= index_of(last); ++index) {
        const std::string entry = fmt::format("   {} {}", all_tiles[index].glyph, all_tiles[index].name);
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
    list_tiles(remarks, Tile::empty, Tile::wall);
    remarks.push_back({0, ";   thin walls:  ( s )   lines = |   ends < > ^ v   lone pillar @     thick walls:  3 u 4"});
    remarks.push_back({0, ";                f + q                                                              l   r"});
    remarks.push_back({0, ";                [ z ]                                                              1 d 2"});
    list_tiles(remarks, Tile::curtain, Tile::treasure);
    list_tiles(remarks, Tile::first_species, tile_of(static_cast<Species>(all_species.size() - 1)));
    list_tiles(remarks, Tile::pizza, Tile::cannon);
    list_tiles(remarks, Tile::key_1, Tile::lock_3);
    remarks.push_back({0, ";   { } ~ portals, two of each   ! portal switch   U L D R one-way gates"});
    remarks.push_back({0, ";   A c V e currents: up, left, down and right"});
    remarks.push_back({0, R"(; With walls = "join" below [settings], every # draws as the thin piece that fits.)"});
    remarks.push_back({0, ""});
    return remarks;
}

}  // namespace pearlwake
